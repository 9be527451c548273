// Errors in the command line or the environment, as opposed to errors in the program.
#pragma once

#include "mincc/Frontend/Language.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace mincc::driver {

/// The message is one line, which suggests a fix if that is not obvious.
template <typename... Args>
llvm::Error usageError(const char *Format, const Args &...Values) {
  return llvm::createStringError(llvm::formatv(Format, Values...).str());
}

inline llvm::Error makeReadError(StringRef Path, std::error_code Reason) {
  return usageError("cannot read '{0}': {1}", Path, Reason.message());
}

/// Returns \p Field of every language, such as its suffix, as a comma-separated list.
inline std::string listLanguages(StringRef Language::*Field) {
  return llvm::join(llvm::map_range(getLanguages(), [=](const Language *L) { return L->*Field; }),
                    ", ");
}

} // namespace mincc::driver
