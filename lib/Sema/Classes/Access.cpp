// Access control for classes and their members (JLS 6.6).
#include "Access.h"

#include "../Core/Notes.h"
#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Hierarchy.h"
#include "MemberLookup.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

int getAccessRank(const Decl *D) {
  if (D->Modifiers.has(Modifier::Public))
    return 2;
  return D->isPrivate() ? -1 : static_cast<int>(D->Modifiers.has(Modifier::Protected));
}

/// JLS 6.6.2: a subclass accesses a protected instance member only through its own type.
static bool isSubclassAccess(Checker &C, const Decl *Member, const Type *Receiver) {
  for (const Context *Ctx = C.Current; Ctx; Ctx = Ctx->Parent)
    if (Ctx->Class && isSubclass(C, Ctx->Class, Member->Class) &&
        (!Receiver || Member->isStatic() ||
         llvm::any_of(getClassesOf(C, Receiver),
                      [&](ClassDecl *Class) { return isSubclass(C, Class, Ctx->Class); })))
      return true;
  return false;
}

bool isAccessible(Checker &C, const Decl *Member, const Type *Receiver) {
  const ClassDecl *DeclaringClass = Member->Class ? Member->Class : cast<ClassDecl>(Member);
  if (!C.isInLibrary() && C.Classes.LibraryInternal.contains(Member))
    return false;
  if (Member->Modifiers.has(Modifier::Public))
    return true;
  // JLS 4.4: a type parameter does not inherit the private members of its bound.
  if (const auto *Variable = dyn_cast_if_present<VariableType>(Receiver);
      Variable && Variable->Role == VariableRole::Parameter && Member->isPrivate())
    return false;
  if (Member->isPrivate())
    return C.Current->Class && C.Current->Class->Outermost == getInfo(Member->Class)->Outermost;
  // A language whose members default to public has no package access.
  if (!C.Rules.MembersDefaultToPublic && DeclaringClass->Package == C.Current->File->Package)
    return true;
  return Member->Modifiers.has(Modifier::Protected) && isSubclassAccess(C, Member, Receiver);
}

void reportInaccessible(Checker &C, const Decl *Member, SourceRange Range) {
  if (Member->Modifiers.hasAny({Modifier::Private, Modifier::Protected}))
    noteDeclaration(C.report(Range, diag::Inaccessible, Member,
                             Member->isPrivate() ? Modifier::Private : Modifier::Protected,
                             Member->Class),
                    Member);
  else
    noteDeclaration(C.report(Range, diag::PackagePrivate, Member), Member);
}

bool checkTypeAccess(Checker &C, const Type *T, SourceRange Range) {
  for (T = java::getUpperBound(T); isa<ArrayType>(T);)
    T = java::getUpperBound(cast<ArrayType>(T)->Element);
  // The library's non-public classes differ from the JDK's, so they are never reported.
  const auto *Named = dyn_cast<ClassType>(T);
  if (!Named || Named->Class->IsLibrary || isAccessible(C, Named->Class))
    return true;
  reportInaccessible(C, Named->Class, Range);
  return false;
}

} // namespace mincc::sema
