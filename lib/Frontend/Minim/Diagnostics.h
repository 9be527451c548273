// The diagnostics of minim's lexer and parser.
#pragma once

#include "mincc/Syntax/Diagnostics.h"

namespace mincc::minim::diag {

using namespace syntax::diag;

MINCC_ERROR(ForeignComment, "a minim comment starts with '//*' or '%', and ends with its line");
MINCC_ERROR(UnterminatedBadString, "unterminated string literal with an unknown escape sequence");
MINCC_ERROR(
    BadString,
    "unknown escape sequence in string literal; minim has only \\n, \\t, \\', \\\", \\? and \\\\");
MINCC_WARNING(IntegerClamped, "large-integer", "integer literal is too large and is clamped to {0}",
              int64_t);

MINCC_ERROR(ElseIf, "minim has no 'else if'; write 'else {{ if ... }'");
MINCC_ERROR(LateDeclaration, "declarations must come before the first statement of their block");
MINCC_NOTE(FirstStatement, "the first statement is here");
MINCC_ERROR(Initializer,
            "a minim declaration cannot have an initializer; use an assignment statement");
MINCC_ERROR(LocalStruct, "a struct can be defined only at the top level");
MINCC_ERROR(EmptyStruct, "a struct must have at least one field");
MINCC_ERROR(StructInSignature, "a struct cannot be a parameter type or a return type");
MINCC_ERROR(ChainedComparison, "comparisons cannot be chained; join them with '&&'");
MINCC_ERROR(MinusOperand, "the operand of unary '-' requires parentheses here");
MINCC_ERROR(OneOperand, "{0} takes one operand; write a statement for each", syntax::Token);
MINCC_NOTE(PercentIsComment, "'%' starts a comment; minim has no remainder operator");

} // namespace mincc::minim::diag
