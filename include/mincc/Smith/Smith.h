// Random test programs: generation, evaluation, error injection, printing and reduction.
#pragma once

#include "mincc/Smith/Program.h"

namespace mincc::smith {

/// Returns a well-typed, terminating program that relies only on the guarantees of \p Rules. The
/// result is deterministic, and its length is proportional to \p Size.
Program generate(const Dialect &Rules, uint64_t Seed, unsigned Size);

enum class Termination : uint8_t {
  Normal,
  Failed,  ///< A run-time check failed in a statement marked MayFail.
  Invalid, ///< It exceeded a resource limit, or its behaviour is undefined in the dialect.
};

struct Behavior {
  Termination End = Termination::Normal;
  std::string Input, Output;
  const Node *InvalidNode = nullptr; ///< The value or statement that made it Invalid, if any.
};

Behavior evaluate(const Program &P);

enum class ErrorKinds : uint8_t { Names, Types, Both };

/// Injects \p Count compile errors, each on a separate line. \p P can no longer be evaluated.
void injectErrors(Program &P, uint64_t Seed, unsigned Count, ErrorKinds Kinds);

struct Listing {
  std::string Source;
  std::vector<unsigned> ErrorLines;
};

Listing print(const Program &P);

/// Reduces \p P while \p StillFails returns true, which is called only on valid programs (apart
/// from injected errors). Returns early once \p ShouldStop returns true.
void reduce(Program &P, llvm::function_ref<bool(const Program &)> StillFails,
            llvm::function_ref<bool()> ShouldStop);

} // namespace mincc::smith
