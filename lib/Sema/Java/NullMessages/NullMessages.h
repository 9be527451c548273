// Helpful NullPointerException messages (JEP 358) for the null checks in the user's code: the
// action that failed, and the access path of the null reference. They name a local variable by its
// slot in the class file, so these files model javac's slot allocation. All work on the checked
// body.
#pragma once

#include "../../Core/Checker.h"

#include "mincc/AST/Sugar.h"

namespace mincc::sema::java {

//===--- LocalSlots.cpp ---===//

struct LocalSlot {
  unsigned Number;
  unsigned Parameter = 0; ///< The 1-based parameter position, or 0 for any other variable.
  unsigned Width = 0;     ///< The slot count. Not set for a parameter.
  SourceLoc Loc{};        ///< The start of its scope. Not set for a parameter.
};

/// Keyed by a VarDecl; by the FieldDecl of a captured variable that is passed as a parameter; or by
/// the node for which javac allocates a temporary. A jump or a try statement has the first free
/// slot.
using LocalSlots = llvm::DenseMap<const void *, LocalSlot>;

struct SlotAllocation {
  LocalSlots Slots;
  bool HasHandlers; ///< True if the method has an exception handler in its class file.
};

/// Returns the slots that javac allocates for the variables of \p Method.
SlotAllocation allocateLocalSlots(FunctionDecl *Method);
/// Returns the number of slots that a value of type \p T occupies.
unsigned getSlotWidth(const Type *T);

//===--- FinallyCopies.cpp ---===//

/// One of the copies of a `finally` block, or of the code that closes a resource, in a class file.
struct FinallyCopy {
  const Stmt *Block = nullptr; ///< Null for a resource.
  int Shift = 0;               ///< The offset of the slots of the variables that Block declares.
  unsigned Parent = 0;         ///< The copy that contains its try statement.
};

/// An edge between two copies; see FinallyCopies::Transitions.
struct FinallyTransition {
  const void *Try;   ///< A TryStmt or a Resource.
  const void *Cause; ///< A jump, a TryStmt, a Resource, or null for an exception.
  unsigned From, To;
};

struct FinallyLayout {
  SmallVector<FinallyCopy, 1> Copies{FinallyCopy()}; ///< Index 0 is the method's body.
  SmallVector<FinallyTransition, 0> Transitions;
};

/// Returns the copies that javac emits for \p Method, or none if they would overflow a class file.
FinallyLayout layOutFinallyCopies(const FunctionDecl *Method, const LocalSlots &Slots);
/// Returns the number of \p Slot in the copy with index \p Copy.
unsigned getSlotNumber(const LocalSlot &Slot, const FinallyLayout &Layout, unsigned Copy);

//===--- AssignedParameters.cpp ---===//

/// Returns the reads of parameters that an assignment can precede, ignoring back edges and
/// exception edges.
llvm::DenseSet<const Expr *> findReadsAfterAssignment(const FunctionDecl *Method);

} // namespace mincc::sema::java
