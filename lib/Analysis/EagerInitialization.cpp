// Checks each node of an initialiser and of its transitive callees against a conservative list of
// the operations that are safe to execute early.
#include "EagerInitialization.h"

#include "mincc/AST/Walk.h"

namespace mincc::analysis {
namespace {

/// Limits the time spent at start-up, and makes the analysis terminate on recursion.
constexpr unsigned MaxCallCount = 1000;
/// Limits the memory spent on a class that the program may never use.
constexpr int64_t MaxArrayLength = 4096;

class EagerSafetyChecker {
public:
  EagerSafetyChecker(const ClassDecl *Class, llvm::function_ref<bool(const ClassDecl *)> IsLazy)
      : Class(Class), IsLazy(IsLazy) {}

  bool isSafeToCall(const FunctionDecl *Function) {
    // A static method locks a Class object, which has to be looked up.
    if (!Function->Body || (Function->isStatic() && Function->isSynchronized()) ||
        ++CallCount > MaxCallCount)
      return false;
    bool IsSafe = true;
    forEachNode(Function->Body,
                {[&](const Expr *E) { IsSafe = IsSafe && isSafeOperation(E, Function); },
                 [&](const Stmt *S) { IsSafe = IsSafe && !isa<LoopStmt, ThrowStmt>(S); }});
    return IsSafe;
  }

private:
  /// Returns true if a use of \p Used starts no other class's initialisation.
  bool needsNoInitialization(const ClassDecl *Used) const { return Used == Class || !IsLazy(Used); }

  /// Returns true if \p E is the `this` of \p Function, which is never null.
  static bool isThis(const Expr *E, const FunctionDecl *Function) {
    const auto *Cast = dyn_cast<ConvertExpr>(E);
    const auto *Load = dyn_cast<LoadExpr>(Cast ? Cast->Operand : E);
    const auto *Variable = Load ? dyn_cast<VariableExpr>(Load->Place) : nullptr;
    return Variable && Variable->Variable == Function->This;
  }

  static bool isConstantInRange(const Expr *E, int64_t Min, int64_t Max) {
    const auto *Constant = dyn_cast<ConstantExpr>(E);
    return Constant && Constant->Bits >= Min && Constant->Bits <= Max;
  }

  /// Checks the node \p E of \p Function, but not its children.
  bool isSafeOperation(const Expr *E, const FunctionDecl *Function) {
    if (const auto *Use = dyn_cast<VariableExpr>(E))
      return Use->Variable->Storage != StorageClass::Global || Use->Variable->Class == Class;
    if (const auto *Field = dyn_cast<FieldExpr>(E))
      return isThis(Field->Base, Function);
    if (const auto *Binary = dyn_cast<BinaryExpr>(E))
      return (Binary->Op != BinaryOp::Divide && Binary->Op != BinaryOp::Remainder) ||
             E->Type->Kind == TypeKind::Float || isConstantInRange(Binary->Right, 1, INT64_MAX);
    if (const auto *Cast = dyn_cast<ConvertExpr>(E))
      return Cast->ConversionKind == Conversion::Numeric ||
             Cast->ConversionKind == Conversion::NoOp;
    if (const auto *Array = dyn_cast<NewArrayExpr>(E))
      return Array->Lengths.size() == 1 && isConstantInRange(Array->Lengths[0], 0, MaxArrayLength);
    if (const auto *New = dyn_cast<NewExpr>(E))
      return needsNoInitialization(New->Class) &&
             (!New->Constructor || isSafeToCall(New->Constructor));
    if (const auto *Call = dyn_cast<CallExpr>(E))
      return Call->Callee->isAtomicOperation() ||
             (Call->DispatchKind == Dispatch::Direct &&
              (Call->Receiver ? isThis(Call->Receiver, Function)
                              : needsNoInitialization(Call->Callee->Class)) &&
              isSafeToCall(Call->Callee));
    return !isa<IndexExpr, LengthExpr>(E); // These have null and bounds checks.
  }

  const ClassDecl *Class;
  llvm::function_ref<bool(const ClassDecl *)> IsLazy;
  unsigned CallCount = 0;
};

} // namespace

bool canInitializeEagerly(const FunctionDecl *Initializer,
                          llvm::function_ref<bool(const ClassDecl *)> IsLazy) {
  return EagerSafetyChecker(Initializer->Class, IsLazy).isSafeToCall(Initializer);
}

} // namespace mincc::analysis
