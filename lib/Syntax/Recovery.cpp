// Syntax errors: their messages and locations, and the suppression of cascading errors.
#include "mincc/Syntax/Parser.h"

namespace mincc::syntax {

std::string spell(Construct Expected) {
  static constexpr std::array Descriptions = {"a command", "a declaration", "an expression",
                                              "a member",  "a parameter",   "a statement",
                                              "a type"};
  return Descriptions[static_cast<size_t>(Expected)];
}

bool Parser::shouldReport() {
  ++ErrorCount;
  if (IsAborted || Source.hasReachedErrorLimit())
    return false;
  if (!Source.Context.StopsAtFirstError) {
    // After an error without a fix-it, further errors on the same line are likely to be cascading.
    auto GetLine = [&](SourceLoc Loc) { return Source.File.getLineAndColumn(Loc).Line; };
    const Diagnostic *Last = Diags.getLast();
    return !IsRecovering && !(Last && Last->FixIts.empty() && LastErrorLoc.isValid() &&
                              GetLine(LastErrorLoc) == GetLine(getLoc()));
  }
  Diags.report(Current.Range, diag::SyntaxError);
  abortParsing();
  return false;
}

void Parser::abortParsing() {
  IsAborted = true;
  Lookahead.clear();
  LookaheadIndex = 0;
  Source.skipToEnd();
  Source.fill(Current);
}

void Parser::reportLimit(DepthGuard::Kind Step) {
  if (IsAborted)
    return;
  if (Step == DepthGuard::Level)
    Diags.report(Current.Range, diag::NestedTooDeeply, MaxNesting);
  else
    Diags.report(Current.Range, diag::ChainTooLong, MaxChainLength);
  Token Saved = Current; // The caller has already chosen its production by this token.
  abortParsing();
  Current = Saved;
}

bool Parser::startsLine() const {
  return Source.File.getLineAndColumn(Previous.Range.End).Line !=
         Source.File.getLineAndColumn(getLoc()).Line;
}

unsigned Parser::getIndent(SourceLoc Loc) const {
  constexpr unsigned TabWidth = 8;
  const SourceFile &File = Source.File;
  size_t LineStart = File.getOffset(Loc) + 1 - File.getLineAndColumn(Loc).Column;
  unsigned Indent = 0;
  for (const char *C = File.getText().data() + LineStart; *C == ' ' || *C == '\t'; ++C)
    Indent += *C == ' ' ? 1 : TabWidth - (Indent % TabWidth);
  return Indent;
}

SourceRange Parser::getMissingRange() const {
  bool HasPrevious = !Previous.is(Tok::EndOfFile);
  return HasPrevious && startsLine() ? getInsertionPoint() : Current.Range;
}

Diagnostic &Parser::addNotes(Diagnostic &Diag) {
  if (Diag.Range.Begin != getLoc())
    Diag.note(Current.Range, diag::OffendingToken, Current);
  for (const Token *Candidate : {&ItemStart, &Previous, &Current}) {
    if (!Candidate->is(Tok::Identifier))
      continue;
    Identifier Lower = Names.get(Candidate->Id.str().lower());
    // These are also the names of common classes.
    static constexpr TokenSet TypeKeywords = {Tok::KwBoolean, Tok::KwByte, Tok::KwDouble,
                                              Tok::KwFloat,   Tok::KwLong, Tok::KwShort,
                                              Tok::KwType};
    if (Lower.getKeyword() && !TypeKeywords.has(static_cast<Tok>(Lower.getKeyword())))
      return Diag.note(Candidate->Range, diag::KeywordCase, Lower);
  }
  addHint(Diag);
  return Diag;
}

Diagnostic &Parser::reportMissing(Tok Kind) {
  return addNotes(reportAndRecover(getMissingRange(), diag::ExpectedToken, Kind, Current));
}

Diagnostic &Parser::reportMissing(Construct Expected) {
  return addNotes(reportAndRecover(getMissingRange(), diag::ExpectedConstruct, Expected, Current));
}

Diagnostic &Parser::reportUnexpected(Construct Expected) {
  if (at(Tok::EndOfFile))
    return reportMissing(Expected);
  return addNotes(reportAndRecover(Current.Range, diag::ExpectedConstruct, Expected, Current));
}

Diagnostic &Parser::reportUnclosed(Tok Kind, const Token &Open) {
  return reportMissing(Kind).note(Open.Range, diag::ToMatch, Open);
}

const Expr *Parser::reportMissingExpression() {
  reportMissing(Construct::Expression);
  return make<ErrorExpr>(Previous.Range.End);
}

const Type *Parser::reportMissingType() {
  reportMissing(Construct::Type);
  return make<ErrorType>(Previous.Range.End);
}

Name Parser::reportMissingName() {
  static constexpr TokenSet AfterName = {Tok::Semicolon, Tok::Comma,     Tok::Equal,
                                         Tok::Colon,     Tok::Tilde,     Tok::RightParen,
                                         Tok::LeftParen, Tok::LeftBrace, Tok::EndOfFile};
  if (isKeyword(Current.Kind) && !startsLine() && AfterName.has(peek().Kind)) {
    reportAndRecover(Current.Range, diag::KeywordAsName, Current);
    return {{}, consume().Range};
  }
  reportMissing(Tok::Identifier);
  return {{}, getInsertionPoint()};
}

void Parser::skipToClosing(Tok Kind, const Token &Open) {
  static constexpr TokenSet Openers = {Tok::LeftParen, Tok::LeftBracket, Tok::LeftBrace};
  static constexpr TokenSet Closers = {Tok::RightParen, Tok::RightBracket, Tok::RightBrace};
  constexpr size_t MaxDistance = 100;

  reportUnclosed(Kind, Open);
  // Do not search past a "{" inside brackets, or past a ";" inside an initialiser list.
  Tok Barrier = Kind == Tok::RightBrace ? Tok::Semicolon : Tok::LeftBrace;
  unsigned Depth = 0;
  for (size_t Distance = 0; Distance < MaxDistance; ++Distance) {
    Tok Next = peek(Distance).Kind;
    if (Next == Kind && Depth == 0) {
      for (size_t Count = 0; Count <= Distance; ++Count)
        consume();
      return;
    }
    if (Next == Barrier || Next == Tok::EndOfFile || (Closers.has(Next) && Depth-- == 0))
      return;
    Depth += Openers.has(Next);
  }
}

} // namespace mincc::syntax
