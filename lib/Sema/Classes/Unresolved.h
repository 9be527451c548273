// Refines the diagnostic for a failed lookup. The name may be private, or be unresolved because of
// an earlier error. Each `diagnose` function returns true if it has handled such a case, and false
// if the caller must report the name as undeclared.
#pragma once

#include "../Core/Lookup.h"
#include "../Core/Overload.h"

namespace mincc::sema {

/// Returns true if a class nested inside that of \p Found has an unresolved supertype, from which
/// it might inherit the same name.
bool mayBeShadowedByUnresolved(Checker &C, const LookupResult &Found);
bool diagnoseUnresolvedName(Checker &C, const syntax::Name &Name, NameSpace Space);
bool diagnoseUnresolvedMember(Checker &C, const Type *Owner, const syntax::Name &Name,
                              NameSpace Space);
/// For a call to which no candidate is applicable. \p Candidate is one of the candidates.
bool diagnoseUnresolvedOverload(Checker &C, const CallSite &Site, const FunctionDecl *Candidate);

} // namespace mincc::sema
