// The spellings of tokens.
#include "mincc/Syntax/Token.h"

#include "mincc/Basic/Diagnostic.h"

namespace mincc::syntax {

StringRef getSpelling(Tok Kind) {
  static constexpr std::array<llvm::StringLiteral, TokenKindCount> Spellings = {
#define TOKEN(Name, Spelling) llvm::StringLiteral(Spelling),
#include "mincc/Syntax/Tokens.def"
  };
  return Spellings[std::to_underlying(Kind)];
}

std::string spell(Tok Kind) {
  std::string Text = getSpelling(Kind).str();
  return isKeyword(Kind) || isPunctuation(Kind) ? "'" + Text + "'" : Text;
}

std::string spell(const Token &T) { return T.Id ? mincc::spell(T.Id) : spell(T.Kind); }

} // namespace mincc::syntax
