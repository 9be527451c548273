// Declares and checks the top level of one source file.
#include "File.h"

#include "../Classes/ClassBody.h"
#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Java/Java.h"
#include "Function.h"
#include "Statement.h"

namespace mincc::sema {

FileInfo *declareFile(Checker &C, const syntax::Unit *Unit) {
  auto *File =
      C.AST.make<FileInfo>(Unit, Identifier(), Unit->File->getOrigin() == SourceOrigin::Library);
  File->Scope = C.AST.make<Context>(ContextKind::File, nullptr, File);
  if (Unit->Package)
    java::declarePackage(C, *File);
  auto InFile = C.enter(File->Scope);
  for (const syntax::Stmt *S : Unit->Declarations)
    if (const auto *Class = dyn_cast<syntax::ClassDecl>(S))
      declareTopLevelClass(C, File, Class);
  return File;
}

static void checkFile(Checker &C, FileInfo &File) {
  auto InFile = C.enter(File.Scope);
  java::checkImports(C, File);
  ArrayRef<ClassInfo *> Classes = File.Classes;
  for (const syntax::Stmt *Declaration : File.Unit->Declarations) {
    if (isa<syntax::ClassDecl>(Declaration))
      checkClass(C, Classes.consume_front());
    else
      checkStmt(C, Declaration);
  }
  java::finishFile(C, File);
  if (File.Unit->Command)
    checkMainProgram(C, File.Unit->Command);
}

void checkFiles(Checker &C, size_t First) {
  // Checking a file can append the files that it refers to. Code completion needs only the first.
  for (size_t Next = First; Next != C.FilesToCheck.size(); ++Next) {
    if (Next == 0 || !C.Completion)
      checkFile(C, *C.FilesToCheck[Next]);
    if (Next + 1 == C.FilesToCheck.size())
      java::loadNamedClasses(C);
  }
}

} // namespace mincc::sema
