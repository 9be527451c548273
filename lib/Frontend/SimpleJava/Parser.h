// The parser of SimpleJava, with its object-oriented extension.
#pragma once

#include "Diagnostics.h"

#include "mincc/Syntax/BraceParser.h"

namespace mincc::simplejava {

using namespace syntax;

class SimpleJavaParser final : public BraceParser {
public:
  explicit SimpleJavaParser(syntax::Lexer &Source);

private:
  // ParseDeclarations.cpp
  void parseFile(Unit &Result) override;
  void parseGlobal(StmtList &Declarations);
  const Stmt *parseClass();
  void parseMemberDeclaration(StmtList &Members);
  const syntax::Modifiers *parseAccess();
  const Stmt *parseFunction(SourceLoc Begin, const syntax::Modifiers *Access);
  VarDecl *parseTypedName();
  const Type *parseDimensions(const Type *Element);
  void parseVariable(StmtList &Declarations);
  void skipJavaModifiers();
  size_t skipType();
  bool atVariable();
  bool atFunction();

  // ParseStatements.cpp
  void parseBlockItem(StmtList &Body) override;
  const Stmt *parseStatement() override;
  const Stmt *parseFor();
  const Expr *parseUpdateOrCall();
  const Expr *parseExpression() override { return parseBinary(); }
  const Expr *parseOperand() override;
  const Expr *parseSelectors(const Expr *Base);
  const Expr *parseAtom();
  const Expr *parseNew();
  void addHint(Diagnostic &Diag) override;

  // The extension's contextual keywords.
  const Identifier This = Names.get("this");
  const Identifier Super = Names.get("super");
  const Identifier Extends = Names.get("extends");
  const Identifier Public = Names.get("public");
  const Identifier Protected = Names.get("protected");
  const Identifier Private = Names.get("private");

  bool IsInClass = false;
  Identifier ClassName;
  SourceRange FirstFunction;
};

} // namespace mincc::simplejava
