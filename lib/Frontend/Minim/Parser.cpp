// minim's grammar. Each error is reported while the first token that cannot continue the program is
// current, because the course format prints that token's position.
#include "../FrontEnds.h"
#include "Diagnostics.h"
#include "Lexer.h"

#include "mincc/Syntax/BraceParser.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::minim {
namespace {

using namespace syntax;

constexpr PrecedenceTable Operators = {
    {Tok::BarBar},
    {Tok::AmpAmp},
    {Tok::Less, Tok::Greater, Tok::LessEqual, Tok::GreaterEqual, Tok::EqualEqual, Tok::BangEqual},
    {Tok::Plus, Tok::Minus},
    {Tok::Star, Tok::Slash}};

constexpr TokenSet TypeKeywords = {Tok::KwInt, Tok::KwBool, Tok::KwVoid};

class MinimParser final : public BraceParser {
public:
  explicit MinimParser(minim::Lexer &Source) : BraceParser(Source, Operators) {}

private:
  void parseFile(Unit &Result) override;
  void parseGlobal(StmtList &Declarations);
  const Type *parseType();
  void parseVariable(StmtList &Declarations);
  const Stmt *parseStruct();
  const Stmt *parseFunction();
  const VarDecl *parseParameter();

  const BlockStmt *parseBody();
  void parseBlockItem(StmtList &Body) override;
  void parseLocal(StmtList &Body);
  const Stmt *parseStatement() override;
  const Stmt *parseIfElse();
  const Stmt *parseInputOrOutput();

  const Expr *parseExpression() override { return parseBinary(); }
  const Expr *parseInfix(const Expr *Left) override;
  const Expr *parseOperand() override;
  const Expr *parsePrimary();
  const Expr *parsePlace();

  void addHint(Diagnostic &Diag) override;

  bool atDeclaration() const { return at(TypeKeywords) || at(Tok::KwStruct); }
  bool atStructDefinition() { return at(Tok::KwStruct) && peek(2).is(Tok::LeftBrace); }
  bool atFunction() { return peek(at(Tok::KwStruct) ? 3 : 2).is(Tok::LeftParen); }
  /// Returns true if lookahead may be used to recover from an invalid declaration.
  bool allowsRecovery() const { return !Source.Context.StopsAtFirstError; }

  SourceRange FirstStatement; ///< Of the innermost block, once it has one.
};

//===--- Declarations ---===//

// program = { variable | function | struct }
void MinimParser::parseFile(Unit &Result) {
  StmtList Declarations;
  parseTopLevel([&] { parseGlobal(Declarations); });
  Result.Declarations = Nodes.copy(Declarations);
}

void MinimParser::parseGlobal(StmtList &Declarations) {
  if (!atDeclaration())
    reportUnexpected(Construct::Declaration);
  else if (atStructDefinition())
    Declarations.push_back(parseStruct());
  else if (atFunction() && (at(TypeKeywords) || allowsRecovery()))
    Declarations.push_back(parseFunction());
  else
    parseVariable(Declarations);
}

// type = "int" | "bool" | "void" | "struct" name
const Type *MinimParser::parseType() {
  if (at(TypeKeywords))
    return parseTypeName();
  SourceLoc Begin = getLoc();
  if (!accept(Tok::KwStruct))
    return reportMissingType();
  Name Tag = expectName();
  if (!Tag.Id)
    return make<ErrorType>(Begin);
  auto *Struct = make<NamedType>(Begin, Tag);
  Struct->IsStructTag = true;
  return Struct;
}

// variable = type name ";"
void MinimParser::parseVariable(StmtList &Declarations) {
  SourceLoc Begin = getLoc();
  const Type *Declared = parseType();
  do {
    Name Variable = expectName();
    const Expr *Value = nullptr;
    if (at(Tok::Equal)) {
      report(Current.Range, diag::Initializer);
      consume();
      Value = errorIfRecovering(parseExpression());
    }
    Declarations.push_back(make<VarDecl>(Begin, Variable, Declared, Value));
    if (at(Tok::Comma))
      reportAndRecover(Current.Range, diag::OneVariableEach);
  } while (accept(Tok::Comma));
  expectSemicolon();
}

// struct = "struct" name "{" variable { variable } "}" ";"
const Stmt *MinimParser::parseStruct() {
  SourceLoc Begin = consume().Range.Begin;
  Name Tag = expectName();
  if (at(Tok::LeftBrace) && peek().is(Tok::RightBrace)) {
    consume();
    reportAndRecover(Current.Range, diag::EmptyStruct);
    consume();
    expectSemicolon();
    return make<StructDecl>(Begin, Tag);
  }
  StmtList Declarations;
  parseBraced([&] {
    if (atDeclaration())
      parseVariable(Declarations);
    else
      reportUnexpected(Construct::Declaration);
  });
  expectSemicolon();
  SmallVector<const VarDecl *> Fields;
  for (const Stmt *Field : Declarations)
    Fields.push_back(cast<VarDecl>(Field));
  return make<StructDecl>(Begin, Tag, Nodes.copy(Fields));
}

// function = type name "(" [ parameter { "," parameter } ] ")" block
const Stmt *MinimParser::parseFunction() {
  SourceLoc Begin = getLoc();
  if (at(Tok::KwStruct))
    report(Current.Range, diag::StructInSignature);
  const Type *Result = parseType();
  Name Function = expectName();
  List<VarDecl> Parameters = parseParenList([&] { return parseParameter(); });
  recordNameIfRecovering(Function.Id);
  return make<FunctionDecl>(Begin, Function, Parameters, Result, parseBody());
}

// parameter = type name
const VarDecl *MinimParser::parseParameter() {
  SourceLoc Begin = getLoc();
  if (at(Tok::KwStruct))
    report(Current.Range, diag::StructInSignature);
  const Type *Declared = parseType();
  if (isa<ErrorType>(Declared) && peek().is(Tok::Identifier))
    accept(Tok::Identifier);
  return make<VarDecl>(Begin, expectName(), Declared);
}

//===--- Statements ---===//

// block = "{" { variable } { statement } "}"
const BlockStmt *MinimParser::parseBody() {
  llvm::SaveAndRestore Outer(FirstStatement, SourceRange());
  return parseBlock();
}

void MinimParser::parseBlockItem(StmtList &Body) {
  if (atDeclaration()) {
    parseLocal(Body);
    return;
  }
  if (!FirstStatement.isValid())
    FirstStatement = Current.Range;
  Body.push_back(parseStatement());
}

void MinimParser::parseLocal(StmtList &Body) {
  if (allowsRecovery() && atStructDefinition()) {
    report(Current.Range, diag::LocalStruct);
    Body.push_back(parseStruct());
  } else if (allowsRecovery() && atFunction()) {
    if (!endBlockBeforeFunction())
      parseFunction();
  } else {
    if (FirstStatement.isValid())
      report(Current.Range, diag::LateDeclaration).note(FirstStatement, diag::FirstStatement);
    parseVariable(Body);
  }
}

// statement = place ( "=" expression | "++" | "--" ) ";" | call ";" | input | output
//           | if | "while" expression block | "return" [ expression ] ";"
const Stmt *MinimParser::parseStatement() {
  SourceLoc Begin = getLoc();
  switch (Current.Kind) {
  case Tok::Identifier: {
    const Expr *Value = parsePrimary();
    if (!Previous.is(Tok::RightParen))
      Value = parseUpdate(Value);
    return makeExprStmt(finishStatement(Value));
  }
  case Tok::KwInput:
  case Tok::KwDisp:
    return parseInputOrOutput();
  case Tok::KwIf:
    return parseIfElse();
  case Tok::KwWhile: {
    consume();
    const Expr *Condition = errorIfRecovering(parseExpression());
    return make<LoopStmt>(Begin, nullptr, Condition, parseBody());
  }
  case Tok::KwReturn:
    return parseReturn();
  default:
    return reportMissingStatement();
  }
}

// if = "if" expression block [ "else" block ]
const Stmt *MinimParser::parseIfElse() {
  SourceLoc Begin = consume().Range.Begin;
  const Expr *Condition = errorIfRecovering(parseExpression());
  const Stmt *Then = parseBody();
  if (!accept(Tok::KwElse))
    return make<IfStmt>(Begin, Condition, Then);
  if (!at(Tok::KwIf))
    return make<IfStmt>(Begin, Condition, Then, parseBody());
  DepthGuard Link(*this, DepthGuard::Link);
  report(Current.Range, diag::ElseIf);
  return make<IfStmt>(Begin, Condition, Then, parseIfElse());
}

// input = "input" ">>" place ";"      output = "disp" "<<" expression ";"
// Each is a call of the predeclared function that its keyword names.
const Stmt *MinimParser::parseInputOrOutput() {
  Token Keyword = consume();
  SourceLoc Begin = Keyword.Range.Begin;
  const Expr *Callee = make<NameExpr>(Begin, Keyword.Id);
  Tok Arrow = Keyword.is(Tok::KwDisp) ? Tok::LessLess : Tok::GreaterGreater;
  if (!expect(Arrow))
    return make<ErrorStmt>(Begin);
  const Expr *Operand = Keyword.is(Tok::KwDisp) ? parseExpression() : parsePlace();
  if (Keyword.is(Tok::KwInput))
    Operand = make<ArgumentExpr>(Operand->Range.Begin, PassingMode::Variable, Operand);
  if (at(Arrow))
    reportAndRecover(Current.Range, diag::OneOperand, Keyword);
  return makeExprStmt(finishStatement(make<CallExpr>(Begin, Callee, Nodes.list({Operand}))));
}

//===--- Expressions ---===//

const Expr *MinimParser::parseInfix(const Expr *Left) {
  constexpr unsigned Comparison = Operators[Tok::Less];
  bool IsComparison = Operators[Current.Kind] == Comparison;
  const Expr *Result = Parser::parseInfix(Left);
  if (!IsComparison || Operators[Current.Kind] != Comparison)
    return Result;
  reportAndRecover(Current.Range, diag::ChainedComparison).highlight(Result->Range);
  return errorIfRecovering(Result);
}

// operand = "!" operand | "-" primary | place "=" expression | primary
const Expr *MinimParser::parseOperand() {
  std::optional<DepthGuard> Step(std::in_place, *this);
  SourceLoc Begin = getLoc();
  if (at(Tok::Bang) || at(Tok::Minus)) {
    bool IsMinus = at(Tok::Minus);
    Name Operator = consumeName();
    bool HasPrefix = at(Tok::Bang) || at(Tok::Minus);
    if (IsMinus && HasPrefix)
      report(Current.Range, diag::MinusOperand);
    return make<UnaryExpr>(Begin, Operator,
                           IsMinus && !HasPrefix ? parsePrimary() : parseOperand());
  }
  const Expr *Primary = parsePrimary();
  if (!isa<NameExpr, MemberExpr>(Primary) || !accept(Tok::Equal))
    return Primary;
  Step.emplace(*this, DepthGuard::Link);
  return make<AssignExpr>(Begin, Primary, parseExpression());
}

// primary = place | name arguments | integer | string | "true" | "false" | "(" expression ")"
const Expr *MinimParser::parsePrimary() {
  switch (Current.Kind) {
  case Tok::Identifier: {
    const Expr *Place = parsePlace();
    return at(Tok::LeftParen) && isa<NameExpr>(Place) ? parseCall(Place) : Place;
  }
  case Tok::Integer:
    return parseLiteral(LiteralKind::Integer);
  case Tok::String:
    return parseLiteral(LiteralKind::String);
  case Tok::KwTrue:
  case Tok::KwFalse:
    return parseLiteral(LiteralKind::Boolean);
  case Tok::LeftParen:
    return parseParenthesized();
  default:
    return reportMissingExpression();
  }
}

// place = name { "." name }
const Expr *MinimParser::parsePlace() {
  const Expr *Place = parseNameExpr();
  while (at(Tok::Dot))
    Place = parseMember(Place);
  return Place;
}

void MinimParser::addHint(Diagnostic &Diag) {
  StringRef Comment = Source.Context.Sources.getText({Previous.Range.End, getLoc()});
  Comment.consume_front(" ");
  if (Comment.starts_with("%") &&
      Comment.split('\n').first.find_first_of(";{") != StringRef::npos) {
    SourceLoc Percent = Source.File.getLoc(Comment.begin());
    Diag.note({Percent, Percent + 1}, diag::PercentIsComment);
  } else if (at(Tok::PlusPlus) || at(Tok::MinusMinus)) {
    Diag.note(Current.Range, diag::UpdateIsStatement, Current);
  }
}

} // namespace

const Unit *parse(const SourceFile &File, const ParseContext &Context) {
  minim::Lexer Source(File, Context);
  return MinimParser(Source).parse();
}

} // namespace mincc::minim
