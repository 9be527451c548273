// textDocument/completion. Inserts a placeholder identifier at the cursor in a copy of the
// workspace, and has the checker list the declarations that are visible there.
#include "DeclKinds.h"
#include "Features.h"
#include "SyntaxQueries.h"

#include "mincc/Sema/DeclPrinter.h"

#include "llvm/ADT/Sequence.h"

namespace mincc::lsp {

using syntax::Tok;

/// An identifier in every language, which no program is likely to declare.
constexpr llvm::StringLiteral Placeholder = "mincccompletionplaceholder";

/// Returns the possibly empty range of the word at \p Cursor, or nullopt in a comment or literal.
static std::optional<SourceRange> findWord(ArrayRef<Lexeme> Lexemes, SourceLoc Cursor) {
  for (auto [Kind, Range] : Lexemes) {
    if (Cursor < Range.Begin || Range.End < Cursor || isPunctuation(Kind) || Kind == Tok::Operator)
      continue;
    if (Kind == Tok::Identifier || (isKeyword(Kind) && Cursor != Range.Begin))
      return Range;
    if (Cursor != Range.Begin)
      return std::nullopt;
  }
  return SourceRange{Cursor, Cursor};
}

/// Returns the tokens of the cursor's line, extended both ways to a semicolon or brace, since a
/// statement may span lines.
static ArrayRef<Lexeme> findStatementTokens(const SourceFile &File, ArrayRef<Lexeme> Lexemes,
                                            SourceLoc Cursor) {
  StringRef Line = File.getLine(File.getLineAndColumn(Cursor).Line);
  auto FindFrom = [&](const char *Pointer) {
    return llvm::partition_point(Lexemes,
                                 [&](Lexeme L) { return L.Range.Begin < File.getLoc(Pointer); });
  };
  auto IsBoundary = [](Lexeme L) {
    return L.Kind == Tok::Semicolon || L.Kind == Tok::LeftBrace || L.Kind == Tok::RightBrace;
  };
  const Lexeme *First = FindFrom(Line.begin());
  while (First != Lexemes.begin() && !IsBoundary(First[-1]))
    --First;
  return {First, std::find_if(FindFrom(Line.end()), Lexemes.end(), IsBoundary)};
}

/// Returns the closing brackets for those that \p Tokens opens before \p Cursor and does not close.
static std::string getMissingClosers(ArrayRef<Lexeme> Tokens, SourceLoc Cursor) {
  constexpr StringRef Openers = "([{", Closers = ")]}";
  std::string Missing;
  unsigned OpenedLater = 0;
  for (auto [Kind, Range] : Tokens) {
    if (!isPunctuation(Kind))
      continue;
    StringRef Spelling = getSpelling(Kind);
    size_t BracketIndex = Openers.find(Spelling);
    if (BracketIndex != StringRef::npos && Range.Begin < Cursor)
      Missing.insert(0, 1, Closers[BracketIndex]);
    else if (BracketIndex != StringRef::npos)
      ++OpenedLater;
    else if (OpenedLater != 0 && Closers.contains(Spelling))
      --OpenedLater;
    else if (Missing.starts_with(Spelling))
      Missing.erase(0, 1);
  }
  return Missing;
}

/// Returns the suffixes to try after the placeholder until it reaches the checker. The parser's
/// error recovery discards an incomplete construct such as `p.` or `if (f(x`.
static std::vector<std::string> listSuffixes(const std::string &Brackets) {
  std::vector<std::string> Suffixes = {""};
  for (const char *Last :
       {";", "();", " = 0;", " := 0;", " x;", " {}", " then 0 else 0", " else 0", " end"})
    Suffixes.push_back(Brackets + Last);
  // Suffixes that go inside the brackets, whether or not the editor has closed them.
  for (const char *Inner : {"()", " : 0"})
    llvm::append_values(Suffixes, Inner, Inner + Brackets + ";");
  if (!Brackets.empty())
    llvm::append_values(Suffixes, "++" + Brackets + ";", " x" + Brackets + " {}",
                        ";;" + Brackets + ";");
  return Suffixes;
}

static bool followsDot(ArrayRef<Lexeme> Lexemes, SourceLoc Loc) {
  return llvm::any_of(Lexemes, [&](Lexeme L) { return L.Kind == Tok::Dot && L.Range.End == Loc; });
}

/// Returns true if the cursor is at the name of a new declaration, where completion is useless.
static bool declaresPlaceholder(const Analysis &Speculative) {
  return llvm::any_of(Speculative.Names.getEntries(), [](const SymbolIndex::Entry *Entry) {
    return Entry->Declaration->Name.str() == Placeholder;
  });
}

static void addKeywords(const Analysis &Checked, protocol::CompletionList &List) {
  SmallVector<StringRef> Words(Checked.Lang.ContextualKeywords);
  for (size_t Index : llvm::seq(syntax::TokenKindCount))
    if (StringRef Word = getSpelling(static_cast<Tok>(Index));
        Checked.Env.Context.Names.get(Word).getKeyword())
      Words.push_back(Word);
  // A keyword such as `int` is already listed, as a type.
  for (StringRef Word : Words)
    if (llvm::none_of(List.items, [&](const auto &Item) { return Item.label == Word; }))
      List.items.emplace_back(Word, protocol::CompletionItemKind::Keyword, "3" + Word.str());
}

/// Sorts the user's declarations first, and the root class's methods last.
static std::string getSortKey(const Analysis &Checked, const Decl *D) {
  const ClassDecl *Class = isa<ClassDecl>(D) ? cast<ClassDecl>(D) : D->Class;
  bool IsUserDecl = D->Range.isValid() && !(Class && Class->IsLibrary);
  bool IsRootClassMember = Checked.Env.Finder && D->Class && !D->Class->Super;
  return (IsUserDecl ? "0" : IsRootClassMember ? "2" : "1") + D->Name.str().str();
}

static protocol::CompletionList makeList(const Analysis &Checked,
                                         const CompletionRequest &Request) {
  protocol::CompletionList List;
  for (const Decl *D : Request.Candidates)
    List.items.emplace_back(D->Name.str(), classifyDecl(D).CompletionKind, getSortKey(Checked, D))
        .detail = isa<ClassDecl>(D) ? describeKind(D, Checked.Env) : describeType(D, Checked.Env);
  if (Request.Kind != CompletionKind::Member)
    addKeywords(Checked, List);
  std::ranges::sort(List.items, {},
                    [](const auto &Item) { return std::tie(Item.sortText, Item.detail); });
  return List;
}

static protocol::CompletionList findCompletions(const Analysis &Checked, Position Pos) {
  const SourceFile &File = Checked.getFile();
  std::vector<Lexeme> Lexemes = listLexemes(Checked.Lang, File);
  std::optional<SourceRange> Word = findWord(Lexemes, Checked.getLoc(Pos));
  if (!Word)
    return {};
  StringRef Before = File.getText().take_front(File.getOffset(Word->Begin));
  StringRef After = File.getText().drop_front(File.getOffset(Word->End));

  Workspace Edited = Checked.Files;
  for (const std::string &Suffix : listSuffixes(
           getMissingClosers(findStatementTokens(File, Lexemes, Word->Begin), Word->Begin))) {
    // The space separates the placeholder from a token that starts at the cursor.
    Edited.Documents[File.getPath().str()].Text =
        (Before + Placeholder + Suffix + " " + After).str();
    CompletionRequest Request{Placeholder};
    std::unique_ptr<Analysis> Speculative =
        checkProgram(Edited, Checked.Lang, File.getPath(), &Request);
    if (Request.Kind != CompletionKind::None)
      return makeList(*Speculative, Request);
    if (declaresPlaceholder(*Speculative))
      return {};
  }
  return followsDot(Lexemes, Word->Begin) ? protocol::CompletionList() : makeList(Checked, {});
}

protocol::CompletionList getCompletions(const Analysis &Checked, Position Pos,
                                        const Capabilities &Client) {
  protocol::CompletionList List = findCompletions(Checked, Pos);
  for (protocol::CompletionItem &Item : List.items)
    Item.kind = Client.adjustKind(Item.kind);
  return List;
}

} // namespace mincc::lsp
