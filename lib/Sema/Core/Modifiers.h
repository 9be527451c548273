// Validates a declaration's modifiers.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Reports modifiers that are not in \p Allowed or that conflict, and returns the allowed ones.
/// \p Mods may be null.
ModifierSet checkModifiers(Checker &C, const syntax::Modifiers *Mods, ModifierSet Allowed);

} // namespace mincc::sema
