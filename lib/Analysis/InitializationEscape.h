// Finds the classes whose methods may run although their initialisation has not succeeded: after it
// has thrown an exception, or concurrently with it.
#pragma once

#include "mincc/AST/Program.h"

namespace mincc::analysis {

/// Returns true if the initialisation of \p Class may create an instance of it or initialise a
/// subclass. If that initialisation then fails, the methods of the instance or subclass remain
/// callable, although \p Class is in the erroneous state (JLS 12.4.2).
bool mayEscapeDuringInitialization(const Program &P, const ClassDecl *Class);

/// Returns true if the initialisation of \p Class may start a thread.
bool mayStartThreadDuringInitialization(const Program &P, const ClassDecl *Class);

} // namespace mincc::analysis
