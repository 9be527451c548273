// Access control for classes and their members.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema {

/// Returns a number that increases from private through package and protected to public access.
int getAccessRank(const Decl *D);
/// Returns true if the current context may access \p Member, through \p Receiver if that is given.
bool isAccessible(Checker &C, const Decl *Member, const Type *Receiver = nullptr);
void reportInaccessible(Checker &C, const Decl *Member, SourceRange Range);
/// Reports and returns false if the erasure of \p T, the implicit type at \p Range, is
/// inaccessible from the current context.
bool checkTypeAccess(Checker &C, const Type *T, SourceRange Range);

} // namespace mincc::sema
