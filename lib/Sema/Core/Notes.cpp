// Adds notes that point from a diagnostic to related source locations.
#include "Notes.h"

namespace mincc::sema {

bool isInUserCode(const Decl *D) {
  // The signature of a missing method is in no file.
  if (const auto *Local = dyn_cast<VarDecl>(D); Local && Local->Owner && Local->Owner->IsMissing)
    return isInUserCode(Local->Owner);
  const auto *Class = isa<ClassDecl>(D) ? cast<ClassDecl>(D) : D->Class;
  return D->Range.isValid() && !(Class && Class->IsLibrary);
}

void reportRedeclared(Checker &C, const syntax::Name &Name, const Decl *Earlier) {
  Diagnostic &D = C.report(Name.Range, diag::Redeclared, Name.Id);
  if (isInUserCode(Earlier))
    D.note(Earlier->Range, diag::EarlierDeclaration, Name.Id);
}

void noteDeclaration(Diagnostic &D, const Decl *Declaration) {
  if (Declaration && isInUserCode(Declaration))
    D.note(Declaration->Range, diag::DeclaredHere, Declaration);
}

void noteOtherLine(Checker &C, Diagnostic &D, SourceRange Range,
                   const TypedDiagnosticKind<> &Kind) {
  const SourceFile &File = *C.Current->File->Unit->File;
  if (File.getLineAndColumn(Range.Begin).Line != File.getLineAndColumn(D.Range.Begin).Line)
    D.note(Range, Kind);
}

} // namespace mincc::sema
