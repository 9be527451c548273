// Builds the declarations of a language's predeclared names.
#include "mincc/Sema/Environment.h"

namespace mincc {

const BuiltinType *Environment::addType(StringRef Name, TypeKind Kind, unsigned Bits,
                                        bool IsSigned) {
  const BuiltinType *T = Context.makeBuiltinType(Kind, Name, Bits, IsSigned);
  addTypeName(Name, T);
  return T;
}

TypeAliasDecl *Environment::addTypeName(StringRef Name, const Type *T) {
  auto *Alias = Context.makeDecl<TypeAliasDecl>(Context.Names.get(Name), {});
  Alias->Aliased = T;
  Predeclared.push_back(Alias);
  return Alias;
}

void Environment::addConstant(StringRef Name, const Type *T, int64_t Value) {
  auto *Constant = Context.makeDecl<VarDecl>(Context.Names.get(Name), {});
  Constant->Modifiers = {Modifier::Final};
  Constant->Storage = StorageClass::Global;
  Constant->Type = T;
  if (T->isReference())
    Constant->Constant = Context.makeExpr<NullExpr>({}, T);
  else
    Constant->Constant = Context.makeExpr<ConstantExpr>({}, T, Value);
  Predeclared.push_back(Constant);
}

FunctionDecl *Environment::addRoutine(StringRef Name, ArrayRef<ParameterType> Parameters,
                                      const Type *Result, StringRef Symbol) {
  auto *Routine = Context.makeDecl<FunctionDecl>(Context.Names.get(Name), {});
  SmallVector<VarDecl *> Decls;
  for (const ParameterType &Parameter : Parameters)
    Decls.push_back(Context.makeParameter(Routine, Parameter));
  Routine->Parameters = Context.copy(Decls);
  Routine->Result = Result;
  Routine->Symbol = Symbol;
  Predeclared.push_back(Routine);
  return Routine;
}

void Environment::addOperator(StringRef Spelling, Fixity Position,
                              const OperatorSignature &Signature) {
  Operators[Context.Names.get(Spelling)][static_cast<size_t>(Position)].push_back(Signature);
}

ArrayRef<OperatorSignature> Environment::findOperator(Identifier Spelling, Fixity Position) const {
  auto Found = Operators.find(Spelling);
  if (Found == Operators.end())
    return {};
  return Found->second[static_cast<size_t>(Position)];
}

} // namespace mincc
