// Tests that the lexer returns each token and comment with its range in the original text.
#include "mincc/Frontend/Language.h"

#include <gtest/gtest.h>

namespace mincc {
namespace {

using Lexemes = std::vector<std::string>;

Lexemes tokenize(StringRef LanguageName, StringRef Text) {
  SourceManager Sources;
  IdentifierTable Names;
  Arena Nodes;
  DiagnosticEngine Diags;
  const SourceFile *File = Sources.add("input", llvm::MemoryBuffer::getMemBufferCopy(Text));
  Lexemes Result;
  for (const syntax::Token &T :
       findLanguageByName(LanguageName)->Tokenize(*File, {Sources, Names, Nodes, Diags}))
    Result.push_back(Sources.getText(T.Range).str());
  return Result;
}

TEST(Tokenize, TakesTheLongestToken) {
  EXPECT_EQ(tokenize("minim", "a--b<<=12ab"), (Lexemes{"a", "--", "b", "<<", "=", "12", "ab"}));
  EXPECT_EQ(tokenize("triangle", "x:=\\a/\\\\b"), (Lexemes{"x", ":=", "\\", "a", "/\\\\", "b"}));
  EXPECT_EQ(tokenize("java", "a>>>=b...1..5"), (Lexemes{"a", ">>>=", "b", "...", "1.", ".5"}));
}

TEST(Tokenize, KeepsCommentsAndInvalidText) {
  EXPECT_EQ(tokenize("minim", "a % b\r\r\n# c"), (Lexemes{"a", "% b", "#", "c"}));
  EXPECT_EQ(tokenize("simplejava", "/* /* */ */ a"), (Lexemes{"/* /* */ */", "a"}));
  EXPECT_EQ(tokenize("java", "/* /* */ a // b\rc"), (Lexemes{"/* /* */", "a", "// b", "c"}));
}

TEST(Tokenize, RangesCoverUnicodeEscapes) {
  EXPECT_EQ(tokenize("java", R"(\u0061b\u002B\u002b"\u00E9" c)"),
            (Lexemes{R"(\u0061b)", R"(\u002B\u002b)", R"("\u00E9")", "c"}));
}

} // namespace
} // namespace mincc
