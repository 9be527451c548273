// Array allocation analysis: computes the array types that the program allocates, and the range of
// lengths of each. A store into an array needs no type check if no array of a proper subtype of its
// static type is allocated. An index below the minimum length needs no bounds check.
#pragma once

#include "mincc/AST/Context.h"
#include "mincc/AST/Program.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace mincc {

/// An inclusive range of array lengths. The default contains every length.
struct LengthRange {
  int32_t Min = 0, Max = INT32_MAX;
};

/// The arrays that a native function may allocate.
enum class NativeAllocation : uint8_t {
  None,     ///< At most a copy of an array, with the same type and length.
  SameType, ///< An array of any length with the dynamic type of its first argument.
  Any
};

/// The first query that needs the result runs the analysis.
class ArrayAllocationAnalysis {
public:
  /// Classifies the native function whose FunctionDecl::Symbol is given.
  using ClassifyNativeFn = NativeAllocation (*)(StringRef Symbol);

  ArrayAllocationAnalysis(const Program &P, ASTContext &AST, ClassifyNativeFn ClassifyNative)
      : P(P), AST(AST), ClassifyNative(ClassifyNative) {}

  /// Returns true if the program may allocate an array of a proper subtype of \p Array's erasure.
  bool mayAllocateSubtype(const ArrayType *Array);
  /// Returns a range that contains the length of every value of static type \p Array.
  LengthRange getLengthRange(const ArrayType *Array);

private:
  void collectAllocations();
  void scanExpr(const Expr *E);
  void scanCallee(const FunctionDecl *Callee);
  void addAllocation(const Type *Array, LengthRange Lengths);
  bool isErasedSubtype(const Type *Sub, const Type *Super) const;

  const Program &P;
  ASTContext &AST;
  ClassifyNativeFn ClassifyNative;
  bool HasRun = false;
  llvm::MapVector<const Type *, LengthRange> Allocations; ///< Keyed by erased array type.
  /// The static types of the arrays that are passed to a NativeAllocation::SameType function.
  llvm::SmallPtrSet<const Type *, 2> ResizedTypes;
  bool MayAllocateAnyArray = false; ///< True if a NativeAllocation::Any function is called.
  llvm::DenseMap<const Type *, bool> SubtypeCache;
  llvm::DenseMap<const Type *, std::optional<LengthRange>> LengthCache;
};

} // namespace mincc
