// Distinguishes an undeclared name from one that is private, or that is unresolved because of an
// earlier error.
#include "Unresolved.h"

#include "../Core/Lookup.h"
#include "../Core/Overload.h"
#include "../Java/Java.h"
#include "Access.h"
#include "ClassInfo.h"
#include "Hierarchy.h"
#include "MemberLookup.h"

namespace mincc::sema {

static bool hasUnresolvedSupertype(Checker &C, const Type *T) {
  return llvm::any_of(getClassesOf(C, T), [&](ClassDecl *Class) {
    return !Class->IsLibrary && llvm::any_of(getSupertypes(C, Class), [](ClassDecl *Super) {
      return getInfo(Super)->HasUnresolvedSupertype;
    });
  });
}

bool dependsOnUnresolvedType(Checker &C, const Type *T) {
  return T && T->isReference() && C.Diags.hasErrors() &&
         java::anyComponent(T, [&](const Type *Part) {
           return Part->isError() || hasUnresolvedSupertype(C, Part);
         });
}

bool dependsOnUnresolvedType(Checker &C, const Decl *D) {
  const auto *Function = dyn_cast_if_present<FunctionDecl>(D);
  auto IsUnresolved = [&](const Type *T) { return dependsOnUnresolvedType(C, T); };
  return Function && Function->Class &&
         (hasInvalidParameter(Function) || IsUnresolved(Function->Result) ||
          llvm::any_of(Function->Throws, IsUnresolved));
}

bool mayBeShadowedByUnresolved(Checker &C, const LookupResult &Found) {
  if (!C.Diags.hasErrors())
    return false;
  for (const Context *Ctx = C.Current; Ctx && Ctx->Class != Found.EnclosingClass; Ctx = Ctx->Parent)
    if (Ctx->Kind == ContextKind::Class && hasUnresolvedSupertype(C, Ctx->Class->Type))
      return true;
  return false;
}

static bool diagnoseInSupertypes(Checker &C, ClassDecl *Class, const syntax::Name &Name,
                                 NameSpace Space) {
  return llvm::any_of(getSupertypes(C, Class), [&](ClassDecl *Super) {
    if (getInfo(Super)->IsInvalid)
      return true;
    if (Super == Class || Super->IsLibrary)
      return false;
    for (const Decl *Member : Super->Members.lookup(Name.Id))
      if (isa<FunctionDecl>(Member) == (Space == NameSpace::Function) && Member->isPrivate()) {
        reportInaccessible(C, Member, Name.Range);
        return true;
      }
    return false;
  });
}

bool diagnoseUnresolvedMember(Checker &C, const Type *Owner, const syntax::Name &Name,
                              NameSpace Space) {
  if (C.Diags.hasErrors() && java::getUpperBound(Owner)->isError())
    return true;
  return llvm::any_of(getClassesOf(C, Owner), [&](ClassDecl *Class) {
    return diagnoseInSupertypes(C, Class, Name, Space);
  });
}

bool diagnoseUnresolvedOverload(Checker &C, const CallSite &Site, const FunctionDecl *Candidate) {
  ClassDecl *Class = Candidate->Class;
  if (!Class)
    return false;
  if (Candidate->Role == FunctionRole::Constructor)
    return getInfo(Class)->IsInvalid;
  return diagnoseUnresolvedMember(C, Site.Owner ? Site.Owner : Class->Type, Site.Name,
                                  NameSpace::Function);
}

bool diagnoseUnresolvedName(Checker &C, const syntax::Name &Name, NameSpace Space) {
  for (const Context *Ctx = C.Current; Ctx; Ctx = Ctx->Parent)
    if (Ctx->Kind == ContextKind::Class && diagnoseInSupertypes(C, Ctx->Class, Name, Space))
      return true;
  return C.Env.Finder && java::diagnoseUnresolvedImport(C, Name, Space);
}

} // namespace mincc::sema
