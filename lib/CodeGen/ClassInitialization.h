// Emits class initialisation (JLS 12.4): the calls of eager initialisers at start-up, and for each
// lazy class a state flag, a function that initialises it, and checks of the flag before its uses.
#pragma once

#include "Builder.h"
#include "mincc/Analysis/ClassInitialization.h"

namespace mincc::codegen {

class ClassInitializationEmitter {
public:
  explicit ClassInitializationEmitter(ModuleEmitter &M);

  /// Emits the check, if any, that must precede a use of \p Class in the function \p User.
  void emitCheck(Builder &B, const ClassDecl *Class, const FunctionDecl *User);
  void emitEagerInitializers(Builder &B);

private:
  struct LazyClass {
    /// Set if initialisation has started and not failed. Each thread has its own flag, which it
    /// sets once it has seen the initialisation end, or runs it. So a check needs no
    /// synchronisation.
    llvm::GlobalVariable *IsUsable = nullptr;
    llvm::Function *Initialize = nullptr;
  };

  LazyClass getLazyClass(const ClassDecl *Class);
  void emitThrowIf(Builder &B, Value *HasFailed, const ClassDecl *Class);
  void emitClaim(Builder &B, const ClassDecl *Class, LazyClass Lazy, Value *State);
  void emitInitializeFunction(const ClassDecl *Class, LazyClass Lazy);
  void emitInitializerCalls(Builder &B, const ClassDecl *Class);

  ModuleEmitter &M;
  ClassInitializationAnalysis Analysis;
  llvm::DenseMap<const ClassDecl *, LazyClass> LazyClasses;
};

} // namespace mincc::codegen
