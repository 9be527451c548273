// Devirtualisation analysis: finds the virtual calls that have few enough possible targets to be
// replaced by direct calls, guarded by tests of the receiver's class if there are several.
#pragma once

#include "mincc/AST/Context.h"
#include "mincc/Layout/Dispatch.h"

#include <optional>

namespace mincc {

/// A possible target of a virtual call.
struct CallTarget {
  const FunctionDecl *Method;
  /// The receiver classes that dispatch to Method. The root class also stands for array types.
  SmallVector<const ClassDecl *, 2> ReceiverClasses;
};

/// The targets in the order in which to test for them. The last one needs no guard. The list is
/// empty if the receiver is always null.
using CallTargetList = SmallVector<CallTarget, 1>;

class DevirtualizationAnalysis {
public:
  DevirtualizationAnalysis(const Program &P, ASTContext &AST, const DispatchLayout &Dispatch)
      : P(P), AST(AST), Dispatch(Dispatch) {}

  /// Returns all possible targets of the virtual call \p Call, or std::nullopt if it should be
  /// dispatched through the vtable.
  std::optional<CallTargetList> findTargets(const CallExpr *Call);

private:
  std::optional<CallTargetList> groupByTarget(const FunctionDecl *SlotOwner,
                                              ArrayRef<const ClassDecl *> ReceiverClasses) const;

  const Program &P;
  ASTContext &AST;
  const DispatchLayout &Dispatch;
  /// Keyed by the slot owner (see ClassUse) and the receiver's static class.
  llvm::DenseMap<std::pair<const FunctionDecl *, const ClassDecl *>, std::optional<CallTargetList>>
      TargetCache;
};

} // namespace mincc
