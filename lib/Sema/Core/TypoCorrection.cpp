// Reports undeclared names, with a "did you mean" suggestion where one is close enough.
#include "TypoCorrection.h"

#include "../Classes/MemberLookup.h"
#include "../Classes/Unresolved.h"
#include "../Java/Java.h"
#include "Completion.h"
#include "Foreign/Foreign.h"
#include "Notes.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

bool isTypoCorrectionEnabled(const Checker &C) { return C.Diags.getErrorCount() <= 50; }

static const Decl *findTypoCorrection(Checker &C, const syntax::Name &Name,
                                      ArrayRef<const Decl *> Candidates) {
  constexpr size_t MaxNameLength = 200; // Edit distance takes quadratic time.
  StringRef Typo = Name.Id.str();
  if (!isTypoCorrectionEnabled(C) || Typo.size() > MaxNameLength)
    return nullptr;
  unsigned BestDistance = (Typo.size() / 3) + 1;
  const Decl *Best = nullptr;
  for (const Decl *Candidate : Candidates) {
    StringRef Spelling = Candidate->Name.str();
    if (Spelling.empty() || Spelling == Typo)
      continue;
    // A transposition counts as one edit, not two.
    bool IsPermutation = Spelling.size() > 3 && std::ranges::is_permutation(Spelling, Typo);
    unsigned Distance = Typo.edit_distance_insensitive(Spelling, true, BestDistance + 1);
    Distance -= IsPermutation && Distance == 2;
    if (Distance < BestDistance ||
        (Best && Distance == BestDistance && Spelling < Best->Name.str())) {
      Best = Candidate;
      BestDistance = Distance;
    }
  }
  return Best;
}

void reportWithTypoCorrection(Checker &C, const syntax::Name &Name,
                              ArrayRef<const Decl *> Candidates,
                              llvm::function_ref<Diagnostic &()> Report) {
  if (const Decl *Best = findTypoCorrection(C, Name, Candidates))
    Report()
        .note(isInUserCode(Best) ? Best->Range : Name.Range, diag::SimilarName, Best->Name)
        .fix(Name.Range, Best->Name.str());
  // Without a correction, error recovery may have skipped the declaration.
  else if (C.Current->File->Unit->SyntaxErrorLines.empty())
    Report();
}

SmallVector<const Decl *> listVisibleDecls(Checker &C) {
  SmallVector<const Decl *> Visible;
  for (const Binding *B = C.Scopes.getTop(); B; B = B->Previous)
    Visible.push_back(B->Declaration);
  for (const Context *Ctx = C.Current; Ctx; Ctx = Ctx->Parent) {
    llvm::append_range(Visible, Ctx->TypeParameters);
    if (Ctx->Kind == ContextKind::Class)
      listMembers(C, Ctx->Class, Visible);
  }
  llvm::append_range(Visible, C.Current->File->Classes);
  return Visible;
}

static SmallVector<const Decl *> listVisibleDecls(Checker &C, NameSpace Space) {
  SmallVector<const Decl *> Visible = listVisibleDecls(C);
  llvm::erase_if(Visible, [&](const Decl *D) { return getNameSpace(D) != Space; });
  return Visible;
}

/// Returns a top-level function named \p Name that is declared after the use, or null.
static const syntax::FunctionDecl *findLaterFunction(Checker &C, const syntax::Name &Name) {
  for (const syntax::Stmt *S : C.Current->File->Unit->Declarations)
    if (const auto *Function = dyn_cast<syntax::FunctionDecl>(S))
      if (Function->Name.Id == Name.Id && Name.Range.Begin < Function->Range.Begin)
        return Function;
  return nullptr;
}

void reportUndeclared(Checker &C, const syntax::Name &Name, NameSpace Space) {
  if (isCompletionPoint(C, Name))
    return completeName(C, Name.Range);
  if (!Name.Id || C.isInSkippedTokens(Name.Id) || diagnoseUnresolvedName(C, Name, Space) ||
      diagnoseForeignName(C, Name, Space))
    return;
  const auto &Kind = Space == NameSpace::Type       ? diag::UndeclaredType
                     : Space == NameSpace::Function ? diag::UndeclaredFunction
                                                    : diag::Undeclared;
  auto Report = [&]() -> Diagnostic & { return C.report(Name.Range, Kind, Name.Id); };
  if (!isTypoCorrectionEnabled(C))
    return reportWithTypoCorrection(C, Name, {}, Report);
  std::optional<StringRef> Package;
  if (C.Env.Finder && Space != NameSpace::Function)
    Package = java::findPackageToImport(C, Name.Id);
  if (Package)
    Report().note(Name.Range, diag::NeedsImport, *Package, Name.Id.str());
  else if (const syntax::FunctionDecl *Later = findLaterFunction(C, Name))
    Report().note(Later->Name.Range, diag::DeclaredLater, Name.Id);
  else
    reportWithTypoCorrection(C, Name, listVisibleDecls(C, Space), Report);
}

} // namespace mincc::sema
