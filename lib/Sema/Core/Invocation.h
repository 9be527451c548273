// Checks the arguments of a call against its candidates, and builds the call.
#pragma once

#include "Operand.h"
#include "Overload.h"

namespace mincc::sema {

/// Runs overload resolution, reports a failure, and calls \p Build for the selected candidate. For
/// a generic method, that may be postponed until the target type is known.
Operand checkInvocation(Checker &C, CallSite &Site, ArrayRef<FunctionDecl *> Candidates,
                        const CallBuilder &Build);
/// Checks the arguments of \p Site against \p Callee, without overload resolution or inference.
Operand checkFixedInvocation(Checker &C, CallSite &Site, const Signature &Callee,
                             const CallBuilder &Build);
/// Checks the arguments of a call that has failed, to report their errors. Returns an error node.
const Expr *recoverFromInvalidCall(Checker &C, CallSite &Site);

} // namespace mincc::sema
