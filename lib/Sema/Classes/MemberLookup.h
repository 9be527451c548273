// Finds the members that a class declares or inherits.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema {

/// Returns a field, member class or method that \p Class declares or inherits, or null.
Decl *findMember(Checker &C, ClassDecl *Class, const syntax::Name &Name, NameSpace Space);
/// Returns the methods named \p Name that \p Class declares or inherits, with complete signatures.
ArrayRef<FunctionDecl *> findMethods(Checker &C, ClassDecl *Class, Identifier Name);
/// Returns the classes in which to look up the members of \p T. An intersection type has several.
SmallVector<ClassDecl *, 2> getClassesOf(Checker &C, const Type *T);
/// Appends the accessible members of \p Class and its supertypes to \p Members.
void listMembers(Checker &C, ClassDecl *Class, SmallVectorImpl<const Decl *> &Members);

} // namespace mincc::sema
