// The diagnostics of Triangle's lexer and parser.
#pragma once

#include "mincc/Syntax/Diagnostics.h"

namespace mincc::triangle::diag {

using namespace syntax::diag;
using syntax::Tok;
using syntax::Token;

MINCC_ERROR(BadCharacterLiteral,
            "a character literal is exactly one ASCII character between quotes, with no escapes");
MINCC_ERROR(NoStrings, "Triangle has no string literals; write one character at a time, as in 'a'");
MINCC_WARNING(UnterminatedBlockComment, "unclosed-comment",
              "unterminated '$' comment extends to the end of the file");

MINCC_ERROR(WrongToken, "expected {0} here, not {1}", Tok, Token);
MINCC_ERROR(SemicolonBefore, "extraneous ';' before {0}", Tok);
MINCC_ERROR(ExpectedUntil, "expected 'until' before {0}", Token);
MINCC_ERROR(DeclarationWithoutLet, "a declaration must be between 'let' and 'in'");
MINCC_ERROR(CallNeedsParentheses, "a call requires parentheses, even without arguments");
MINCC_ERROR(VariableInitializer,
            "a variable declaration cannot have an initializer; use an assignment command");
MINCC_ERROR(LengthNotLiteral, "the length of an array must be an integer literal");
MINCC_ERROR(OperandNeedsParentheses, "this {0} expression requires parentheses to be an operand",
            Token);
MINCC_ERROR(SelectionNeedsName, "{0} applies only to a variable or constant; name this value first",
            Token);
MINCC_NOTE(ElseRequired, "every 'if' requires an 'else', though its command may be empty");
MINCC_NOTE(OneCommand, "{0} takes one command; put several between 'begin' and 'end'", Token);
MINCC_NOTE(CommentSyntax, "a Triangle comment starts with '!' or '#'");

} // namespace mincc::triangle::diag
