// Sizes and offsets of values, objects and arrays. Members are stored in declaration order and
// aligned as C aligns them on the target.
#pragma once

#include "mincc/AST/Decl.h"

#include <memory>
#include <vector>

namespace mincc {

struct TargetLayout {
  unsigned PointerSize;
  /// A scalar is aligned to its size, but to no more than this.
  unsigned MaxScalarAlignment;

  static constexpr TargetLayout forX64() { return {8, 8}; }
  static constexpr TargetLayout forIA32() { return {4, 4}; }
};

struct ValueLayout {
  uint64_t Size = 0; ///< A multiple of Alignment.
  unsigned Alignment = 1;
  bool HasPadding = false; ///< True if it or any nested member has padding.
};

struct RecordLayout : ValueLayout {
  std::vector<uint64_t> Offsets; ///< By FieldDecl::Index.
};

/// An object is its vtable pointer, then its inherited fields, then its own fields.
struct ObjectLayout {
  uint64_t Size = 0;                      ///< The allocation size, including tail padding.
  uint64_t FieldsEnd = 0;                 ///< Where a subclass's fields may start.
  std::vector<uint64_t> Offsets;          ///< Of the fields that it declares, by FieldDecl::Index.
  std::vector<uint32_t> ReferenceOffsets; ///< The GC pointer map, including inherited fields.
};

/// An array on the heap is its vtable pointer, a 32-bit length, then the elements.
struct ArrayLayout {
  unsigned LengthOffset;
  unsigned ElementsOffset;
  uint64_t ElementSize;
};

/// Lays out each type once, on demand.
class Layouts {
public:
  explicit Layouts(TargetLayout Target) : Target(Target) {}

  const TargetLayout Target;

  /// Returns the layout of a variable of type \p T. For a class or heap array, that is a reference.
  ValueLayout getValue(const Type *T);
  const RecordLayout &getRecord(const RecordType *Record);
  const ObjectLayout &getObject(const ClassDecl *Class);
  ArrayLayout getArray(const ArrayType *Array);

private:
  ValueLayout getScalar(unsigned Size) const;
  std::vector<uint64_t> appendFields(ArrayRef<FieldDecl *> Fields, ValueLayout &Aggregate);

  llvm::DenseMap<const RecordType *, std::unique_ptr<RecordLayout>> Records;
  llvm::DenseMap<const ClassDecl *, std::unique_ptr<ObjectLayout>> Objects;
};

} // namespace mincc
