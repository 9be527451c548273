// Java's statements.
#include "Parser.h"

namespace mincc::java {

// item = variables ";" | class | statement
void JavaParser::parseBlockItem(StmtList &Body) {
  switch (classifyItem()) {
  case ItemKind::Statement:
    Body.push_back(parseNonDeclarationStatement());
    break;
  case ItemKind::Variable:
    parseLocalVariables(Body);
    expectSemicolon();
    break;
  case ItemKind::Class: {
    SourceLoc Begin = getLoc();
    Body.push_back(parseClass(Begin, parseModifiers()));
    break;
  }
  case ItemKind::Method:
    if (StmtList Dropped; !endBlockBeforeFunction())
      parseMemberDeclaration(Dropped, nullptr);
    break;
  }
}

const Stmt *JavaParser::parseStatement() {
  if (classifyItem() == ItemKind::Statement)
    return parseNonDeclarationStatement();
  report(Current.Range, diag::DeclarationAsBody);
  SourceLoc Begin = getLoc();
  StmtList Body;
  parseBlockItem(Body);
  return make<BlockStmt>(Begin, Nodes.copy(Body));
}

/// Parses a statement that is known not to be a declaration.
const Stmt *JavaParser::parseNonDeclarationStatement() {
  if (at(Tok::LeftBrace))
    return parseBlock();
  DepthGuard Level(*this);
  SourceLoc Begin = getLoc();
  switch (Current.Kind) {
  case Tok::Semicolon:
    return parseEmptyStatement();
  case Tok::KwIf:
    return parseIf();
  case Tok::KwWhile:
    return parseWhile();
  case Tok::KwDo:
    return parseDoWhile();
  case Tok::KwFor:
    return parseFor();
  case Tok::KwSwitch:
    return parseSwitch<SwitchStmt>(SwitchKind::Statement);
  case Tok::KwReturn:
    return parseReturn();
  case Tok::KwBreak:
  case Tok::KwContinue:
    return parseJump();
  case Tok::KwThrow:
    consume();
    return make<ThrowStmt>(Begin, finishStatement(parseExpression()));
  case Tok::KwTry:
    return parseTry();
  case Tok::KwAssert:
    return parseAssert();
  case Tok::KwSynchronized: {
    consume();
    const Expr *Lock = parseCondition();
    return make<SynchronizedStmt>(Begin, Lock, parseBlock());
  }
  default:
    return parseOtherStatement();
  }
}

// "yield" expression ";" | name ":" statement | statement-expression ";"
const Stmt *JavaParser::parseOtherStatement() {
  SourceLoc Begin = getLoc();
  if (atYield()) {
    consume();
    return make<YieldStmt>(Begin, finishStatement(parseExpression()));
  }
  if (at(Tok::Identifier) && peek().is(Tok::Colon)) {
    Name Label = consumeName();
    consume();
    return make<LabeledStmt>(Begin, Label, parseStatement());
  }
  if (at(OperandStarts) || at(PrimitiveTypes) || at(PrefixOperators) || at(Tok::Less))
    return checkStatementExpression(finishStatement(parseExpression()));

  if (at(Tok::KwCatch) || at(Tok::KwFinally))
    reportAndRecover(Current.Range, diag::ClauseWithoutTry, Current);
  else if (at(Tok::KwCase) || at(Tok::KwDefault))
    reportAndRecover(Current.Range, diag::LabelOutsideSwitch, Current);
  return reportMissingStatement();
}

/// JLS 14.8: only an expression that has an effect can be a statement.
const Stmt *JavaParser::checkStatementExpression(const Expr *Value) {
  if (isa<AssignExpr, CompoundAssignExpr, UpdateExpr, CallExpr, NewExpr, ErrorExpr>(Value))
    return makeExprStmt(Value);
  report(Value->Range, diag::NotAStatement);
  return make<ErrorStmt>(Value->Range.Begin);
}

List<Stmt> JavaParser::parseStatementExpressions() {
  return parseCommaList([&] { return checkStatementExpression(parseExpression()); });
}

// for = "for" "(" [ variables | expressions ] ";" [ expression ] ";" [ expressions ] ")" statement
//     | "for" "(" variable ":" expression ")" statement
const Stmt *JavaParser::parseFor() {
  SourceLoc Begin = consume().Range.Begin;
  Token Open = Current;
  expect(Tok::LeftParen);
  List<Stmt> Init;
  if (atForEachVariable()) {
    const VarDecl *Variable = parseLocalWithoutInitializer();
    expect(Tok::Colon);
    const Expr *Sequence = parseExpression();
    expectClosing(Tok::RightParen, Open);
    Sequence = errorIfRecovering(Sequence);
    return make<ForEachStmt>(Begin, Variable, Sequence, parseStatement());
  }
  if (classifyItem() == ItemKind::Variable) {
    StmtList Variables;
    parseLocalVariables(Variables);
    Init = Nodes.copy(Variables);
  } else if (!at(Tok::Semicolon)) {
    Init = parseStatementExpressions();
  }
  return parseRestOfFor(Begin, Open, Init, [&] { return parseStatementExpressions(); });
}

// ( "break" | "continue" ) [ name ] ";"
const Stmt *JavaParser::parseJump() {
  Token Keyword = consume();
  bool HasLabel = at(Tok::Identifier) && (peek().is(Tok::Semicolon) || !startsLine());
  Name Label = HasLabel ? consumeName() : Name();
  expectSemicolon();
  if (Keyword.is(Tok::KwBreak))
    return make<BreakStmt>(Keyword.Range.Begin, Label);
  return make<ContinueStmt>(Keyword.Range.Begin, Label);
}

// "assert" expression [ ":" expression ] ";"
const Stmt *JavaParser::parseAssert() {
  SourceLoc Begin = consume().Range.Begin;
  const Expr *Condition = parseExpression();
  if (!accept(Tok::Colon))
    return make<AssertStmt>(Begin, finishStatement(Condition));
  return make<AssertStmt>(Begin, Condition, finishStatement(parseExpression()));
}

// "try" [ resources ] block { catch } [ "finally" block ]
const Stmt *JavaParser::parseTry() {
  SourceRange Keyword = consume().Range;
  List<Stmt> Resources = at(Tok::LeftParen) ? parseResources() : List<Stmt>();
  const BlockStmt *Body = parseBlock();
  SmallVector<CatchClause, 2> Catches;
  while (at(Tok::KwCatch))
    Catches.push_back(parseCatch());
  const BlockStmt *Finally = accept(Tok::KwFinally) ? parseBlock() : nullptr;
  if (Resources.empty() && Catches.empty() && !Finally && !Current.FollowsError)
    report(Keyword, diag::TryWithoutHandler);
  return make<TryStmt>(Keyword.Begin, Resources, Body, Nodes.copy(Catches), Finally);
}

// resources = "(" resource { ";" resource } [ ";" ] ")"
// resource = variable "=" expression | name | field-access
List<Stmt> JavaParser::parseResources() {
  Token Open = consume();
  StmtList Resources;
  do {
    if (classifyItem() == ItemKind::Variable) {
      VarDecl *Variable = parseLocalWithoutInitializer();
      expect(Tok::Equal);
      Variable->Initializer = errorIfRecovering(parseExpression());
      Variable->Range = rangeFrom(Variable->Range.Begin);
      Resources.push_back(Variable);
      continue;
    }
    const Expr *Value = parseExpression();
    if (!isa<NameExpr, MemberExpr, ThisExpr>(Value)) {
      report(Value->Range, diag::BadResource);
      Value = make<ErrorExpr>(Value->Range.Begin);
    }
    Resources.push_back(make<ExprStmt>(Value->Range.Begin, Value));
  } while (accept(Tok::Semicolon) && !at(Tok::RightParen));
  expectClosing(Tok::RightParen, Open);
  return Nodes.copy(Resources);
}

// catch = "catch" "(" modifiers type { "|" type } declarator ")" block
CatchClause JavaParser::parseCatch() {
  consume();
  Token Open = Current;
  expect(Tok::LeftParen);
  SourceLoc Begin = getLoc();
  const syntax::Modifiers *Mods = parseModifiers();
  VarDecl *Parameter =
      parseDeclarator(Begin, Mods, parseCompoundType(Tok::Bar), VariableKind::Local);
  Parameter->IsExceptionParameter = true;
  expectClosing(Tok::RightParen, Open);
  return {Parameter, parseBlock()};
}

} // namespace mincc::java
