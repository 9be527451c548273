// Implementation limits. Each is far above hand-written programs, and bounds the stack depth or
// running time of some phase. docs/limits.md explains them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mincc {

/// The total size in bytes of the source files of one compilation.
inline constexpr size_t MaxSourceSize = size_t{64} << 20;
/// Per file. Bounds the memory that diagnostics take when the input is not source code.
inline constexpr unsigned MaxSyntaxErrors = 100'000;
/// The nesting depth of brackets, statements and types.
inline constexpr unsigned MaxNesting = 5'000;
/// The length of a chain such as `a + b + c`, `a.b.c` or `else if`, which also forms a deep tree.
inline constexpr unsigned MaxChainLength = 200'000;
/// At eight bytes a scalar this is 1 GiB, which both targets can address.
inline constexpr uint64_t MaxScalarsInType = uint64_t{1} << 27;
/// For Type::Depth, whether the type is explicit, built from named types or inferred.
inline constexpr unsigned MaxTypeDepth = 1'000;
/// The length of a chain of superclasses and superinterfaces.
inline constexpr unsigned MaxInheritanceDepth = 1'000;
/// The number of pattern variables that one condition introduces.
inline constexpr unsigned MaxPatternVariables = 1'000;

} // namespace mincc
