// Parses lists of statements and declarations, resynchronising at the next item after an error.
#include "mincc/Syntax/BraceParser.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::syntax {

void BraceParser::parseItems(llvm::function_ref<bool()> AtEnd,
                             llvm::function_ref<void()> ParseItem) {
  // Of consecutive tokens that cannot start an item, only the first is reported.
  bool FollowsUnexpectedToken = false;
  while (!at(Tok::EndOfFile) && !AtEnd()) {
    SourceLoc Begin = getLoc();
    resume();
    Current.FollowsError |= FollowsUnexpectedToken;
    ParseItem();
    if (getLoc() == ForcedBlockEnd)
      break;
    FollowsUnexpectedToken = getLoc() == Begin;
    if (IsRecovering)
      skipRestOfItem(Begin);
  }
  ForcedBlockEnd = {};
  IsRecovering = false;
}

/// Skips to just after the ";" or "}" that ends the item, or to a line that looks like a new one.
void BraceParser::skipRestOfItem(SourceLoc Begin) {
  static constexpr TokenSet Continuations = {Tok::KwElse,     Tok::KwCatch, Tok::KwFinally,
                                             Tok::RightParen, Tok::Comma,   Tok::Dot};
  unsigned Depth = 0;
  for (; !at(Tok::EndOfFile); consume()) {
    if (Depth == 0 && getLoc() != Begin) {
      bool HasEnded =
          Previous.is(Tok::Semicolon) || (Previous.is(Tok::RightBrace) && !at(Tok::Semicolon)) ||
          (startsLine() && !at(Tok::LeftBrace) && getIndent(getLoc()) <= getIndent(Begin));
      if (at(Tok::RightBrace) || (HasEnded && !at(Continuations)))
        return;
    }
    if (at(Tok::LeftBrace))
      ++Depth;
    else if (at(Tok::RightBrace) && Depth > 0)
      --Depth;
  }
  // Any brace that is still open was probably skipped.
  Current.FollowsError = true;
}

void BraceParser::parseTopLevel(llvm::function_ref<void()> ParseItem) {
  parseItems([] { return false; },
             [&] {
               if (!at(Tok::RightBrace))
                 ParseItem();
               else if (hasErrors() && !Source.Context.StopsAtFirstError)
                 consume(); // Error recovery may have skipped its opening brace.
               else
                 reportAndRecover(Current.Range, diag::Unmatched, Current);
             });
}

void BraceParser::parseBraced(llvm::function_ref<void()> ParseItem) {
  if (!at(Tok::LeftBrace)) {
    parseWithoutOpeningBrace(ParseItem);
    return;
  }
  Token Open = consume();
  llvm::SaveAndRestore Innermost(InnermostBrace, Open.Range.Begin);
  parseItems([&] { return at(Tok::RightBrace); }, ParseItem);
  if (accept(Tok::RightBrace))
    ClosedBlocks.push_back({Open.Range.Begin, Previous.Range.Begin});
  else
    reportUnclosedBrace(Open);
}

/// Searches the rest of the line for the "{", or else treats the indented lines as the block.
void BraceParser::parseWithoutOpeningBrace(llvm::function_ref<void()> ParseItem) {
  reportMissing(Tok::LeftBrace);
  unsigned Indent = getIndent(Previous.Range.Begin);
  while (!startsLine() && !at(Tok::LeftBrace) && !at(Tok::RightBrace) && !at(Tok::EndOfFile))
    if (consume().is(Tok::Semicolon))
      break;
  if (at(Tok::LeftBrace)) {
    parseBraced(ParseItem);
    return;
  }
  parseItems([&] { return at(Tok::RightBrace) || getIndent(getLoc()) <= Indent; }, ParseItem);
  if (at(Tok::RightBrace) && startsLine() && getIndent(getLoc()) == Indent)
    consume();
}

void BraceParser::reportUnclosedBrace(const Token &Open) {
  bool IsCascading = Current.FollowsError;
  Diagnostic &Diag = reportUnclosed(Tok::RightBrace, Open);
  IsRecovering = false;
  if (IsCascading)
    return;
  Current.FollowsError = true;
  const auto FirstInner = llvm::partition_point(
      ClosedBlocks, [&](SourceRange Block) { return Block.End < Open.Range.Begin; });
  for (SourceRange Block : llvm::make_range(FirstInner, ClosedBlocks.end())) {
    unsigned Indent = getIndent(Block.End);
    if (Indent < getIndent(Block.Begin) && Indent >= getIndent(Open.Range.Begin)) {
      Diag.note({Block.Begin, Block.Begin + 1}, diag::ClosedByOutdented, Tok::LeftBrace);
      return;
    }
  }
}

bool BraceParser::endBlockBeforeFunction() {
  if (startsLine() && getIndent(getLoc()) <= getIndent(InnermostBrace)) {
    ForcedBlockEnd = getLoc();
    return true;
  }
  report(Current.Range, diag::NestedFunction);
  return false;
}

const BlockStmt *BraceParser::parseBlock() {
  DepthGuard Level(*this);
  SourceLoc Begin = getLoc();
  StmtList Body;
  parseBraced([&] { parseBlockItem(Body); });
  return make<BlockStmt>(Begin, Nodes.copy(Body));
}

} // namespace mincc::syntax
