// Token lookahead, and the productions that all languages share.
#include "mincc/Syntax/Parser.h"

#include "mincc/Basic/CrashLocationScope.h"

#include <set>

namespace mincc::syntax {

Parser::Parser(Lexer &Source, const PrecedenceTable &Precedence)
    : Source(Source), Nodes(Source.Context.Nodes), Names(Source.Context.Names),
      Precedence(Precedence), Diags(Source.Context.Diags) {
  Previous.Range = {Source.File.getStart(), Source.File.getStart()};
  Source.fill(Current);
}

static std::vector<SourceRange> findSyntaxErrorLines(const SourceFile &File,
                                                     ArrayRef<Diagnostic> Diagnostics) {
  std::set<unsigned> LineNumbers;
  for (const Diagnostic &Diag : Diagnostics)
    if (Diag.Kind->Level == Severity::Error && Diag.FixIts.empty() &&
        File.getStart() <= Diag.Range.Begin && Diag.Range.Begin <= File.getEnd())
      LineNumbers.insert(File.getLineAndColumn(Diag.Range.Begin).Line);
  std::vector<SourceRange> Lines;
  for (unsigned Number : LineNumbers) {
    StringRef Line = File.getLine(Number);
    Lines.push_back({File.getLoc(Line.begin()), File.getLoc(Line.end())});
  }
  return Lines;
}

const Unit *Parser::parse() {
  CrashLocationScope CrashLocation(Current.Range.Begin);
  parseFile(Parsed);
  // Discard a truncated parse: checking it would only report the unparsed declarations as missing.
  if (IsAborted || Source.hasReachedErrorLimit())
    Parsed = {.Command = Parsed.Command ? make<ErrorStmt>(getLoc()) : nullptr};
  Parsed.File = &Source.File;
  Parsed.HasErrors = Diags.getErrorCount() != Source.InitialErrorCount;
  // Without error recovery there are no inaccurate nodes.
  if (Parsed.HasErrors && !Source.Context.StopsAtFirstError)
    Parsed.SyntaxErrorLines = findSyntaxErrorLines(Source.File, Diags.getDiagnostics());
  return &Parsed;
}

void Parser::seek(SourceLoc Loc) {
  Lookahead.clear();
  LookaheadIndex = 0;
  Source.seek(Loc);
  Source.fill(Current);
}

void Parser::fillLookahead() {
  if (LookaheadIndex >= Lookahead.size() / 2)
    Lookahead.erase(Lookahead.begin(), Lookahead.begin() + std::exchange(LookaheadIndex, 0));
  Lookahead.resize(Lookahead.size() + TokensPerBatch);
  Source.fill(MutableArrayRef(Lookahead).take_back(TokensPerBatch));
}

size_t Parser::skipParentheses(size_t Distance) {
  size_t Depth = 0;
  do {
    Tok Kind = peek(Distance).Kind;
    if (Kind == Tok::EndOfFile || Kind == Tok::Semicolon)
      break;
    Depth = Depth + (Kind == Tok::LeftParen) - (Kind == Tok::RightParen);
    ++Distance;
  } while (Depth > 0);
  return Distance;
}

const Expr *Parser::parseBinary(unsigned MinPrecedence) {
  unsigned SiblingLength =
      std::exchange(ChainLength, 0); // Sibling list items do not extend a chain.
  const Expr *Left = parseOperand();
  while (Precedence[Current.Kind] >= MinPrecedence) {
    Left = parseInfix(Left);
    extendChain();
  }
  ChainLength = std::max(ChainLength, SiblingLength);
  return Left;
}

const Expr *Parser::parseInfix(const Expr *Left) {
  unsigned Level = Precedence[Current.Kind];
  Name Operator = consumeName();
  const Expr *Right = parseBinary(Level + 1);
  return make<BinaryExpr>(Left->Range.Begin, Operator, Left, Right);
}

const Expr *Parser::parseParenthesized() {
  Token Open = consume();
  const Expr *Inner = parseExpression();
  expectClosing(Tok::RightParen, Open);
  return errorIfRecovering(make<ParenExpr>(Open.Range.Begin, Inner));
}

const Expr *Parser::parseLiteral(LiteralKind Kind) {
  const Token &T = consume();
  if (Kind == LiteralKind::String)
    return make<StringExpr>(T.Range.Begin, *T.Text);
  return make<LiteralExpr>(T.Range.Begin, Kind,
                           isKeyword(T.Kind) ? int64_t{T.is(Tok::KwTrue)} : T.Bits);
}

const Expr *Parser::parseNameExpr() {
  Name Ident = expectName();
  if (!Ident.Id)
    return make<ErrorExpr>(Ident.Range.Begin);
  return make<NameExpr>(Ident.Range.Begin, Ident.Id);
}

const Expr *Parser::parseMember(const Expr *Base) {
  consume();
  Name Member = expectName();
  extendChain();
  return make<MemberExpr>(Base->Range.Begin, Base, Member);
}

const Expr *Parser::parseIndex(const Expr *Base) {
  Token Open = consume();
  const Expr *Index = parseExpression();
  expectClosing(Tok::RightBracket, Open);
  extendChain();
  return errorIfRecovering(make<IndexExpr>(Base->Range.Begin, Base, Index));
}

const NamedType *Parser::parseTypeName() {
  Name Ident = consumeName();
  return make<NamedType>(Ident.Range.Begin, Ident);
}

} // namespace mincc::syntax
