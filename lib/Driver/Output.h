// Output files. The driver writes no file except through writeOutput.
#pragma once

#include "Inputs.h"

namespace mincc::driver {

enum class OutputKind : uint8_t { Data, Executable };

/// Returns the path given with `-o`, or the one that `cc` would choose.
std::string chooseOutputPath(const Options &Opts, const Inputs &Files);

/// Fails if \p Path is the same file as a source or one of \p Objects, under any name or link.
llvm::Error checkOutputPath(StringRef Path, const SourceManager &Sources,
                            ArrayRef<std::string> Objects);

/// A regular file is replaced atomically, or else left unchanged. `-` is standard output.
llvm::Error writeOutput(StringRef Path, StringRef Contents, OutputKind Kind);

} // namespace mincc::driver
