// Triangle's program and commands, and resynchronisation at the next command after an error.
#include "../FrontEnds.h"
#include "Lexer.h"
#include "Parser.h"

namespace mincc::triangle {

/// All binary operators have the same precedence.
constexpr PrecedenceTable Operators = {{Tok::Operator}};

constexpr TokenSet CommandStarts = {Tok::Identifier, Tok::KwBegin, Tok::KwLet,
                                    Tok::KwIf,       Tok::KwWhile, Tok::LeftBrace};
constexpr TokenSet SequenceEnds = {Tok::KwEnd, Tok::RightBrace, Tok::EndOfFile};
constexpr TokenSet AfterEmptyCommand = {Tok::Semicolon, Tok::KwEnd,      Tok::KwElse,
                                        Tok::KwIn,      Tok::RightBrace, Tok::EndOfFile};

TriangleParser::TriangleParser(syntax::Lexer &Source) : Parser(Source, Operators) {}

const Unit *parse(const SourceFile &File, const ParseContext &Context) {
  triangle::Lexer Source(File, Context);
  return TriangleParser(Source).parse();
}

// program = commands
void TriangleParser::parseFile(Unit &Result) {
  SourceLoc Begin = getLoc();
  StmtList Commands;
  parseCommands(Commands);
  if (!at(Tok::EndOfFile) && !hasErrors())
    reportAndRecover(Current.Range, diag::Unmatched, Current);
  Result.Command =
      Commands.size() == 1 ? Commands[0] : make<BlockStmt>(Begin, Nodes.copy(Commands));
}

// commands = command { ";" command }
void TriangleParser::parseCommands(StmtList &Commands) {
  do {
    resume();
    if (at(DeclarationStarts))
      parseDeclarationsWithoutLet(Commands);
    Commands.push_back(parseCommand());
    while (!at(Tok::Semicolon) && !at(SequenceEnds)) {
      if (at(CommandStarts) && !IsRecovering && (startsLine() || !at(Tok::Identifier))) {
        reportMissing(Tok::Semicolon).fix(getInsertionPoint(), ";");
        resume();
        Commands.push_back(parseCommand());
        continue;
      }
      if (at(Tok::KwElse))
        reportAndRecover(Current.Range, diag::ElseWithoutIf);
      else
        reportMissing(Tok::Semicolon);
      skipTo({Tok::Semicolon});
    }
  } while (accept(Tok::Semicolon));
}

/// Reports declarations that have no `let`, and keeps them, so that their uses are not errors too.
void TriangleParser::parseDeclarationsWithoutLet(StmtList &Commands) {
  report(Current.Range, diag::DeclarationWithoutLet);
  while (at(DeclarationStarts)) {
    parseDeclaration(Commands);
    accept(Tok::Semicolon);
  }
  accept(Tok::KwIn);
}

/// Skips to one of \p Stops, or to the end of the enclosing sequence.
void TriangleParser::skipTo(const TokenSet &Stops) {
  // These open a bracketed construct, inside which ";" and "in" do not stop the skipping.
  static constexpr TokenSet Openers = {Tok::KwBegin, Tok::KwRecord, Tok::LeftBrace};
  unsigned Depth = 0;
  unsigned OpenLets = 0;
  for (; !at(Tok::EndOfFile); consume()) {
    if (Depth == 0 && (at(SequenceEnds) || (OpenLets == 0 && at(Stops))))
      return;
    Depth += at(Openers);
    Depth -= at(SequenceEnds);
    OpenLets += at(Tok::KwLet);
    OpenLets -= at(Tok::KwIn) && OpenLets > 0;
  }
}

// command = simple | sequence | let | if | while | repeat | loop | nothing
const Stmt *TriangleParser::parseCommand() {
  DepthGuard Level(*this);
  switch (Current.Kind) {
  case Tok::Identifier:
    if (atLoopKeyword(Repeat))
      return parseRepeat();
    return atLoopKeyword(Loop) ? parseLoop() : parseSimpleCommand();
  case Tok::KwBegin:
    return parseSequence(Tok::KwEnd);
  case Tok::LeftBrace:
    return parseSequence(Tok::RightBrace);
  case Tok::KwLet:
    return parseLet();
  case Tok::KwIf:
    return parseIf();
  case Tok::KwWhile:
    return parseWhile(consume().Range.Begin, nullptr);
  default:
    if (at(AfterEmptyCommand))
      return make<BlockStmt>(Previous.Range.End);
    reportUnexpected(Construct::Command);
    return make<ErrorStmt>(getLoc());
  }
}

/// Returns true if \p Keyword starts a loop here, and is not the name of a variable or procedure.
bool TriangleParser::atLoopKeyword(Identifier Keyword) {
  return at(Keyword) && CommandStarts.has(peek().Kind);
}

// sequence = "begin" commands "end" | "{" commands "}"
const Stmt *TriangleParser::parseSequence(Tok Closer) {
  Token Open = consume();
  StmtList Commands;
  parseCommands(Commands);
  if (!at(Closer))
    reportUnclosed(Closer, Open);
  else
    IsRecovering = false;
  accept(SequenceEnds);
  return make<BlockStmt>(Open.Range.Begin, Nodes.copy(Commands));
}

// let = "let" declarations "in" command
const Stmt *TriangleParser::parseLet() {
  SourceLoc Begin = getLoc();
  StmtList Body;
  parseDeclarations(Body);
  Body.push_back(parseCommand());
  return make<BlockStmt>(Begin, Nodes.copy(Body));
}

/// expression \p Keyword, which is "then" or "do"
const Expr *TriangleParser::parseCondition(Tok Keyword) {
  const Expr *Condition = parseExpression();
  expectOrCorrect(Keyword, at(Tok::KwThen) || at(Tok::KwDo));
  Condition = errorIfRecovering(Condition);
  if (IsRecovering && !Previous.is(Keyword) && !at(CommandStarts)) {
    skipTo({Keyword, Tok::Semicolon});
    accept(Keyword);
  }
  if (Previous.is(Keyword))
    resume();
  return Condition;
}

/// Expects \p Kind. If \p IsAtTypo, reports the current token as a typo for it and consumes it.
void TriangleParser::expectOrCorrect(Tok Kind, bool IsAtTypo) {
  if (at(Kind) || !IsAtTypo) {
    expect(Kind);
    return;
  }
  report(Current.Range, diag::WrongToken, Kind, Current).fix(Current.Range, getSpelling(Kind));
  consume();
}

// if = "if" expression "then" command "else" command
const Stmt *TriangleParser::parseIf() {
  Token If = consume();
  const Expr *Condition = parseCondition(Tok::KwThen);
  const Stmt *Then = parseCommand();
  if (IsRecovering)
    skipTo({Tok::KwElse, Tok::Semicolon});
  if (at(Tok::Semicolon) && peek().is(Tok::KwElse)) {
    report(Current.Range, diag::SemicolonBefore, Tok::KwElse).fix(Current.Range, "");
    consume();
  }
  if (!accept(Tok::KwElse)) {
    reportMissing(Tok::KwElse).note(If.Range, diag::ElseRequired);
    return make<IfStmt>(If.Range.Begin, Condition, Then);
  }
  resume();
  DepthGuard Link(*this, DepthGuard::Link);
  return make<IfStmt>(If.Range.Begin, Condition, Then, at(Tok::KwIf) ? parseIf() : parseCommand());
}

// while = "while" expression "do" command, from after its first keyword
const Stmt *TriangleParser::parseWhile(SourceLoc Begin, const Stmt *Before) {
  const Expr *Condition = parseCondition(Tok::KwDo);
  return make<LoopStmt>(Begin, Before, Condition, parseCommand());
}

// repeat = "repeat" command "until" expression
const Stmt *TriangleParser::parseRepeat() {
  Token Keyword = consume();
  const Stmt *Body = parseCommand();
  if (!at(Until)) {
    Diagnostic &Diag = reportAndRecover(Current.Range, diag::ExpectedUntil, Current);
    if (!at(Tok::Semicolon))
      return Body;
    Diag.note(Keyword.Range, diag::OneCommand, Keyword);
    while (!at(Until) && !at(SequenceEnds) && accept(Tok::Semicolon) && !at(Until))
      parseCommand();
  }
  if (!accept(Until))
    return Body;
  return make<LoopStmt>(Keyword.Range.Begin, Body, errorIfRecovering(parseExpression()), nullptr,
                        /*IsUntil=*/true);
}

// loop = "loop" command while
const Stmt *TriangleParser::parseLoop() {
  Token Keyword = consume();
  const Stmt *Before = parseCommand();
  if (accept(Tok::KwWhile))
    return parseWhile(Keyword.Range.Begin, Before);
  Diagnostic &Diag = reportMissing(Tok::KwWhile);
  if (at(Tok::Semicolon))
    Diag.note(Keyword.Range, diag::OneCommand, Keyword);
  return Before;
}

// simple = call | place ":=" expression | place ( "++" | "--" | "**" )
const Stmt *TriangleParser::parseSimpleCommand() {
  SourceLoc Begin = getLoc();
  const Expr *Target = parsePlaceOrCall();
  const Expr *Value = Target;
  if (Previous.is(Tok::RightParen)) {
    // A call is complete.
  } else if (at(Tok::Operator) && llvm::is_contained(Updates, Current.Id)) {
    Value = make<UpdateExpr>(Begin, consumeName(), Target, /*IsPostfix=*/true);
  } else if (isa<NameExpr>(Target) && at(AfterEmptyCommand) && !startsLine()) {
    reportAndRecover(Current.Range, diag::CallNeedsParentheses).highlight(Target->Range);
  } else {
    expectOrCorrect(Tok::ColonEqual, at(Equals) || at(Tok::Tilde));
    if (!IsRecovering)
      Value = make<AssignExpr>(Begin, Target, parseExpression());
  }
  if (IsRecovering)
    return make<ErrorStmt>(Begin);
  return make<ExprStmt>(Begin, Value);
}

void TriangleParser::addHint(Diagnostic &Diag) {
  StringRef Operator = at(Tok::Operator) ? Current.Id.str() : "";
  if (Operator.starts_with("//") || Operator.starts_with("/*") || Operator.starts_with("%"))
    Diag.note(Current.Range, diag::CommentSyntax);
}

} // namespace mincc::triangle
