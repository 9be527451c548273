// Inference variables and their bounds (JLS 18.1, 18.3), with a trail for backtracking.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

enum class BoundKind : uint8_t { Equal, Lower, Upper };
constexpr std::array BoundKinds = {BoundKind::Equal, BoundKind::Lower, BoundKind::Upper};

struct InferenceVariable : VariableType {
  std::array<SmallVector<const Type *, 2>, 3> AllBounds;
  const Type *Value = nullptr;      ///< Set once it is resolved; the error type if it cannot be.
  const Type *ObjectType = nullptr; ///< The type `Object`, its Upper while unresolved.
  bool IsThrown = false;            ///< Whether it occurs in a `throws` clause.

  SmallVectorImpl<const Type *> &bounds(BoundKind Kind) {
    return AllBounds[std::to_underlying(Kind)];
  }
};

/// Records each change to a variable on a trail, for backtracking.
class InferenceSolver {
public:
  /// Runs \p Test, and keeps its bounds only if it succeeds.
  bool attempt(llvm::function_ref<bool()> Test);
  /// Runs \p Test, and keeps none of its bounds.
  bool probe(llvm::function_ref<bool()> Test);
  /// Runs \p Action, whose bounds remain even if an enclosing attempt or probe is undone.
  void commit(llvm::function_ref<void()> Action);

  void recordBound(InferenceVariable *Variable, BoundKind Kind, const Type *Bound);
  void recordValue(InferenceVariable *Variable, const Type *Value);

  unsigned Steps = 0; ///< The recursion depth of the current subtype test.
  unsigned Depth = 0; ///< The number of those levels that test a class type.
  /// Memoises deeply nested subtype tests, which would otherwise take exponential time.
  llvm::DenseMap<std::pair<const Type *, const Type *>, bool> SubtypeCache;

private:
  struct Change {
    InferenceVariable *Variable;
    std::optional<BoundKind> Kind; ///< None for a value.
  };
  void undoTo(size_t Size);

  std::vector<Change> Trail;
};

InferenceVariable *makeInferenceVariable(Checker &C, const VariableType *Parameter);
/// Returns \p T if it is an unresolved inference variable, and otherwise null.
InferenceVariable *asInferenceVariable(const Type *T);
/// Returns the instantiation of a resolved inference variable, and any other type unchanged.
const Type *getInstantiation(const Type *T);
/// Replaces each resolved variable in \p T by its value.
const Type *substituteInferred(Checker &C, const Type *T);
/// Returns true if \p T mentions no unresolved inference variable (JLS 18.1.1).
bool isProper(const Type *T);
void listUnresolved(const Type *T, SmallVectorImpl<InferenceVariable *> &Variables);
/// Adds a bound and incorporates it (JLS 18.3). Returns false if the bounds are now contradictory.
bool addBound(Checker &C, InferenceVariable *Variable, BoundKind Kind, const Type *Bound);

} // namespace mincc::sema::java
