// The base class of the recursive-descent parsers: lookahead, diagnostics, error recovery, binary
// operators, and the depth limits that bound the stack use of later phases.
//
// Panic-mode recovery: after a syntax error the parser builds Error nodes and suppresses
// diagnostics until it resynchronises at the next statement or declaration (`resume()`).
#pragma once

#include "mincc/Syntax/Lexer.h"
#include "mincc/Syntax/Tree.h"

#include <optional>
#include <utility>

namespace mincc::syntax {

/// The precedence of each binary operator, from 1 up. Other tokens have zero.
class PrecedenceTable {
public:
  /// \p Levels is in order of increasing precedence.
  constexpr PrecedenceTable(std::initializer_list<std::initializer_list<Tok>> Levels) {
    uint8_t Level = 0;
    for (const auto &Operators : Levels) {
      ++Level;
      for (Tok Kind : Operators)
        LevelOf[std::to_underlying(Kind)] = Level;
    }
  }
  constexpr unsigned operator[](Tok Kind) const { return LevelOf[std::to_underlying(Kind)]; }

private:
  std::array<uint8_t, TokenKindCount> LevelOf{};
};

class Parser {
public:
  Parser(const Parser &) = delete;
  Parser &operator=(const Parser &) = delete;
  virtual ~Parser() = default;

  const Unit *parse();

protected:
  Parser(Lexer &Source, const PrecedenceTable &Precedence);

  /// Parses up to the end of the file.
  virtual void parseFile(Unit &Result) = 0;
  virtual const Expr *parseExpression() = 0;
  /// Parses an operand of a binary operator.
  virtual const Expr *parseOperand() = 0;
  /// Parses the current binary operator and its right operand.
  virtual const Expr *parseInfix(const Expr *Left);
  /// Adds a note to an error about the current token, if it matches a common typo.
  virtual void addHint(Diagnostic & /*Diag*/) {}

  //===--- Tokens ---===//

  bool at(Tok Kind) const { return Current.is(Kind); }
  bool at(const TokenSet &Kinds) const { return Kinds.has(Current.Kind); }
  /// Tests for a contextual keyword.
  bool at(Identifier Id) const { return Current.Id == Id; }
  SourceLoc getLoc() const { return Current.Range.Begin; }

  /// Returns the token \p Distance after the current one. A longer lookahead invalidates the
  /// result.
  const Token &peek(size_t Distance = 1) {
    if (Distance == 0)
      return Current;
    while (LookaheadIndex + Distance > Lookahead.size())
      fillLookahead();
    return Lookahead[LookaheadIndex + Distance - 1];
  }

  /// Given a "(" at \p Distance, returns the distance just past its matching ")", or that of an
  /// earlier ";".
  size_t skipParentheses(size_t Distance);

  /// Discards the lookahead, and makes the token at \p Loc the current one.
  void seek(SourceLoc Loc);

  /// Advances by one token. Returns the consumed token, which the next call overwrites.
  const Token &consume() {
    recordNameIfRecovering(Current.Id);
    Previous = Current;
    Current = peek();
    ++LookaheadIndex;
    return Previous;
  }
  Name consumeName() {
    consume();
    return {Previous.Id, Previous.Range};
  }
  template <typename Matcher>
  bool accept(const Matcher &Expected) {
    if (!at(Expected))
      return false;
    consume();
    return true;
  }
  bool expect(Tok Kind) {
    if (accept(Kind))
      return true;
    reportMissing(Kind);
    return false;
  }
  /// Returns an empty name after an error.
  Name expectName() { return at(Tok::Identifier) ? consumeName() : reportMissingName(); }
  /// Expects the bracket that matches \p Open. After an error, skips past it if it is nearby.
  void expectClosing(Tok Kind, const Token &Open) {
    if (!accept(Kind))
      skipToClosing(Kind, Open);
  }

  //===--- Productions ---===//

  /// Precedence climbing: parses left-associative operators of at least \p MinPrecedence.
  const Expr *parseBinary(unsigned MinPrecedence = 1);
  /// "(" expression ")"
  const Expr *parseParenthesized();
  /// Parses the current token as a literal of kind \p Kind.
  const Expr *parseLiteral(LiteralKind Kind);
  const Expr *parseNameExpr();
  /// "." name
  const Expr *parseMember(const Expr *Base);
  /// "[" expression "]"
  const Expr *parseIndex(const Expr *Base);
  const NamedType *parseTypeName();

  /// item { "," item }
  template <typename ParseFn>
  ArrayRef<std::invoke_result_t<ParseFn>> parseCommaList(ParseFn ParseItem) {
    SmallVector<std::invoke_result_t<ParseFn>, 8> Items;
    do
      Items.push_back(ParseItem());
    while (accept(Tok::Comma));
    return Nodes.copy(Items);
  }

  /// "(" [ item { "," item } ] ")"
  template <typename ParseFn>
  auto parseParenList(ParseFn ParseItem) {
    ArrayRef<std::invoke_result_t<ParseFn>> Items;
    Token Open = Current;
    if (!expect(Tok::LeftParen))
      return Items;
    if (!at(Tok::RightParen))
      Items = parseCommaList(ParseItem);
    expectClosing(Tok::RightParen, Open);
    return Items;
  }

  //===--- Nodes ---===//

  SourceRange rangeFrom(SourceLoc Begin) const {
    return {Begin, std::max(Begin, Previous.Range.End)};
  }
  /// Creates a node whose range extends from \p Begin to the last token consumed.
  template <typename T, typename... Args>
  T *make(SourceLoc Begin, Args &&...Members) {
    return syntax::make<T>(Nodes, rangeFrom(Begin), std::forward<Args>(Members)...);
  }
  /// Returns \p E, or an Error node in panic mode, where \p E may be incomplete and checking it
  /// would cause cascading errors.
  const Expr *errorIfRecovering(const Expr *E) {
    return IsRecovering ? make<ErrorExpr>(E->Range.Begin) : E;
  }

  //===--- Errors ---===//

  /// Reports a recoverable syntax error, after which parsing continues normally.
  template <typename... Args>
  Diagnostic &report(SourceRange Range, const TypedDiagnosticKind<Args...> &Kind,
                     const std::type_identity_t<Args> &...Values) {
    if (!shouldReport())
      return Suppressed.emplace(Range, Kind, Values...);
    return Diags.report(Range, Kind, Values...);
  }
  /// Reports a syntax error at the current token and enters panic mode.
  template <typename... Args>
  Diagnostic &reportAndRecover(SourceRange Range, const TypedDiagnosticKind<Args...> &Kind,
                               const std::type_identity_t<Args> &...Values) {
    bool IsCascading = Current.FollowsError || getLoc() == LastErrorLoc;
    IsRecovering |= IsCascading;
    Diagnostic &Diag = report(Range, Kind, Values...);
    IsRecovering = true;
    LastErrorLoc = getLoc();
    recordNameIfRecovering(Previous.Id);
    return Diag;
  }

  // These report a missing token or construct. If the current token is on a later line, the error
  // is located after the previous token, with a note at the current one.
  Diagnostic &reportMissing(Tok Kind);
  Diagnostic &reportMissing(Construct Expected);
  /// Reports that the current token cannot start \p Expected.
  Diagnostic &reportUnexpected(Construct Expected);
  /// Adds a note at a bracket \p Open that the current token should have closed.
  Diagnostic &reportUnclosed(Tok Kind, const Token &Open);
  const Expr *reportMissingExpression();
  const Type *reportMissingType();

  /// Leaves panic mode at the start of a statement or declaration.
  void resume() {
    IsRecovering = false;
    ItemStart = Current;
  }
  /// In panic mode, records \p Id in Unit::NamesInSkippedTokens, so that Sema suppresses errors
  /// about it.
  void recordNameIfRecovering(Identifier Id) {
    if (IsRecovering && Id)
      Parsed.NamesInSkippedTokens.insert(Id);
  }
  /// Returns true if the parser has found an error. Excludes errors of the lexer, which runs ahead.
  bool hasErrors() const { return ErrorCount != 0; }

  // Line breaks and indentation, which only error recovery uses.
  bool startsLine() const;
  unsigned getIndent(SourceLoc Loc) const;
  SourceRange getInsertionPoint() const { return {Previous.Range.End, Previous.Range.End}; }

  //===--- Limits ---===//

  /// Counts one level of recursion for its lifetime. Exceeding the limit skips the rest of the
  /// file, so that every parsing function returns.
  class DepthGuard {
  public:
    /// A Link is one element of a right-recursive chain, such as `else if`.
    enum Kind : uint8_t { Level, Link };

    explicit DepthGuard(Parser &P, Kind Step = Level)
        : P(P), Count(Step == Level ? P.Levels : P.Links),
          OuterChainLength(std::exchange(P.ChainLength, 0)) {
      if (++Count > (Step == Level ? MaxNesting : MaxChainLength))
        P.reportLimit(Step);
    }
    DepthGuard(const DepthGuard &) = delete;
    DepthGuard &operator=(const DepthGuard &) = delete;
    ~DepthGuard() {
      --Count;
      P.ChainLength = std::max(P.ChainLength, OuterChainLength);
    }

  private:
    Parser &P;
    unsigned &Count;
    unsigned OuterChainLength;
  };

  /// Counts one element of a left-recursive chain, which a loop parses.
  void extendChain() {
    if (++ChainLength > MaxChainLength)
      reportLimit(DepthGuard::Link);
  }

  Lexer &Source;
  Arena &Nodes;
  IdentifierTable &Names;
  const PrecedenceTable &Precedence;
  Token Current, Previous;
  bool IsRecovering = false;
  unsigned ErrorCount = 0; ///< Includes suppressed errors.
  /// The lexer works in batches, which keeps its loop hot and the tokens in the cache.
  size_t TokensPerBatch = 128;

private:
  void fillLookahead();
  bool shouldReport();
  void abortParsing();
  void reportLimit(DepthGuard::Kind Step);
  Name reportMissingName();
  void skipToClosing(Tok Kind, const Token &Open);
  SourceRange getMissingRange() const;
  Diagnostic &addNotes(Diagnostic &Diag);

  DiagnosticEngine &Diags;
  Unit &Parsed = *Nodes.make<Unit>();
  SmallVector<Token, 0> Lookahead;
  size_t LookaheadIndex = 0;

  Token ItemStart;
  SourceLoc LastErrorLoc;
  bool IsAborted = false;
  std::optional<Diagnostic> Suppressed; ///< Absorbs the notes of a suppressed diagnostic.

  unsigned Levels = 0, Links = 0;
  unsigned ChainLength = 0; ///< Of the longest chain within the innermost DepthGuard.
};

} // namespace mincc::syntax
