// The fuzz target's handling of one input.
#pragma once

#include "mincc/Frontend/Language.h"

namespace mincc::fuzz {

/// Parses and checks \p Text, prints its diagnostics to a null stream, and generates IR if it is
/// valid. Aborts if the IR is invalid, or if the program is rejected without an error.
void compile(const Language &Lang, StringRef Text);

/// A token whose text points into the input.
struct Lexeme {
  syntax::Tok Kind;
  StringRef Text;
};

/// Returns the tokens of \p Text, without comments and the end-of-file token.
std::vector<Lexeme> tokenize(const Language &Lang, StringRef Text);

} // namespace mincc::fuzz
