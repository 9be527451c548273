// Code completion. Where lookup fails on the editor's placeholder identifier, the checker calls one
// of the `complete` functions, which schedules the collection of candidates.
#pragma once

#include "Checker.h"

namespace mincc::sema {

struct Qualifier;

/// Returns true if \p Name is the placeholder of the CompletionRequest.
bool isCompletionPoint(const Checker &C, const syntax::Name &Name);
/// Completes an unqualified name.
void completeName(Checker &C, SourceRange Range);
/// Completes the name after `Base.`.
void completeMemberAccess(Checker &C, const Qualifier &Base, SourceRange Range);
/// Completes the name after `Base::`, which may be an instance method of a type.
void completeMethodReference(Checker &C, const Qualifier &Base, SourceRange Range);
/// Adds \p D to the candidates, unless it is null or an inaccessible class.
void addCompletion(Checker &C, Decl *D);
/// Adds the declarations that unqualified lookup of \p Name finds.
void addLookupResults(Checker &C, const syntax::Name &Name, NameSpace Space);

} // namespace mincc::sema
