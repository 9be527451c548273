// The parser of Triangle, with the Stirling extensions.
#pragma once

#include "Diagnostics.h"

#include "mincc/Syntax/Parser.h"

namespace mincc::triangle {

using namespace syntax;

inline constexpr TokenSet DeclarationStarts = {Tok::KwConst, Tok::KwVar, Tok::KwType, Tok::KwProc,
                                               Tok::KwFunc};

class TriangleParser final : public Parser {
public:
  explicit TriangleParser(syntax::Lexer &Source);

private:
  using StmtList = SmallVector<const Stmt *, 8>;

  // ParseCommands.cpp
  void parseFile(Unit &Result) override;
  void parseCommands(StmtList &Commands);
  void parseDeclarationsWithoutLet(StmtList &Commands);
  const Stmt *parseCommand();
  const Stmt *parseSequence(Tok Closer);
  const Stmt *parseLet();
  const Stmt *parseIf();
  const Stmt *parseWhile(SourceLoc Begin, const Stmt *Before);
  const Stmt *parseRepeat();
  const Stmt *parseLoop();
  const Stmt *parseSimpleCommand();
  const Expr *parseCondition(Tok Keyword);
  bool atLoopKeyword(Identifier Keyword);
  void expectOrCorrect(Tok Kind, bool IsAtTypo);
  void skipTo(const TokenSet &Stops);
  void addHint(Diagnostic &Diag) override;

  // ParseDeclarations.cpp
  void parseDeclarations(StmtList &Declarations);
  void parseDeclaration(StmtList &Declarations);
  void parseVariable(StmtList &Declarations);
  const Stmt *parseRoutine();
  List<VarDecl> parseParameters();
  const VarDecl *parseParameter();
  const VarDecl *parseField();
  const Type *parseTypeAnnotation();
  const Type *parseType();
  const Type *parseArrayType();
  const Type *parseRecordType();
  void expectTilde();

  // ParseExpressions.cpp
  const Expr *parseExpression() override;
  const Expr *parseLetExpression();
  const Expr *parseIfExpression();
  const Expr *parseOperand() override;
  const Expr *parsePrimary();
  const Expr *parsePlaceOrCall();
  const Expr *parsePlace();
  const Expr *parseArgument();
  const Expr *parseArrayAggregate();
  const Expr *parseRecordAggregate();

  // Contextual keywords, and operators that the grammar treats specially.
  const Identifier Repeat = Names.get("repeat");
  const Identifier Until = Names.get("until");
  const Identifier Loop = Names.get("loop");
  const Identifier Equals = Names.get("=");
  const std::array<Identifier, 3> Updates = {Names.get("++"), Names.get("--"), Names.get("**")};
};

} // namespace mincc::triangle
