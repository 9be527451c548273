// The diagnostics of SimpleJava's lexer and parser.
#pragma once

#include "mincc/Syntax/Diagnostics.h"

namespace mincc::simplejava::diag {

using namespace syntax::diag;
using syntax::Token;

MINCC_ERROR(NoStringLiterals, "SimpleJava has no string or character literals");
MINCC_ERROR(NoFloatLiterals, "SimpleJava has no floating-point literals");
MINCC_ERROR(NoRemainder, "SimpleJava has no '%' operator; write 'a - a / b * b'");
MINCC_ERROR(JavaOnly, "SimpleJava has no {0}", Token);

MINCC_ERROR(BracketsAfterType, "array brackets must follow the variable name, as in 'int a[]'");
MINCC_ERROR(
    SizeInDeclaration,
    "an array declaration cannot specify a length; use 'new', as in 'int a[] = new int[10]'");
MINCC_ERROR(ArrayResult, "a function cannot return an array; put it in a class");
MINCC_ERROR(SecondSize, "'new' takes only one array length; leave these brackets empty and "
                        "allocate each row separately");
MINCC_ERROR(GlobalVariable, "SimpleJava has no global variables");
MINCC_ERROR(FieldInitializer, "a field cannot have an initializer; assign it in a function");
MINCC_ERROR(LateClass, "classes must come before all functions");
MINCC_NOTE(FirstFunction, "the first function is here");
MINCC_ERROR(SemicolonAfterClass, "extraneous ';' after a class");
MINCC_ERROR(ClassModifier, "only the members of a class can be {0}", Token);
MINCC_ERROR(MissingReturnType, "missing return type; write a type or 'void'");
MINCC_ERROR(SelectionNeedsName, "{0} applies only to a variable; assign this value to one first",
            Token);
MINCC_NOTE(AssignmentIsStatement, "'=' forms an assignment statement; use '==' to compare");

} // namespace mincc::simplejava::diag
