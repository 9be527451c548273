// Translates Clang's declarations to mincc's.
#pragma once

#include "TypeTranslator.h"

namespace mincc::cimport {

/// A declaration, or the reason why it cannot be imported. Neither is set if C has no such name.
struct Imported {
  Decl *Declaration = nullptr;
  ImportFailure Failure;

  bool exists() const { return Declaration || Failure.Message; }
};

class DeclTranslator {
public:
  DeclTranslator(Unit &Headers, ASTContext &AST, TypeTranslator &Types)
      : Headers(Headers), AST(AST), Types(Types) {}

  /// Imports a function, or a C enumerator, macro or variable as a final variable.
  Imported importValue(StringRef CName, Identifier Name);
  Imported importType(const TypeName &CName, Identifier Name);
  /// Adds to the headers' unit the thunk of \p Function, which importValue() declared.
  void defineThunk(const FunctionDecl *Function);

  /// Returns the identifiers for the types that C spells with keywords, such as `unsigned_int`.
  static SmallVector<StringRef> listKeywordTypes();

private:
  Imported importFunction(clang::Expr *Target, StringRef CName, Identifier Name);
  FunctionDecl *declareThunk(clang::Expr *Target, StringRef CName, Identifier Name);
  const Expr *translateConstant(const clang::Expr *Value, const Type *T);

  Unit &Headers;
  ASTContext &AST;
  TypeTranslator &Types;
  llvm::DenseMap<const FunctionDecl *, clang::Expr *> ThunkTargets;
};

} // namespace mincc::cimport
