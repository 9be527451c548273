// Java's operators, casts and lambdas.
#include "Parser.h"

namespace mincc::java {

constexpr PrecedenceTable Operators = {
    {Tok::BarBar},
    {Tok::AmpAmp},
    {Tok::Bar},
    {Tok::Caret},
    {Tok::Amp},
    {Tok::EqualEqual, Tok::BangEqual},
    {Tok::Less, Tok::Greater, Tok::LessEqual, Tok::GreaterEqual, Tok::KwInstanceof},
    {Tok::LessLess, Tok::GreaterGreater, Tok::GreaterGreaterGreater},
    {Tok::Plus, Tok::Minus},
    {Tok::Star, Tok::Slash, Tok::Percent}};

JavaParser::JavaParser(java::Lexer &Source, BodyParsing Bodies)
    : BraceParser(Source, Operators), JavaSource(Source), Bodies(Bodies) {
  // A skipped body discards the lookahead.
  if (Bodies == BodyParsing::Deferred)
    TokensPerBatch = 4;
}

const Expr *JavaParser::parseExpression() {
  llvm::SaveAndRestore Enclosed(IsInCaseLabel, false);
  return parseAssignment();
}

// expression = conditional [ ( "=" | "+=" | ... ) expression ]
const Expr *JavaParser::parseAssignment() {
  const Expr *Left = parseConditional();
  if (!at(Tok::Equal) && !at(CompoundAssignments))
    return Left;
  DepthGuard Link(*this, DepthGuard::Link);
  if (accept(Tok::Equal))
    return make<AssignExpr>(Left->Range.Begin, Left, parseAssignment());
  Name Operator = consumeName();
  Operator.Id = Names.get(Operator.Id.str().drop_back());
  return make<CompoundAssignExpr>(Left->Range.Begin, Operator, Left, parseAssignment());
}

// conditional = binary [ "?" expression ":" conditional ]
const Expr *JavaParser::parseConditional() {
  const Expr *Condition = parseBinary();
  if (!at(Tok::Question))
    return Condition;
  Token Question = consume();
  const Expr *Then = nullptr;
  {
    DepthGuard Level(*this);
    Then = parseExpression();
  }
  if (!accept(Tok::Colon)) {
    reportUnclosed(Tok::Colon, Question);
    return errorIfRecovering(Condition);
  }
  DepthGuard Link(*this, DepthGuard::Link);
  return make<ConditionalExpr>(Condition->Range.Begin, Condition, Then, parseConditional());
}

// operator binary | "instanceof" ( pattern | type )
const Expr *JavaParser::parseInfix(const Expr *Left) {
  if (!accept(Tok::KwInstanceof))
    return Parser::parseInfix(Left);
  if (atPattern())
    return make<InstanceOfExpr>(Left->Range.Begin, Left, nullptr, parsePattern());
  return make<InstanceOfExpr>(Left->Range.Begin, Left, parseType());
}

// operand = prefix-operator operand | lambda | cast | primary { selector } { "++" | "--" }
const Expr *JavaParser::parseOperand() {
  DepthGuard Level(*this);
  SourceLoc Begin = getLoc();
  auto AtUpdate = [&] { return at(Tok::PlusPlus) || at(Tok::MinusMinus); };
  if (at(PrefixOperators)) {
    bool IsUpdate = AtUpdate();
    Name Operator = consumeName();
    if (Previous.is(Tok::Minus))
      Current.NeedsMinus = false;
    if (IsUpdate)
      return make<UpdateExpr>(Begin, Operator, parseOperand(), /*IsPostfix=*/false);
    return make<UnaryExpr>(Begin, Operator, parseOperand());
  }
  if (atLambda())
    return parseLambda();
  if (at(Tok::LeftParen) && atCast())
    return parseCast();
  if (at(Tok::KwSwitch))
    return parseSwitch<SwitchExpr>(SwitchKind::Expression);

  const Expr *Operand = parseSelectors(parsePrimary());
  for (; AtUpdate(); extendChain())
    Operand = make<UpdateExpr>(Begin, consumeName(), Operand, /*IsPostfix=*/true);
  return Operand;
}

// cast = "(" type { "&" type } ")" operand
const Expr *JavaParser::parseCast() {
  Token Open = consume();
  const Type *Target = parseCompoundType(Tok::Amp);
  expectClosing(Tok::RightParen, Open);
  return make<CastExpr>(Open.Range.Begin, Target, parseOperand());
}

// lambda = ( name | "(" [ name { "," name } ] ")" | parameters ) "->" ( block | expression )
const Expr *JavaParser::parseLambda() {
  SourceLoc Begin = getLoc();
  List<VarDecl> Parameters = at(Tok::LeftParen)
                                 ? parseParameters(ParameterKind::Lambda)
                                 : Nodes.list({parseParameter(ParameterKind::Lambda)});
  auto GetForm = [](const VarDecl *Parameter) {
    bool IsImplicitlyTyped = Parameter->Range.Begin == Parameter->Name.Range.Begin;
    return std::pair(IsImplicitlyTyped, Parameter->Type != nullptr);
  };
  bool IsInvalid = !llvm::all_equal(llvm::map_range(Parameters, GetForm));
  if (IsInvalid)
    report(rangeFrom(Begin), diag::MixedLambdaParameters);
  if (!expect(Tok::Arrow))
    return make<ErrorExpr>(Begin);

  IsInvalid |= IsRecovering;
  const Expr *Lambda = at(Tok::LeftBrace)
                           ? make<LambdaExpr>(Begin, Parameters, nullptr, parseBlock())
                           : make<LambdaExpr>(Begin, Parameters, parseExpression());
  return IsInvalid ? make<ErrorExpr>(Begin) : Lambda;
}

void JavaParser::addHint(Diagnostic &Diag) {
  if (at(Tok::LeftBrace) && (Previous.is(Tok::Equal) || Previous.is(Tok::KwReturn)))
    Diag.note(Current.Range, diag::InitializerNeedsNew);
}

} // namespace mincc::java
