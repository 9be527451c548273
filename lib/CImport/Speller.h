// The spelling of C names in a language whose identifiers cannot express them.
#pragma once

#include "mincc/Sema/Environment.h"

#include "llvm/ADT/StringMap.h"

namespace mincc::cimport {

/// A C type, named by one identifier: `const_char_ptr` is `const char *`.
struct TypeName {
  StringRef Base;
  bool IsConst = false;
  unsigned PointerDepth = 0;
};

class Speller {
public:
  explicit Speller(const Environment &Env) : Env(Env) {}

  /// Capitalises a keyword. In a language without underscores, `sum_pair` becomes `sumPair`.
  Identifier spell(StringRef CName) const;

  /// Registers \p CName for findCNames().
  void add(StringRef CName);
  bool isEmpty() const { return !HasNames; }
  /// Returns the registered names that are respelled as \p Spelling, best match first.
  SmallVector<StringRef, 1> findCNames(StringRef Spelling) const;

  /// Returns the interpretations of \p Spelling as a type name, in order of pointer depth.
  SmallVector<TypeName> splitTypeName(StringRef Spelling) const;

private:
  const Environment &Env;
  llvm::StringMap<SmallVector<StringRef, 1>> Respelled;
  bool HasNames = false;
};

} // namespace mincc::cimport
