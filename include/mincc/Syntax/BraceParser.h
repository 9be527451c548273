// The parser base class for languages with C's braces and semicolons: blocks, common statements,
// and resynchronisation at the next statement after a syntax error.
#pragma once

#include "mincc/Syntax/Parser.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace mincc::syntax {

using StmtList = SmallVector<const Stmt *, 8>;

class BraceParser : public Parser {
protected:
  using Parser::Parser;

  /// Parses the body of an `if` or a loop.
  virtual const Stmt *parseStatement() = 0;
  /// Parses one statement or declaration, and appends its nodes to \p Body.
  virtual void parseBlockItem(StmtList &Body) = 0;

  /// Calls \p ParseItem up to the end of the file.
  void parseTopLevel(llvm::function_ref<void()> ParseItem);
  /// "{" { item } "}"
  void parseBraced(llvm::function_ref<void()> ParseItem);
  const BlockStmt *parseBlock();

  /// Expects the ";" that ends a statement or declaration. If it is missing at the end of a line,
  /// the parser does not enter panic mode.
  void expectSemicolon() {
    if (!accept(Tok::Semicolon))
      reportMissingSemicolon();
  }
  /// Expects the ";" after \p Value. Returns \p Value, or an Error node in panic mode.
  const Expr *finishStatement(const Expr *Value);
  const Stmt *makeExprStmt(const Expr *Value);

  List<Expr> parseArguments();
  const Expr *parseCall(const Expr *Callee);
  /// "(" expression ")"
  const Expr *parseCondition();
  const Stmt *parseEmptyStatement();
  const Stmt *parseIf();
  const Stmt *parseWhile();
  const Stmt *parseDoWhile();
  const Stmt *parseReturn();

  /// A `for` after its initialiser: ";" [ expression ] ";" steps ")" statement
  const Stmt *parseRestOfFor(SourceLoc Begin, const Token &Open, List<Stmt> Init,
                             llvm::function_ref<List<Stmt>()> ParseSteps);

  /// In a language whose assignments are only statements: "=" expression, "++" or "--".
  const Expr *parseUpdate(const Expr *Target);
  /// Reports that the current token cannot start a statement.
  const Stmt *reportMissingStatement();
  /// Called at a function header inside a block. If the indentation suggests a missing "}", ends
  /// the block and returns true. Otherwise the caller parses the function and discards it.
  bool endBlockBeforeFunction();

private:
  void parseItems(llvm::function_ref<bool()> AtEnd, llvm::function_ref<void()> ParseItem);
  void parseWithoutOpeningBrace(llvm::function_ref<void()> ParseItem);
  void reportUnclosedBrace(const Token &Open);
  void reportMissingSemicolon();
  void skipRestOfItem(SourceLoc Begin);

  SourceLoc InnermostBrace; ///< Invalid at the top level.
  SourceLoc ForcedBlockEnd;
  /// The brace pairs parsed so far, innermost first, for locating the likely unclosed brace.
  std::vector<SourceRange> ClosedBlocks;
};

} // namespace mincc::syntax
