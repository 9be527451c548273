// Validates a declaration's modifiers.
#include "Modifiers.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

using enum Modifier;

ModifierSet checkModifiers(Checker &C, const syntax::Modifiers *Mods, ModifierSet Allowed) {
  ModifierSet Accepted;
  if (!Mods)
    return Accepted;
  for (unsigned Index = 0; Index <= static_cast<unsigned>(Last); ++Index) {
    auto M = static_cast<Modifier>(Index);
    if (Mods->Keywords.has(M) && Allowed.has(M))
      Accepted.add(M);
    else if (Mods->Keywords.has(M))
      C.report(Mods->Range, diag::ModifierNotAllowed, M);
  }
  static constexpr std::pair<Modifier, Modifier> Conflicts[] = {
      {Public, Private}, {Public, Protected}, {Protected, Private}, {Abstract, Final},
      {Final, Volatile}, {Final, Sealed},     {Final, NonSealed},   {Sealed, NonSealed},
      {Default, Static}, {Default, Private},  {Default, Abstract},  {Abstract, Native},
  };
  for (auto [A, B] : Conflicts)
    if (Accepted.has(A) && Accepted.has(B))
      C.report(Mods->Range, diag::ConflictingModifiers, A, B);
  return Accepted;
}

} // namespace mincc::sema
