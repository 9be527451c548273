// Checks accesses to the fields of objects, and to the length of an array.
#pragma once

#include "../Core/Lookup.h"

namespace mincc::sema {

/// Builds the access to a field that the unqualified \p Name denotes.
const Expr *useFieldByName(Checker &C, const syntax::Name &Name, const LookupResult &Found);
/// Builds the field access \p E on the checked reference \p Object.
const Expr *selectObjectField(Checker &C, const Expr *Object, const syntax::MemberExpr *E);
/// Returns the field \p Name of \p Owner, or null after an error. See isAccessible for \p Receiver.
ValueDecl *findAccessibleField(Checker &C, const Type *Owner, const Type *Receiver,
                               const syntax::Name &Name);
/// Reports \p Kind for a failed member lookup.
void reportUnresolvedMember(Checker &C, const Type *Owner, const syntax::Name &Name,
                            const TypedDiagnosticKind<const Type *, Identifier> &Kind,
                            NameSpace Space);

} // namespace mincc::sema
