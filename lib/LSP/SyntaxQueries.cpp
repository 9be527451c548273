// Lexes or parses a single file in a temporary context.
#include "SyntaxQueries.h"

namespace mincc::lsp {
namespace {

/// Owns the output of a lexer or parser for the duration of one query.
struct TemporaryContext {
  SourceManager Sources;
  IdentifierTable Identifiers;
  Arena Nodes;
  DiagnosticEngine Diags;
  syntax::ParseContext Parsing{Sources, Identifiers, Nodes, Diags};
};

} // namespace

std::vector<Lexeme> listLexemes(const Language &Lang, const SourceFile &File) {
  TemporaryContext Temporary;
  std::vector<Lexeme> Lexemes;
  for (const syntax::Token &Token : Lang.Tokenize(File, Temporary.Parsing))
    if (!Token.is(syntax::Tok::EndOfFile))
      Lexemes.push_back({Token.Kind, Token.Range});
  return Lexemes;
}

SmallVector<StringRef> findClasses(const Workspace &Files, const Language &Lang, StringRef Path,
                                   const llvm::StringSet<> &Expected) {
  TemporaryContext Temporary;
  SmallVector<StringRef> Classes;
  const SourceFile *File = Temporary.Sources.add(Path.str(), Files.read(Path));
  auto IsMentioned = [&](StringRef Name) { return File->getText().contains(Name); };
  if (!File || llvm::none_of(Expected.keys(), IsMentioned))
    return Classes;
  for (const syntax::Stmt *S : Lang.Parse(*File, Temporary.Parsing)->Declarations)
    if (const auto *Class = dyn_cast<syntax::ClassDecl>(S))
      if (auto Name = Expected.find(Class->Name.Id.str()); Name != Expected.end())
        Classes.push_back(Name->getKey());
  return Classes;
}

} // namespace mincc::lsp
