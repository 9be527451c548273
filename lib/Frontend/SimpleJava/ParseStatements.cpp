// SimpleJava's statements and expressions.
#include "Parser.h"

namespace mincc::simplejava {

constexpr PrecedenceTable Operators = {{Tok::BarBar},
                                       {Tok::AmpAmp},
                                       {Tok::EqualEqual, Tok::BangEqual},
                                       {Tok::Less, Tok::LessEqual, Tok::Greater, Tok::GreaterEqual},
                                       {Tok::Plus, Tok::Minus},
                                       {Tok::Star, Tok::Slash}};

SimpleJavaParser::SimpleJavaParser(syntax::Lexer &Source) : BraceParser(Source, Operators) {}

//===--- Statements ---===//

void SimpleJavaParser::parseBlockItem(StmtList &Body) {
  if (!atVariable()) {
    Body.push_back(parseStatement());
  } else if (atFunction() && peek(skipParentheses(skipType() + 1)).is(Tok::LeftBrace)) {
    if (!endBlockBeforeFunction())
      parseFunction(getLoc(), nullptr);
  } else {
    parseVariable(Body);
    expectSemicolon();
  }
}

// statement = block | ";" | variable ";" | update ";" | call ";" | if | while | do | for | return
const Stmt *SimpleJavaParser::parseStatement() {
  if (at(Tok::LeftBrace))
    return parseBlock();
  DepthGuard Level(*this);
  SourceLoc Begin = getLoc();
  if (atVariable()) {
    // As the body of an `if` or a loop, it has a scope of its own.
    StmtList Body;
    parseVariable(Body);
    expectSemicolon();
    return make<BlockStmt>(Begin, Nodes.copy(Body));
  }
  switch (Current.Kind) {
  case Tok::Identifier:
  case Tok::KwNew:
    return makeExprStmt(finishStatement(parseUpdateOrCall()));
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
  case Tok::KwReturn:
    return parseReturn();
  default:
    return reportMissingStatement();
  }
}

// for = "for" "(" [ variable | update ] ";" expression ";" [ update ] ")" statement
const Stmt *SimpleJavaParser::parseFor() {
  auto ParseUpdate = [&] {
    if (at(Tok::Identifier))
      return makeExprStmt(parseUpdate(parseSelectors(parseAtom())));
    return reportMissingStatement();
  };
  SourceLoc Begin = consume().Range.Begin;
  Token Open = Current;
  expect(Tok::LeftParen);
  StmtList Init;
  if (atVariable())
    parseVariable(Init);
  else if (!at(Tok::Semicolon))
    Init.push_back(ParseUpdate());
  if (at(Tok::Semicolon) && peek().is(Tok::Semicolon))
    report(peek().Range, diag::ExpectedConstruct, Construct::Expression, peek());
  return parseRestOfFor(Begin, Open, Nodes.copy(Init),
                        [&]() -> List<Stmt> { return Nodes.list({ParseUpdate()}); });
}

// update = place ( "=" expression | "++" | "--" )
const Expr *SimpleJavaParser::parseUpdateOrCall() {
  if (at(Tok::Identifier) && peek().is(Tok::Semicolon) &&
      (Current.Id.str() == "break" || Current.Id.str() == "continue"))
    reportAndRecover(Current.Range, diag::JavaOnly, Current);
  const Expr *Value = parseSelectors(parseAtom());
  return isa<CallExpr>(Value) ? Value : parseUpdate(Value);
}

//===--- Expressions ---===//

// operand = "-" operand | "!" comparison | atom { selector }
const Expr *SimpleJavaParser::parseOperand() {
  DepthGuard Level(*this);
  if (!at(Tok::Minus) && !at(Tok::Bang))
    return parseSelectors(parseAtom());
  bool IsNot = at(Tok::Bang);
  Name Operator = consumeName();
  // `!x > 2` is `!(x > 2)`.
  return make<UnaryExpr>(Operator.Range.Begin, Operator,
                         IsNot ? parseBinary(Operators[Tok::EqualEqual]) : parseOperand());
}

// selector = "." name [ arguments ] | "[" expression "]"
const Expr *SimpleJavaParser::parseSelectors(const Expr *Base) {
  // The base language selects only from variables. Inside a class, and for method calls, Java's
  // rule applies.
  bool MaySelect = IsInClass || isa<NameExpr, ErrorExpr>(Base);
  while (at(Tok::Dot) || at(Tok::LeftBracket)) {
    bool IsMethodCall = at(Tok::Dot) && peek(2).is(Tok::LeftParen);
    if (!MaySelect && !IsMethodCall)
      report(Current.Range, diag::SelectionNeedsName, Current).highlight(Base->Range);
    MaySelect = true;
    Base = at(Tok::Dot) ? parseMember(Base) : parseIndex(Base);
    if (IsMethodCall)
      Base = parseCall(Base);
  }
  return Base;
}

// atom = integer | "true" | "false" | "(" expression ")" | new
//      | ( name | "this" | "super" ) [ arguments ]
const Expr *SimpleJavaParser::parseAtom() {
  switch (Current.Kind) {
  case Tok::Identifier: {
    const Expr *Primary = nullptr;
    if (IsInClass && at(This))
      Primary = make<ThisExpr>(consume().Range.Begin);
    else if (IsInClass && at(Super) && (peek().is(Tok::Dot) || peek().is(Tok::LeftParen)))
      Primary = make<SuperExpr>(consume().Range.Begin);
    else
      Primary = parseNameExpr();
    return at(Tok::LeftParen) ? parseCall(Primary) : Primary;
  }
  case Tok::Integer:
    return parseLiteral(LiteralKind::Integer);
  case Tok::KwTrue:
  case Tok::KwFalse:
    return parseLiteral(LiteralKind::Boolean);
  case Tok::LeftParen:
    return parseParenthesized();
  case Tok::KwNew:
    return parseNew();
  default:
    return reportMissingExpression();
  }
}

// new = "new" name ( arguments | "[" expression "]" { "[" "]" } )
const Expr *SimpleJavaParser::parseNew() {
  SourceLoc Begin = consume().Range.Begin;
  if (!at(Tok::Identifier)) {
    reportMissingType();
    return make<ErrorExpr>(Begin);
  }
  const NamedType *Class = parseTypeName();
  if (!at(Tok::LeftBracket))
    return errorIfRecovering(make<NewExpr>(Begin, Class, parseArguments()));

  Token Open = consume();
  const Expr *Length = parseExpression();
  expectClosing(Tok::RightBracket, Open);
  if (at(Tok::LeftBracket) && !peek().is(Tok::RightBracket))
    reportAndRecover(peek().Range, diag::SecondSize);
  const Type *Array = parseDimensions(make<ArrayType>(Class->Range.Begin, Class));
  return errorIfRecovering(make<NewArrayExpr>(Begin, Array, Nodes.list({Length})));
}

void SimpleJavaParser::addHint(Diagnostic &Diag) {
  if (at(Tok::PlusPlus) || at(Tok::MinusMinus))
    Diag.note(Current.Range, diag::UpdateIsStatement, Current);
  else if (at(Tok::Equal) && (Previous.is(Tok::Identifier) || Previous.is(Tok::RightBracket)))
    Diag.note(Current.Range, diag::AssignmentIsStatement);
}

} // namespace mincc::simplejava
