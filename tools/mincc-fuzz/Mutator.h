// Mutates a program at the token level. A byte-level mutation nearly always causes a syntax error;
// these often preserve the syntax, and so reach the checker and IR generation.
#pragma once

#include "Compile.h"

#include <random>

namespace mincc::fuzz {

class Mutator {
public:
  /// New tokens come from \p DonorText, which may be \p Text itself.
  Mutator(const Language &Lang, StringRef Text, StringRef DonorText, unsigned Seed);

  /// Returns the text after one random mutation, or nullopt if that mutation applies nowhere.
  std::optional<std::string> mutate();

private:
  /// Consecutive tokens with balanced brackets, and the kinds of the tokens at its boundaries.
  struct Fragment {
    StringRef Text;
    syntax::Tok Before, First, Last, After;
  };

  size_t pickIndex(size_t Count) { return Random() % Count; }
  Fragment pickFragment(ArrayRef<Lexeme> From);
  std::string replace(StringRef Part, const llvm::Twine &Replacement) const;

  std::optional<std::string> replaceToken();
  std::optional<std::string> replaceFragment();
  std::optional<std::string> insertFragment();
  std::optional<std::string> removeFragment();
  std::string breakSyntax();

  StringRef Text;
  std::vector<Lexeme> Tokens, Donor;
  std::mt19937 Random;
};

} // namespace mincc::fuzz
