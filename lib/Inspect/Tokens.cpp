// Lists the tokens and comments of each file.
#include "Views.h"

namespace mincc::inspect {

using syntax::Tok;

static StringRef getCategory(Tok Kind) {
  if (isKeyword(Kind))
    return "keyword";
  if (isPunctuation(Kind))
    return "symbol";
  if (Kind == Tok::Identifier)
    return "identifier";
  // The other kinds' spellings start with an article, as in "an integer".
  return getSpelling(Kind).split(' ').second;
}

Style getStyle(Tok Kind) {
  if (isKeyword(Kind))
    return Style::Keyword;
  if (Kind == Tok::Comment)
    return Style::Muted;
  if (Kind == Tok::Invalid || Kind == Tok::BadLiteral)
    return Style::Error;
  return Kind >= Tok::Integer && Kind <= Tok::String ? Style::Literal : Style::Plain;
}

Listing listTokens(const CheckedProgram &Program) {
  return listEachFile(Program, [&](Listing &Out, const SourceFile &File, auto &Context) {
    constexpr size_t CategoryWidth = 17;
    for (const syntax::Token &Token : Program.Lang.Tokenize(File, Context)) {
      if (Token.is(Tok::EndOfFile))
        continue;
      std::string Category = getCategory(Token.Kind).str();
      Category.resize(std::max(Category.size(), CategoryWidth), ' ');
      Out.addRow(0, Token.Range)
          .add(Category, Style::Muted)
          .add(escapeAndTruncate(Context.Sources.getText(Token.Range)), getStyle(Token.Kind));
    }
  });
}

} // namespace mincc::inspect
