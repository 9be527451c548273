// Triangle's tokens.
#pragma once

#include "mincc/Syntax/Lexer.h"

namespace mincc::triangle {

class Lexer final : public syntax::Lexer {
public:
  Lexer(const SourceFile &File, const syntax::ParseContext &Context);

private:
  syntax::Tok lexSpecial(syntax::Token &T) override;
  syntax::Tok lexBlockComment();
  syntax::Tok lexCharacter(syntax::Token &T);
};

} // namespace mincc::triangle
