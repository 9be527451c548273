// SimpleJava's tokens.
#pragma once

#include "mincc/Syntax/Lexer.h"

namespace mincc::simplejava {

class Lexer final : public syntax::Lexer {
public:
  Lexer(const SourceFile &File, const syntax::ParseContext &Context);

private:
  syntax::Tok lexSpecial(syntax::Token &T) override;
  syntax::Tok lexNumber(syntax::Token &T);
  syntax::Tok lexBlockComment();
};

} // namespace mincc::simplejava
