// Code completion. Resolves each candidate identifier with lookup() or findMember(), so that the
// normal shadowing, overriding and access rules apply.
#include "Completion.h"

#include "../Classes/Access.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Members.h"
#include "../Classes/Qualifier.h"
#include "../Java/Java.h"
#include "Lookup.h"
#include "TypoCorrection.h"

#include "mincc/Sema/Completion.h"

namespace mincc::sema {

bool isCompletionPoint(const Checker &C, const syntax::Name &Name) {
  return C.Completion && Name.Id.str() == C.Completion->Placeholder;
}

/// Schedules \p Collect to run in the current scope after the file is checked, because the
/// placeholder may be in a declaration that is still being completed. If a lambda is checked
/// several times, the last call wins.
static void deferCompletion(Checker &C, CompletionKind Kind, std::function<void()> Collect) {
  C.Completion->Kind = Kind;
  C.DeferredCompletion = [&C, Enclosing = C.Current, ScopeTop = C.Scopes.getTop(),
                          Collect = std::move(Collect)] {
    auto InContext = C.enter(Enclosing);
    Scope Restored(C.Scopes);
    C.Scopes.restore(ScopeTop);
    Collect();
  };
}

void addCompletion(Checker &C, Decl *D) {
  if (!D || D->Name.str() == C.Completion->Placeholder)
    return;
  if (auto *Class = dyn_cast<ClassDecl>(D); Class && !isAccessible(C, Class))
    return;
  if (auto *Field = dyn_cast<ValueDecl>(D))
    completeField(C, Field);
  C.Completion->Candidates.insert(D);
}

//===--- Simple names ---===//

void addLookupResults(Checker &C, const syntax::Name &Name, NameSpace Space) {
  LookupResult Found = lookup(C, Name, Space);
  SmallVector<Decl *> Decls = {Found.Declaration};
  if (Found && Found.Declaration->Class && Space == NameSpace::Function) {
    Decls.clear();
    if (Found.EnclosingClass)
      llvm::append_range(Decls, findMethods(C, Found.EnclosingClass, Name.Id));
    else
      llvm::append_range(Decls, java::findImportedMethods(C, Name.Id));
  }
  for (Decl *D : Decls)
    if (!Found.CrossesStatic || D->isStatic() || isa<ClassDecl>(D))
      addCompletion(C, D);
}

void completeName(Checker &C, SourceRange Range) {
  deferCompletion(C, CompletionKind::Name, [&C, Range, Visible = listVisibleDecls(C)] {
    for (const Decl *D : Visible)
      if (D->Name)
        addLookupResults(C, {D->Name, Range}, getNameSpace(D));
    if (C.Env.Finder)
      java::addImportedCompletions(C, Range);
  });
}

//===--- After a dot ---===//

static void addMemberCompletions(Checker &C, const Qualifier &Base, SourceRange Range,
                                 llvm::function_ref<bool(const Decl *)> Filter) {
  for (ClassDecl *Class : getClassesOf(C, Base.Type)) {
    SmallVector<const Decl *> Members;
    listMembers(C, Class, Members);
    SmallVector<Decl *> Decls;
    for (const Decl *Member : Members) {
      if (isa<FunctionDecl>(Member))
        llvm::append_range(Decls, findMethods(C, Class, Member->Name));
      else if (Decl *Found = findMember(C, Class, {Member->Name, Range}, getNameSpace(Member)))
        Decls.push_back(Found);
    }
    for (Decl *D : Decls)
      if (Filter(D) && isAccessible(C, D, Base.IsSuper ? nullptr : Base.Type))
        addCompletion(C, D);
  }
}

static void addQualifiedCompletions(Checker &C, const Qualifier &Base, SourceRange Range) {
  if (Base.Package)
    return java::addPackageCompletions(C, Base.Package);
  if (const auto *Record = dyn_cast<RecordType>(Base.Type))
    for (FieldDecl *Field : Record->Fields)
      addCompletion(C, Field);
  if (C.Rules.ArraysAreObjects && isa<ArrayType>(java::getUpperBound(Base.Type))) {
    auto *Length = C.AST.makeDecl<FieldDecl>(C.name("length"), {});
    Length->Type = C.Integer;
    addCompletion(C, Length);
  }
  // A static member may also be accessed through an object, but that is not suggested.
  addMemberCompletions(C, Base, Range, [&](const Decl *D) {
    return (D->isStatic() || isa<ClassDecl>(D)) == !Base.Value;
  });
}

void completeMemberAccess(Checker &C, const Qualifier &Base, SourceRange Range) {
  if (!Base.Package && Base.Type->isError())
    return;
  deferCompletion(C, CompletionKind::Member,
                  [&C, Base, Range] { addQualifiedCompletions(C, Base, Range); });
}

void completeMethodReference(Checker &C, const Qualifier &Base, SourceRange Range) {
  deferCompletion(C, CompletionKind::Member, [&C, Base, Range] {
    addMemberCompletions(C, Base, Range, llvm::IsaPred<FunctionDecl>);
  });
}

} // namespace mincc::sema
