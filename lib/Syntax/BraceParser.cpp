// Parses the C-style statements that several languages share.
#include "mincc/Syntax/BraceParser.h"

namespace mincc::syntax {

//===--- Ends of statements ---===//

void BraceParser::reportMissingSemicolon() {
  bool WasRecovering = IsRecovering;
  bool CanInsertSemicolon = at(Tok::RightBrace) || at(Tok::EndOfFile) ||
                            (startsLine() && (at(Tok::Identifier) || isKeyword(Current.Kind)));
  Diagnostic &Diag = reportMissing(Tok::Semicolon);
  if (!CanInsertSemicolon || WasRecovering || Current.FollowsError)
    return;
  Diag.fix(getInsertionPoint(), ";");
  IsRecovering = false;
}

const Expr *BraceParser::finishStatement(const Expr *Value) {
  expectSemicolon();
  return errorIfRecovering(Value);
}

const Stmt *BraceParser::makeExprStmt(const Expr *Value) {
  if (IsRecovering)
    return make<ErrorStmt>(Value->Range.Begin);
  return make<ExprStmt>(Value->Range.Begin, Value);
}

const Stmt *BraceParser::reportMissingStatement() {
  if (at(Tok::KwElse))
    reportAndRecover(Current.Range, diag::ElseWithoutIf);
  else if (at(Tok::PlusPlus) || at(Tok::MinusMinus))
    reportAndRecover(Current.Range, diag::PrefixUpdate, Current);
  else
    reportUnexpected(Construct::Statement);
  return make<ErrorStmt>(getLoc());
}

//===--- Expressions ---===//

List<Expr> BraceParser::parseArguments() {
  return parseParenList([&] { return parseExpression(); });
}

const Expr *BraceParser::parseCall(const Expr *Callee) {
  List<Expr> Arguments = parseArguments();
  return errorIfRecovering(make<CallExpr>(Callee->Range.Begin, Callee, Arguments));
}

const Expr *BraceParser::parseCondition() {
  Token Open = Current;
  expect(Tok::LeftParen);
  const Expr *Condition = parseExpression();
  expectClosing(Tok::RightParen, Open);
  return errorIfRecovering(Condition);
}

const Expr *BraceParser::parseUpdate(const Expr *Target) {
  SourceLoc Begin = Target->Range.Begin;
  if (at(Tok::PlusPlus) || at(Tok::MinusMinus))
    return make<UpdateExpr>(Begin, consumeName(), Target, /*IsPostfix=*/true);
  if (accept(Tok::Equal))
    return make<AssignExpr>(Begin, Target, parseExpression());

  if (Precedence[Current.Kind] && peek().is(Tok::Equal))
    reportAndRecover(Current.Range.to(peek().Range), diag::NoCompoundAssignment, Current.Id.str());
  else if (Precedence[Current.Kind] || at(Tok::Semicolon))
    reportAndRecover(Current.Range, diag::NotAStatement).highlight(Target->Range);
  else
    reportMissing(Tok::Equal);
  return make<ErrorExpr>(Begin);
}

//===--- Statements ---===//

const Stmt *BraceParser::parseEmptyStatement() { return make<BlockStmt>(consume().Range.Begin); }

// "if" condition statement [ "else" statement ]
const Stmt *BraceParser::parseIf() {
  SourceLoc Begin = consume().Range.Begin;
  const Expr *Condition = parseCondition();
  const Stmt *Then = parseStatement();
  if (!accept(Tok::KwElse))
    return make<IfStmt>(Begin, Condition, Then);
  DepthGuard Link(*this, DepthGuard::Link);
  return make<IfStmt>(Begin, Condition, Then, at(Tok::KwIf) ? parseIf() : parseStatement());
}

// "while" condition statement
const Stmt *BraceParser::parseWhile() {
  SourceLoc Begin = consume().Range.Begin;
  const Expr *Condition = parseCondition();
  return make<LoopStmt>(Begin, nullptr, Condition, parseStatement());
}

// "do" statement "while" condition ";"
const Stmt *BraceParser::parseDoWhile() {
  Token Do = consume();
  const Stmt *Body = parseStatement();
  if (!accept(Tok::KwWhile)) {
    reportUnclosed(Tok::KwWhile, Do);
    return Body;
  }
  const Expr *Condition = parseCondition();
  expectSemicolon();
  return make<LoopStmt>(Do.Range.Begin, Body, Condition, nullptr);
}

const Stmt *BraceParser::parseRestOfFor(SourceLoc Begin, const Token &Open, List<Stmt> Init,
                                        llvm::function_ref<List<Stmt>()> ParseSteps) {
  const Expr *Condition = nullptr;
  List<Stmt> Steps;
  if (expect(Tok::Semicolon) && !at(Tok::Semicolon))
    Condition = errorIfRecovering(parseExpression());
  if (expect(Tok::Semicolon) && !at(Tok::RightParen))
    Steps = ParseSteps();
  expectClosing(Tok::RightParen, Open);
  return make<LoopStmt>(Begin, nullptr, Condition, parseStatement(), /*IsUntil=*/false, Init,
                        Steps);
}

// "return" [ expression ] ";"
const Stmt *BraceParser::parseReturn() {
  SourceLoc Begin = consume().Range.Begin;
  if (!at(Tok::Semicolon) && !at(Tok::RightBrace))
    return make<ReturnStmt>(Begin, finishStatement(parseExpression()));
  expectSemicolon();
  return make<ReturnStmt>(Begin);
}

} // namespace mincc::syntax
