// textDocument/rename, without any knowledge of scope rules. Applies the edit to a copy of the
// workspace, checks that, and fails unless every name still binds to the same declaration.
#include "Features.h"
#include "SyntaxQueries.h"

#include "llvm/Support/Path.h"

namespace mincc::lsp {

namespace path = llvm::sys::path;

template <typename... Args>
static Error makeRenameError(const char *Format, const Args &...Values) {
  return makeError(ErrorCode::RequestFailed, llvm::formatv(Format, Values...).str());
}

/// Returns text such as `Main.java:12`.
static std::string spellLocation(const Analysis &Program, SourceRange Range) {
  const SourceFile &File = Program.Sources.getFile(Range.Begin);
  return llvm::formatv("{0}:{1}", path::filename(File.getPath()),
                       Program.getRange(Range).start.line + 1);
}

//===--- Names that cannot be renamed or used ---===//

static bool isEntryName(const Analysis &Checked, const Decl *D, StringRef Name) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  return Function && Name == "main" && Checked.Env.Entry != EntryKind::Command &&
         (!Function->Class || Checked.Env.Entry == EntryKind::MainMethod);
}

Expected<const SymbolIndex::Occurrence *> findRenamable(const Analysis &Checked, Position Pos) {
  const SymbolIndex::Occurrence *Occurrence = Checked.findOccurrence(Pos);
  if (!Occurrence)
    return makeRenameError("no symbol at this position");
  const Decl *D = Occurrence->Declaration;
  StringRef Name = D->Name.str();
  if (!D->Range.isValid() || Checked.Sources.getText(D->Range) != Name)
    return makeRenameError("'{0}' is declared by the language", Name);
  if (Checked.Sources.getFile(D->Range.Begin).getOrigin() == SourceOrigin::Library)
    return makeRenameError("'{0}' is declared by the library", Name);
  if (isEntryName(Checked, D, Name))
    return makeRenameError("cannot rename the entry point '{0}'", Name);
  return Occurrence;
}

static bool isIdentifier(const Language &Lang, StringRef Text) {
  SourceManager Sources;
  const SourceFile *File = Sources.add({}, llvm::MemoryBuffer::getMemBufferCopy(Text));
  std::vector<Lexeme> Lexemes = File ? listLexemes(Lang, *File) : std::vector<Lexeme>();
  return Lexemes.size() == 1 && Lexemes.front().Kind == syntax::Tok::Identifier &&
         Sources.getText(Lexemes.front().Range) == Text;
}

//===--- The edit ---===//

/// Adds a file rename if \p D is a top-level class that other files find by its file's name.
static Error addFileRename(const Analysis &Checked, const Decl *D, StringRef NewName,
                           RenameResult &Plan) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D);
      Function && Function->Role == FunctionRole::Constructor)
    D = D->Class;
  const auto *Class = dyn_cast<ClassDecl>(D);
  StringRef Old = Checked.Sources.getFile(D->Range.Begin).getPath();
  if (!Class || !Checked.Lang.AllowsSeveralFiles || path::stem(Old) != Class->Name.str() ||
      Checked.Names.findEntry(Class)->DeclaringScope != &Checked.Names.getTopLevel())
    return Error::success();
  llvm::SmallString<256> New = path::parent_path(Old);
  path::append(New, NewName + path::extension(Old));
  if (Checked.Files.getFileSystem()->exists(New))
    return makeRenameError("the file '{0}' already exists", path::filename(New));
  Plan.FileRename = {Checked.Files.getURI(Old), Checked.Files.getURI(New)};
  return Error::success();
}

static Workspace applyEdits(const Analysis &Checked, const RenameResult &Plan) {
  Workspace Edited = Checked.Files;
  for (const auto &[URI, Edits] : Plan.Edits) {
    SourceFile Saved({}, Edited.read(getLocalPath(URI)), {}, SourceOrigin::User);
    const Document *Open = Edited.find(getLocalPath(URI));
    StringRef Old = Open ? StringRef(Open->Text) : Saved.getText();
    PositionMap Map(Old);
    std::string New;
    size_t Copied = 0;
    for (const protocol::TextEdit &Edit : Edits) {
      New += Old.slice(Copied, Map.getOffset(Edit.range.start));
      New += Edit.newText;
      Copied = Map.getOffset(Edit.range.end);
    }
    New += Old.substr(Copied);
    Edited.Documents[getLocalPath(URI).str()] = {URI, &Checked.Lang, New};
  }
  if (Plan.FileRename) {
    auto [From, To] = *Plan.FileRename;
    std::string Text = std::exchange(Edited.Documents[getLocalPath(From).str()].Text, "");
    Edited.Documents[getLocalPath(To).str()] = {To, &Checked.Lang, Text};
  }
  return Edited;
}

//===--- Checking that the meaning is preserved ---===//

/// After an error the checker may have skipped a use of \p Name, which would not be renamed.
static Error checkAllUsesResolved(const Analysis &Program, StringRef Name) {
  if (!Program.Diags.hasErrors())
    return Error::success();
  for (const auto &File : Program.Sources.getFiles())
    if (File->getOrigin() == SourceOrigin::User)
      for (auto [Kind, Range] : listLexemes(Program.Lang, *File))
        if (Program.Sources.getText(Range) == Name && !Program.Names.findOccurrence(Range.Begin))
          return makeRenameError("an error leaves '{0}' unresolved at {1}; fix it first", Name,
                                 spellLocation(Program, Range));
  return Error::success();
}

static Error checkNoNewDiagnostics(const Analysis &Before, const Analysis &After, Severity Level) {
  llvm::DenseMap<const DiagnosticKind *, int> PreviousCounts;
  for (const Diagnostic &Diag : Before.Diags.getDiagnostics())
    ++PreviousCounts[Diag.Kind];
  for (const Diagnostic &Diag : After.Diags.getDiagnostics())
    if (Diag.Kind->Level == Level && --PreviousCounts[Diag.Kind] < 0)
      return makeRenameError("the new name conflicts{0}: {1}",
                             Diag.Range.isValid() ? " at " + spellLocation(After, Diag.Range) : "",
                             Diag.getMessage());
  return Error::success();
}

/// The two programs have their occurrences in the same order. The bindings are preserved if pairing
/// the occurrences defines a bijection between the declarations.
static Error checkSameBindings(const Analysis &Before, const Analysis &After) {
  ArrayRef<SymbolIndex::Occurrence> OldNames = Before.Names.getOccurrences();
  ArrayRef<SymbolIndex::Occurrence> NewNames = After.Names.getOccurrences();
  if (OldNames.size() != NewNames.size())
    return makeRenameError("the new name would change what other names refer to");
  llvm::DenseMap<const Decl *, const Decl *> Counterparts;
  for (auto [Old, New] : llvm::zip_equal(OldNames, NewNames))
    if (Counterparts.try_emplace(Old.Declaration, New.Declaration).first->second !=
            New.Declaration ||
        Counterparts.try_emplace(New.Declaration, Old.Declaration).first->second != Old.Declaration)
      return makeRenameError("the new name would change what '{0}' refers to at {1}",
                             After.Sources.getText(New.Range), spellLocation(After, New.Range));
  if (Before.Names.getRelatedDecls().size() != After.Names.getRelatedDecls().size())
    return makeRenameError("the new name would change which methods are overridden");
  return Error::success();
}

static Error validateRename(const Analysis &Before, const Workspace &Edited,
                            const RenameResult &Plan, StringRef OldName) {
  if (Error Err = checkAllUsesResolved(Before, OldName))
    return Err;
  StringRef Path = Before.getFile().getPath();
  if (Plan.FileRename && getLocalPath(Plan.FileRename->first) == Path)
    Path = getLocalPath(Plan.FileRename->second);
  std::unique_ptr<Analysis> After = checkProgram(Edited, Before.Lang, Path);
  if (Error Err = checkNoNewDiagnostics(Before, *After, Severity::Error))
    return Err;
  if (Error Err = checkSameBindings(Before, *After))
    return Err;
  return checkNoNewDiagnostics(Before, *After, Severity::Warning);
}

Expected<RenameResult> computeRename(const Analysis &Checked, Position Pos, StringRef NewName) {
  Expected<const SymbolIndex::Occurrence *> Name = findRenamable(Checked, Pos);
  if (!Name)
    return Name.takeError();
  const Decl *Target = (*Name)->Declaration;
  StringRef OldName = Target->Name.str();
  if (NewName == OldName)
    return RenameResult();
  if (!isIdentifier(Checked.Lang, NewName))
    return makeRenameError("'{0}' is not an identifier in {1}", NewName, Checked.Lang.Title);
  if (isEntryName(Checked, Target, NewName))
    return makeRenameError("'{0}' is reserved for the entry point", NewName);
  ReferenceSet Uses = findReferences(Checked, Target);
  if (Uses.OverridesLibrary)
    return makeRenameError("'{0}' overrides a method of the library", OldName);

  RenameResult Plan;
  for (const Reference &Use : Uses.References)
    Plan.Edits[Use.Location.uri].push_back({Use.Location.range, NewName.str()});
  if (Error Err = addFileRename(Checked, Target, NewName, Plan))
    return Err;

  Workspace Edited = applyEdits(Checked, Plan);
  Error ValidationError = Error::success();
  forEachProgram(Checked, Target, {OldName, NewName}, [&](const Analysis &Program) {
    if (!ValidationError)
      ValidationError = validateRename(Program, Edited, Plan, OldName);
  });
  if (ValidationError)
    return ValidationError;
  return Plan;
}

} // namespace mincc::lsp
