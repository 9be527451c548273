// Computes the modifiers of class, field and method declarations, including the implicit ones.
#include "Modifiers.h"

#include "../Core/Modifiers.h"
#include "ClassInfo.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

using enum Modifier;

static constexpr ModifierSet Access = {Public, Protected, Private};

static ModifierSet operator|(ModifierSet A, ModifierSet B) {
  A.add(B);
  return A;
}

static ModifierSet addDefaultAccess(const Checker &C, ModifierSet Modifiers, bool IsInInterface) {
  if (!Modifiers.hasAny(Access) && (IsInInterface || C.Rules.MembersDefaultToPublic))
    Modifiers.add(Public);
  return Modifiers;
}

ModifierSet getClassModifiers(Checker &C, const syntax::ClassDecl *D, Nesting NestingKind) {
  bool IsInInterface = NestingKind == Nesting::Member && C.Current->Class->isInterface();
  bool IsInterface = D->TagKind == ClassKind::Interface || D->TagKind == ClassKind::Annotation;
  ModifierSet Allowed = {Strict};
  if (NestingKind != Nesting::Local)
    Allowed.add(Public);
  if (NestingKind == Nesting::Member)
    Allowed.add(IsInInterface ? ModifierSet{Static} : Access | ModifierSet{Static});
  if (D->TagKind == ClassKind::Class || D->TagKind == ClassKind::Record)
    Allowed.add(Final);
  if (D->TagKind == ClassKind::Class || IsInterface)
    Allowed.add(NestingKind == Nesting::Local || D->TagKind == ClassKind::Annotation
                    ? ModifierSet{Abstract}
                    : ModifierSet{Abstract, Sealed, NonSealed});

  ModifierSet Modifiers = addDefaultAccess(C, checkModifiers(C, D->Mods, Allowed), IsInInterface);
  if (IsInInterface || D->TagKind != ClassKind::Class)
    Modifiers.add(Static);
  if (IsInterface)
    Modifiers.add(Abstract);
  bool HasSubclasses =
      llvm::any_of(D->Constants, [](const auto &Constant) { return Constant.Body; });
  if (D->TagKind == ClassKind::Record || (D->TagKind == ClassKind::Enum && !HasSubclasses))
    Modifiers.add(Final);
  return Modifiers;
}

ModifierSet getFieldModifiers(Checker &C, const ClassInfo *Class, const syntax::VarDecl *D) {
  constexpr ModifierSet Constant = {Public, Static, Final};
  if (Class->isInterface())
    return checkModifiers(C, D->Mods, Constant) | Constant;
  return addDefaultAccess(
      C, checkModifiers(C, D->Mods, Access | ModifierSet{Static, Final, Transient, Volatile}),
      false);
}

ModifierSet getMethodModifiers(Checker &C, const ClassInfo *Class, const syntax::FunctionDecl *D) {
  if (D->Role != syntax::FunctionKind::Function) {
    if (Class->TagKind == ClassKind::Enum)
      return checkModifiers(C, D->Mods, {Private}) | ModifierSet{Private};
    return addDefaultAccess(C, checkModifiers(C, D->Mods, Access), false);
  }
  ModifierSet Allowed = {Public, Private, Static, Abstract, Strict};
  Allowed.add(Class->isInterface() ? ModifierSet{Default}
                                   : ModifierSet{Protected, Final, Native, Synchronized});
  ModifierSet Modifiers = checkModifiers(C, D->Mods, Allowed);
  if (Class->isInterface() && !Modifiers.hasAny({Default, Static, Private}))
    Modifiers.add(Abstract);
  for (Modifier Conflicting : {Private, Static, Synchronized, Strict})
    if (Modifiers.has(Abstract) && Modifiers.has(Conflicting))
      C.report(D->Mods->Range, diag::ConflictingModifiers, Abstract, Conflicting);
  return addDefaultAccess(C, Modifiers, Class->isInterface());
}

} // namespace mincc::sema
