// Modifiers and other attributes of declarations, shared by the syntax tree and the typed AST.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <cstdint>
#include <initializer_list>
#include <string>

namespace mincc {

enum class Modifier : uint8_t {
  Public,
  Protected,
  Private,
  Static,
  Abstract,
  Final,
  Native,
  Default,
  Sealed,
  NonSealed,
  Synchronized,
  Transient,
  Volatile,
  Strict,
  Last = Strict
};

std::string spell(Modifier M);

class ModifierSet {
public:
  constexpr ModifierSet() = default;
  constexpr ModifierSet(std::initializer_list<Modifier> Members) {
    for (Modifier M : Members)
      add(M);
  }

  constexpr bool has(Modifier M) const { return (Bits & bit(M)) != 0; }
  constexpr bool hasAny(ModifierSet Other) const { return (Bits & Other.Bits) != 0; }
  constexpr bool empty() const { return Bits == 0; }
  constexpr void add(Modifier M) { Bits |= bit(M); }
  constexpr void add(ModifierSet Other) { Bits |= Other.Bits; }

private:
  static constexpr uint16_t bit(Modifier M) { return 1U << static_cast<unsigned>(M); }
  uint16_t Bits = 0;
};

/// How an argument is passed: by value, by reference, or as a closure (code and static link).
enum class PassingMode : uint8_t { Value, Variable, Procedure, Function };

std::string spell(PassingMode Mode);

enum class ClassKind : uint8_t { Class, Interface, Enum, Record, Annotation };

/// `?`, `? extends T` and `? super T`.
enum class WildcardKind : uint8_t { Unbounded, Extends, Super };

} // namespace mincc
