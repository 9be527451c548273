// minim's tokens.
#pragma once

#include "mincc/Syntax/Lexer.h"

namespace mincc::minim {

class Lexer final : public syntax::Lexer {
public:
  Lexer(const SourceFile &File, const syntax::ParseContext &Context);

private:
  syntax::Tok lexSpecial(syntax::Token &T) override;
  syntax::Tok lexSlash(syntax::Token &T);
  syntax::Tok lexString(syntax::Token &T);
};

} // namespace mincc::minim
