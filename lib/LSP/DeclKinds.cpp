// Maps declarations to LSP's symbol kinds, completion item kinds and semantic token types.
#include "DeclKinds.h"

namespace mincc::lsp {

using Symbol = protocol::SymbolKind;
using Item = protocol::CompletionItemKind;

static DeclKinds classifyValue(const ValueDecl *Value) {
  const ClassDecl *Class = Value->Class;
  if (Class && Class->TagKind == ClassKind::Enum && Value->isStatic() && Value->isFinal() &&
      Value->Type == Class->Type)
    return {Symbol::EnumMember, Item::EnumMember, SemanticTokenType::EnumMember};
  if (Class || isa<FieldDecl>(Value))
    return {Symbol::Field, Item::Field, SemanticTokenType::Property};
  if (cast<VarDecl>(Value)->Storage == StorageClass::Parameter)
    return {Symbol::Variable, Item::Variable, SemanticTokenType::Parameter};
  if (Value->isFinal())
    return {Symbol::Constant, Item::Constant, SemanticTokenType::Variable};
  return {Symbol::Variable, Item::Variable, SemanticTokenType::Variable};
}

static DeclKinds classifyFunction(const FunctionDecl *Function) {
  if (Function->Role == FunctionRole::Constructor)
    return {Symbol::Constructor, Item::Constructor, SemanticTokenType::Class};
  if (Function->Class)
    return {Symbol::Method, Item::Method, SemanticTokenType::Method};
  return {Symbol::Function, Item::Function, SemanticTokenType::Function};
}

static DeclKinds classifyAlias(const TypeAliasDecl *Alias) {
  if (isa<VariableType>(Alias->Aliased))
    return {Symbol::TypeParameter, Item::TypeParameter, SemanticTokenType::TypeParameter};
  if (isa<RecordType>(Alias->Aliased))
    return {Symbol::Struct, Item::Struct, SemanticTokenType::Struct};
  return {Symbol::Class, Item::Class, SemanticTokenType::Type};
}

static DeclKinds classifyClass(const ClassDecl *Class) {
  if (Class->isInterface())
    return {Symbol::Interface, Item::Interface, SemanticTokenType::Interface};
  if (Class->TagKind == ClassKind::Enum)
    return {Symbol::Enum, Item::Enum, SemanticTokenType::Enum};
  return {Symbol::Class, Item::Class, SemanticTokenType::Class};
}

DeclKinds classifyDecl(const Decl *D) {
  switch (D->Kind) {
  case DeclKind::Variable:
  case DeclKind::Field:
    return classifyValue(cast<ValueDecl>(D));
  case DeclKind::Function:
    return classifyFunction(cast<FunctionDecl>(D));
  case DeclKind::TypeAlias:
    return classifyAlias(cast<TypeAliasDecl>(D));
  case DeclKind::Class:
    return classifyClass(cast<ClassDecl>(D));
  }
  llvm_unreachable("unknown kind of declaration");
}

} // namespace mincc::lsp
