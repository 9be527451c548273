// Interned identifiers: equal spellings have equal pointers.
#pragma once

#include "mincc/Basic/LLVM.h"

#include "llvm/ADT/DenseMapInfo.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

namespace mincc {

class Identifier {
public:
  /// A spelling and the token kind that it has as a keyword, or zero.
  using Entry = llvm::StringMapEntry<uint8_t>;

  Identifier() = default;
  explicit Identifier(const Entry *E) : E(E) {}

  StringRef str() const { return E ? E->getKey() : StringRef(); }
  uint8_t getKeyword() const { return E->getValue(); }
  const Entry *getEntry() const { return E; }
  explicit operator bool() const { return E != nullptr; }
  bool operator==(const Identifier &) const = default;

private:
  const Entry *E = nullptr;
};

class IdentifierTable {
public:
  Identifier get(StringRef Spelling) { return Identifier(&*Table.try_emplace(Spelling).first); }
  /// Lets a lexer recognise a keyword with the same lookup that interns the identifier.
  void setKeyword(StringRef Spelling, uint8_t TokenKind) { Table[Spelling] = TokenKind; }

private:
  llvm::StringMap<uint8_t, llvm::BumpPtrAllocator> Table{1024};
};

} // namespace mincc

template <>
struct llvm::DenseMapInfo<mincc::Identifier> {
  using Identifier = mincc::Identifier;
  using Pointer = DenseMapInfo<const Identifier::Entry *>;
  static Identifier getEmptyKey() { return Identifier(Pointer::getEmptyKey()); }
  static Identifier getTombstoneKey() { return Identifier(Pointer::getTombstoneKey()); }
  static unsigned getHashValue(Identifier Name) { return Pointer::getHashValue(Name.getEntry()); }
  static bool isEqual(Identifier A, Identifier B) { return A == B; }
};
