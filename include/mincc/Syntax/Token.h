// The tokens of all the languages. Each lexer produces the kinds that its language has.
#pragma once

#include "mincc/Basic/Identifier.h"
#include "mincc/Basic/Source.h"

#include <array>
#include <string_view>
#include <utility>

namespace mincc::syntax {

enum class Tok : uint8_t {
#define TOKEN(Name, Spelling) Name,
#include "mincc/Syntax/Tokens.def"
};

inline constexpr size_t TokenKindCount = std::to_underlying(Tok::KwUnderscore) + 1;

constexpr bool isKeyword(Tok Kind) { return Kind >= Tok::KwAbstract; }
constexpr bool isPunctuation(Tok Kind) { return Kind >= Tok::LeftParen && !isKeyword(Kind); }

/// The text of a keyword or of punctuation, and a description of any other kind.
StringRef getSpelling(Tok Kind);

struct Token {
  Tok Kind = Tok::EndOfFile;
  /// An error was reported for this token or the text skipped before it, so a syntax error here is
  /// suppressed.
  bool FollowsError = false;
  /// An integer literal that is in range only as the operand of unary minus.
  bool NeedsMinus = false;
  SourceRange Range;
  Identifier Id; ///< The spelling of a name, keyword, operator or punctuation.
  union {
    int64_t Bits = 0;                ///< Of a number or a character, as in LiteralExpr.
    const std::u16string_view *Text; ///< Of a string.
  };

  bool is(Tok Other) const { return Kind == Other; }
};

// Format a token as a diagnostic argument.
std::string spell(Tok Kind);
std::string spell(const Token &T);

class TokenSet {
public:
  constexpr TokenSet(std::initializer_list<Tok> Members) {
    for (Tok Kind : Members)
      IsMember[std::to_underlying(Kind)] = true;
  }
  constexpr bool has(Tok Kind) const { return IsMember[std::to_underlying(Kind)]; }

private:
  std::array<bool, TokenKindCount> IsMember{};
};

} // namespace mincc::syntax
