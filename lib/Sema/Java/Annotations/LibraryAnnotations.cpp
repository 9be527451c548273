// Applies the annotations by which the class library instructs the compiler.
#include "../../Classes/ClassInfo.h"
#include "../Java.h"
#include "../State.h"

namespace mincc::sema::java {

void applyLibraryAnnotations(Checker &C, const syntax::Modifiers *Mods, Decl *Annotated) {
  if (!Mods || !C.isInLibrary())
    return;
  // They are known by name, which saves reading their files in every build.
  for (const syntax::Annotation &Annotation : Mods->Annotations) {
    StringRef Name = Annotation.Class->Name.Id.str();
    if (Name == "Internal")
      C.Classes.LibraryInternal.insert(Annotated);
    if (Name == "Callback")
      C.JavaState.Callbacks.insert(Annotated);
    if (Name == "Cold" || Name == "OutOfLine")
      cast<FunctionDecl>(Annotated)->Hint = Name == "Cold" ? CodeHint::Cold : CodeHint::OutOfLine;
    if (Name == "Collects")
      cast<FunctionDecl>(Annotated)->Hint = CodeHint::Collects;
    if (!llvm::is_contained({"Enables", "Requires", "ShownAs", "Symbol"}, Name))
      continue;
    std::u16string_view Wide = cast<syntax::StringExpr>(Annotation.Values.front())->Text;
    Identifier Text = C.name(std::string(Wide.begin(), Wide.end()));
    if (Name == "ShownAs")
      cast<ClassDecl>(Annotated)->BinaryName = Text.str();
    else if (Name == "Enables")
      cast<FunctionDecl>(Annotated)->EnabledFeature = Text;
    else if (Name == "Requires")
      cast<FunctionDecl>(Annotated)->RequiredFeature = Text;
    else
      cast<FunctionDecl>(Annotated)->Symbol = Text.str();
  }
}

} // namespace mincc::sema::java
