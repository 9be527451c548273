// Triangle's expressions and arguments.
#include "Parser.h"

namespace mincc::triangle {

// expression = let | if | operand { operator operand }
const Expr *TriangleParser::parseExpression() {
  if (!at(Tok::KwLet) && !at(Tok::KwIf))
    return parseBinary();
  DepthGuard Level(*this);
  return at(Tok::KwLet) ? parseLetExpression() : parseIfExpression();
}

// let = "let" declarations "in" expression
const Expr *TriangleParser::parseLetExpression() {
  SourceLoc Begin = getLoc();
  StmtList Declarations;
  parseDeclarations(Declarations);
  return make<LetExpr>(Begin, Nodes.copy(Declarations), parseExpression());
}

// if = "if" expression "then" expression "else" expression
const Expr *TriangleParser::parseIfExpression() {
  SourceLoc Begin = consume().Range.Begin;
  const Expr *Condition = parseCondition(Tok::KwThen);
  const Expr *Then = parseExpression();
  if (!expect(Tok::KwElse))
    return make<ErrorExpr>(Begin);
  DepthGuard Link(*this, DepthGuard::Link);
  return make<ConditionalExpr>(Begin, Condition, Then,
                               at(Tok::KwIf) ? parseIfExpression() : parseExpression());
}

// operand = operator operand | primary
const Expr *TriangleParser::parseOperand() {
  DepthGuard Level(*this);
  if (at(Tok::Operator)) {
    Name Operator = consumeName();
    return make<UnaryExpr>(Operator.Range.Begin, Operator, parseOperand());
  }
  const Expr *Primary = parsePrimary();
  if ((at(Tok::Dot) || at(Tok::LeftBracket)) && !isa<LiteralExpr>(Primary))
    reportAndRecover(Current.Range, diag::SelectionNeedsName, Current).highlight(Primary->Range);
  return Primary;
}

// primary = integer | character | place | call | "(" expression ")" | array | record
const Expr *TriangleParser::parsePrimary() {
  switch (Current.Kind) {
  case Tok::Identifier:
    return parsePlaceOrCall();
  case Tok::Integer:
    return parseLiteral(LiteralKind::Integer);
  case Tok::Character:
    return parseLiteral(LiteralKind::Character);
  case Tok::LeftParen:
    return parseParenthesized();
  case Tok::LeftBracket:
    return parseArrayAggregate();
  case Tok::LeftBrace:
    return parseRecordAggregate();
  case Tok::KwIf:
  case Tok::KwLet:
    report(Current.Range, diag::OperandNeedsParentheses, Current);
    return parseExpression();
  default:
    return reportMissingExpression();
  }
}

// call = name "(" [ argument { "," argument } ] ")"
const Expr *TriangleParser::parsePlaceOrCall() {
  const Expr *Place = parsePlace();
  if (!at(Tok::LeftParen) || !isa<NameExpr>(Place))
    return Place;
  List<Expr> Arguments = parseParenList([&] { return parseArgument(); });
  return errorIfRecovering(make<CallExpr>(Place->Range.Begin, Place, Arguments));
}

// place = name { "." name | "[" expression "]" }
const Expr *TriangleParser::parsePlace() {
  const Expr *Place = parseNameExpr();
  while (at(Tok::Dot) || at(Tok::LeftBracket))
    Place = at(Tok::Dot) ? parseMember(Place) : parseIndex(Place);
  return Place;
}

// argument = expression | "var" place | "proc" name | "func" name
const Expr *TriangleParser::parseArgument() {
  SourceLoc Begin = getLoc();
  if (accept(Tok::KwVar))
    return make<ArgumentExpr>(Begin, PassingMode::Variable, parsePlace());
  if (accept(Tok::KwProc))
    return make<ArgumentExpr>(Begin, PassingMode::Procedure, parseNameExpr());
  if (accept(Tok::KwFunc))
    return make<ArgumentExpr>(Begin, PassingMode::Function, parseNameExpr());
  return parseExpression();
}

// array = "[" expression { "," expression } "]"
const Expr *TriangleParser::parseArrayAggregate() {
  Token Open = consume();
  List<Expr> Elements = parseCommaList([&] { return parseExpression(); });
  expectClosing(Tok::RightBracket, Open);
  return errorIfRecovering(make<ArrayAggregateExpr>(Open.Range.Begin, Elements));
}

// record = "{" name "~" expression { "," name "~" expression } "}"
const Expr *TriangleParser::parseRecordAggregate() {
  Token Open = consume();
  ArrayRef<FieldValue> Fields = parseCommaList([&] {
    Name Field = expectName();
    expectOrCorrect(Tok::Tilde, at(Equals) || at(Tok::ColonEqual) || at(Tok::Colon));
    return FieldValue{Field, parseExpression()};
  });
  expectClosing(Tok::RightBrace, Open);
  return errorIfRecovering(make<RecordAggregateExpr>(Open.Range.Begin, Fields));
}

} // namespace mincc::triangle
