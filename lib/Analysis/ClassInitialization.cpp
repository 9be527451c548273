// Partitions the classes into eager and lazy ones, and eliminates redundant initialisation checks.
#include "mincc/Analysis/ClassInitialization.h"

#include "EagerInitialization.h"
#include "InitializationEscape.h"

namespace mincc {

/// Returns the class that declares the method that the entry point calls first, or null if it is an
/// interface or another thread may use it before its initialisation ends.
static const ClassDecl *findMainClass(const Program &P) {
  const auto *Block = dyn_cast<BlockStmt>(P.Entry->Body);
  const auto *First =
      dyn_cast<ExprStmt>(Block && !Block->Body.empty() ? Block->Body.front() : P.Entry->Body);
  const auto *Call = First ? dyn_cast<CallExpr>(First->Value) : nullptr;
  const ClassDecl *Class = Call ? Call->Callee->Class : nullptr;
  return Class && !Class->isInterface() && !analysis::mayStartThreadDuringInitialization(P, Class)
             ? Class
             : nullptr;
}

ClassInitializationAnalysis::ClassInitializationAnalysis(const Program &P)
    : P(P), MainClass(findMainClass(P)) {
  // Each class is assumed lazy until proved otherwise. Program::Classes lists supertypes first.
  auto Classes = llvm::make_first_range(P.Classes);
  LazyClasses.insert_range(Classes);
  auto IsLazy = [&](const ClassDecl *Class) { return LazyClasses.contains(Class); };
  // Classes without an initialiser are decided first, since an eager initialiser may use them.
  for (const ClassDecl *Class : Classes)
    if (!P.getInitializer(Class) && llvm::none_of(Class->InitializeFirst, IsLazy))
      LazyClasses.erase(Class);
  for (const ClassDecl *Class : Classes) {
    const FunctionDecl *Initializer = P.getInitializer(Class);
    if (llvm::any_of(Class->InitializeFirst, IsLazy) ||
        (Initializer && !analysis::canInitializeEagerly(Initializer, IsLazy)))
      continue;
    LazyClasses.erase(Class);
    if (Initializer)
      EagerInitializers.push_back(Initializer);
  }
}

/// Returns true if the initialisation of \p Class has always started by the time \p User runs. That
/// does not hold for a default method: the superclass of an implementing class is initialised
/// before the interface, and its initialiser may call the method.
static bool isInitializationStarted(const ClassDecl *Class, const FunctionDecl *User) {
  if (!User || !User->Class)
    return false;
  if (Class->isInterface())
    return User->Class == Class && User->isStatic();
  return User->Class->derivesFrom(Class);
}

/// Returns true if \p User may run after the initialisation of \p Class has failed. Requires
/// isInitializationStarted(Class, User).
bool ClassInitializationAnalysis::mayRunAfterFailure(const FunctionDecl *User,
                                                     const ClassDecl *Class) {
  // In a program without a try statement, a failed initialisation is fatal. The caller of a static
  // method has checked its class. No instance escapes from an initialiser of the library.
  if (!P.Catches || (User->Class == Class && User->isStatic()) || Class->IsLibrary)
    return false;
  auto [Entry, IsNew] = EscapeCache.try_emplace(Class);
  if (IsNew)
    Entry->second = analysis::mayEscapeDuringInitialization(P, Class);
  return Entry->second;
}

InitializationCheck ClassInitializationAnalysis::getRequiredCheck(const ClassDecl *Class,
                                                                  const FunctionDecl *User) {
  if (!LazyClasses.contains(Class) || (User && User != P.Entry && Class == MainClass))
    return InitializationCheck::None;
  if (!isInitializationStarted(Class, User))
    return InitializationCheck::InitializeIfNeeded;
  if (!mayRunAfterFailure(User, Class))
    return InitializationCheck::None;
  // The initialisation may also be running on another thread, for which this one has to wait.
  return P.hasThreads() ? InitializationCheck::InitializeIfNeeded
                        : InitializationCheck::ThrowIfFailed;
}

} // namespace mincc
