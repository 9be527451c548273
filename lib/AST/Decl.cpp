// Queries on declarations, and their spelling in diagnostics.
#include "mincc/AST/Decl.h"

#include "mincc/AST/Expr.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace mincc {

bool ClassDecl::derivesFrom(const ClassDecl *Other) const {
  if (!Other->isInterface()) {
    const ClassDecl *Class = this;
    while (Class && Class != Other)
      Class = Class->getSuperclass();
    return Class != nullptr;
  }
  // An interface can be reached along exponentially many paths, so each is visited once.
  llvm::SmallSetVector<const ClassDecl *, 16> Visited;
  Visited.insert(this);
  for (size_t Index = 0; Index != Visited.size(); ++Index) {
    const ClassDecl *Class = Visited[Index];
    if (Class == Other)
      return true;
    if (Class->Super)
      Visited.insert(Class->getSuperclass());
    for (const ClassType *Interface : Class->Interfaces)
      Visited.insert(Interface->Class);
  }
  return false;
}

std::string toString(const FunctionDecl *Function) {
  std::string Text = Function->Name.str().str() + "(";
  llvm::ListSeparator Comma;
  for (const VarDecl *Parameter : Function->Parameters) {
    Text += StringRef(Comma);
    Text += Parameter->Mode == PassingMode::Variable ? "var " : "";
    Text += toString(Parameter->Type);
  }
  if (Function->IsVariadic && Text.ends_with("[]"))
    Text.replace(Text.size() - 2, 2, "...");
  return Text + ")";
}

std::string spell(const Decl *D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return "'" + toString(Function) + "'";
  if (const auto *Class = dyn_cast<ClassDecl>(D); Class && !Class->Name)
    return spell(Class->Type);
  return "'" + D->Name.str().str() + "'";
}

const Expr *getAtomicPlace(const CallExpr *Call) {
  if (!Call->Callee->isAtomicOperation())
    return nullptr;
  const Expr *Argument = Call->Arguments.front();
  while (const auto *Cast = dyn_cast<ConvertExpr>(Argument)) {
    assert(Cast->Type->isReference() && "the place must have the operation's type");
    Argument = Cast->Operand;
  }
  return cast<LoadExpr>(Argument)->Place;
}

} // namespace mincc
