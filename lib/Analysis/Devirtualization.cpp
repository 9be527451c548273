// Takes the receiver classes of a call from type-flow analysis. Where that has no result, uses all
// instantiated subclasses of the receiver's static type, as rapid type analysis (RTA) does.
#include "mincc/Analysis/Devirtualization.h"

namespace mincc {

// Beyond these limits, the guards cost more than an indirect call.
constexpr size_t MaxTargets = 4;
constexpr size_t MaxClassTests = 4;

std::optional<CallTargetList>
DevirtualizationAnalysis::groupByTarget(const FunctionDecl *SlotOwner,
                                        ArrayRef<const ClassDecl *> ReceiverClasses) const {
  CallTargetList Targets;
  for (const ClassDecl *Class : ReceiverClasses) {
    const FunctionDecl *Method = P.getImplementation(Class, SlotOwner);
    if (!Method)
      continue; // No instance of Class flows to any call of SlotOwner.
    auto *Target = llvm::find_if(Targets, [&](const CallTarget &T) { return T.Method == Method; });
    if (Target == Targets.end())
      Target = &Targets.emplace_back(Method);
    Target->ReceiverClasses.push_back(Class);
    if (Targets.size() > MaxTargets)
      return std::nullopt;
  }
  if (Targets.empty())
    return Targets;

  // The target with the most classes goes last, unguarded. A guard compares vtable pointers, and
  // each array type has its own, so a target that arrays dispatch to must be the last.
  auto CountTests = [&](const CallTarget &T) {
    return llvm::is_contained(T.ReceiverClasses, P.RootClass) ? size_t{UINT32_MAX}
                                                              : T.ReceiverClasses.size();
  };
  llvm::stable_sort(Targets, [&](auto &A, auto &B) { return CountTests(A) < CountTests(B); });
  size_t TestCount = 0;
  for (const CallTarget &T : ArrayRef(Targets).drop_back())
    TestCount += CountTests(T);
  return TestCount <= MaxClassTests ? std::optional(Targets) : std::nullopt;
}

std::optional<CallTargetList> DevirtualizationAnalysis::findTargets(const CallExpr *Call) {
  const FunctionDecl *SlotOwner = P.getSlotOwner(Call);
  if (auto It = P.Receivers.find(Call); It != P.Receivers.end())
    return groupByTarget(SlotOwner, It->second);

  const auto *Erased = dyn_cast<ClassType>(AST.erase(Call->Receiver->Type));
  const ClassDecl *StaticClass =
      Erased && Dispatch.contains(Erased->Class) ? Erased->Class : SlotOwner->Class;
  if (llvm::is_contained(P.ArrayInterfaces, StaticClass))
    StaticClass = P.RootClass; // The receiver may be an array.
  auto [Entry, IsNew] = TargetCache.try_emplace({SlotOwner, StaticClass});
  if (IsNew)
    Entry->second = groupByTarget(SlotOwner, Dispatch.get(StaticClass).Instances);
  return Entry->second;
}

} // namespace mincc
