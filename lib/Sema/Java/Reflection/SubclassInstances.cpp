// Generates `Metadata.createSubclassInstance`, by which the library creates a logging handler or a
// resource bundle from its name without making reflection reachable:
//
//   if (isSelected(name, base, "a.Handler", <vtable of a.Handler>)) return new a.Handler();
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Constructors.h"
#include "../../Classes/Hierarchy.h"
#include "../../Core/Build.h"
#include "../Concatenation.h"
#include "ReflectionModel.h"

namespace mincc::sema::java {

/// Returns the constructor that `createSubclassInstance` calls for \p Class, or null.
static FunctionDecl *findFactoryConstructor(Checker &C, ClassInfo *Class) {
  auto IsBase = [&](ClassDecl *Base) { return isSubclass(C, Class, Base); };
  if (Class->isAbstract() || Class->OuterField || !Class->Modifiers.has(Modifier::Public) ||
      llvm::none_of(getModel(C).Uses.InstantiatedBases, IsBase))
    return nullptr;
  for (FunctionDecl *Constructor : getConstructors(C, Class))
    if (Constructor->Parameters.empty() && Constructor->Modifiers.has(Modifier::Public))
      return Constructor;
  return nullptr;
}

static const Stmt *makeFactoryCase(Checker &C, ClassInfo *Class, FunctionDecl *Constructor) {
  const FunctionDecl *Factory = C.Current->Function;
  SourceRange Range = Factory->Range;
  const Type *T = C.AST.erase(Class->Type);
  const Expr *IsSelected = callLibraryMethod(
      C, "mincc.Metadata", "isSelected",
      {makeRead(C, Factory->Parameters[0], Range), makeRead(C, Factory->Parameters[1], Range),
       makeString(C, Class->BinaryName, Range),
       C.AST.makeExpr<VTableExpr>(Range, C.Env.literalType(syntax::LiteralKind::Long), T)});
  const Expr *New = C.AST.makeExpr<NewExpr>(Range, T, Class, ArrayRef<FieldValue>(), Constructor);
  return makeSyntheticStmt<IfStmt>(
      C, IsSelected,
      makeSyntheticStmt<ReturnStmt>(C, makeConversion(C, Conversion::NoOp, New, Factory->Result)));
}

const Stmt *extendSubclassFactory(Checker &C, GeneratedMethod &Method) {
  if (Method.Function->Name.str() != "createSubclassInstance")
    return nullptr;
  SmallVector<const Stmt *> Cases;
  for (ClassInfo *Class : C.Classes.UserClasses)
    if (FunctionDecl *Constructor = findFactoryConstructor(C, Class))
      Cases.push_back(makeFactoryCase(C, Class, Constructor));
  if (std::exchange(Method.EmittedCount, Cases.size()) == Cases.size())
    return nullptr;
  return makeBlock(C, Cases);
}

} // namespace mincc::sema::java
