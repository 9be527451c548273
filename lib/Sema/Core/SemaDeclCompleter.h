// Runs reachability analysis, with the checker as its DeclCompleter.
#pragma once

#include "Checker.h"

#include "mincc/AST/Program.h"

namespace mincc::sema {

/// Returns the program that is reachable from \p Entry, checking library declarations on demand.
/// The program is incomplete if that reports an error.
const Program *buildProgram(Checker &C, FunctionDecl *Entry);

} // namespace mincc::sema
