// The diagnostics that all lexers and parsers share.
#pragma once

#include "mincc/Basic/Diagnostic.h"
#include "mincc/Syntax/Token.h"
#include "mincc/Syntax/Unicode.h"

namespace mincc::syntax {

/// A syntactic construct that a parser can expect.
enum class Construct : uint8_t {
  Command,
  Declaration,
  Expression,
  Member,
  Parameter,
  Statement,
  Type
};
std::string spell(Construct Expected);

namespace diag {

// Characters
MINCC_ERROR(FileIsUTF16, "this file is encoded as UTF-16; save it as UTF-8");
MINCC_ERROR(InvalidUTF8, "this text is not valid UTF-8; save the file as UTF-8");
MINCC_ERROR(UnexpectedCharacter, "unexpected character {0}", CodePoint);
MINCC_ERROR(UnicodeWhitespace, "{0} is a non-breaking or invisible space; use an ASCII space",
            CodePoint);
MINCC_ERROR(CurlyQuote, "curly quote {0} cannot start a literal; use a straight quote", CodePoint);
MINCC_ERROR(Homoglyph, "{0} looks like {1} but is a different character", CodePoint, CodePoint);
MINCC_ERROR(CharacterInName, "an identifier cannot contain {0}", CodePoint);

// Tokens
MINCC_ERROR(UnterminatedComment, "unterminated comment");
MINCC_NOTE(FileEndsHere, "the file ends here");
MINCC_ERROR(UnterminatedString,
            "unterminated string literal; expected '\"' before the end of the line");
MINCC_ERROR(UnknownEscape, "unknown escape sequence; write '\\\\' for a backslash");
MINCC_ERROR(IntegerTooLarge, "integer literal is too large; the maximum is {0}", int64_t);

// Grammar
MINCC_ERROR(SyntaxError, "syntax error");
MINCC_ERROR(ExpectedToken, "expected {0} before {1}", Tok, Token);
MINCC_ERROR(ExpectedConstruct, "expected {0}, found {1}", Construct, Token);
MINCC_NOTE(OffendingToken, "found {0} here", Token);
MINCC_NOTE(ToMatch, "to match this {0}", Token);
MINCC_NOTE(ClosedByOutdented,
           "this {0} may be the unclosed one: its matching bracket is indented less", Tok);
MINCC_NOTE(KeywordCase, "keywords are in lower case; did you mean {0}?", Identifier);
MINCC_ERROR(KeywordAsName, "{0} is a keyword and cannot be used as an identifier", Token);
MINCC_ERROR(Unmatched, "unmatched {0}", Token);
MINCC_ERROR(ElseWithoutIf, "'else' without a matching 'if'");
MINCC_ERROR(NestedFunction, "a function cannot be declared inside another function");
MINCC_ERROR(NotAStatement, "this expression is not a statement");
MINCC_ERROR(NoCompoundAssignment, "there is no '{0}=' operator; write 'x = x {0} y'", StringRef);
MINCC_ERROR(PrefixUpdate, "{0} is a postfix operator; write it after the variable", Token);
MINCC_NOTE(UpdateIsStatement, "{0} forms a statement, and cannot be part of an expression", Token);
MINCC_ERROR(OneVariableEach, "each variable requires a separate declaration");

// Limits
MINCC_ERROR(NestedTooDeeply, "nesting depth exceeds {0}, which is mincc's limit", int64_t);
MINCC_ERROR(ChainTooLong,
            "chain of operators or clauses is longer than {0}, which is mincc's limit", int64_t);
MINCC_ERROR(TooManyErrors, "this file has more than {0} syntax errors, so the rest is not parsed",
            int64_t);

} // namespace diag
} // namespace mincc::syntax
