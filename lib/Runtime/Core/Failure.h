// Ends a program whose run-time check has failed.
#pragma once

#include "mincc/Runtime/ABI.h"

namespace mincc::runtime {

inline constexpr abi::GlobalLineNumber NoLine = 0;

/// Flushes standard output, prints `file:line: error: ` and the message, and exits with status 1.
[[noreturn, gnu::cold, gnu::format(printf, 2, 3)]] void fail(abi::GlobalLineNumber Line,
                                                             const char *Format, ...);

} // namespace mincc::runtime

extern "C" {
/// Set before each call of a routine that can fail and has no line-number parameter.
extern mincc::abi::GlobalLineNumber mincc_call_site;
}
