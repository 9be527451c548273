// Declarations of the C functions that compiled code calls, with their LLVM attributes.
#pragma once

#include "TypeLowering.h"
#include "mincc/IRSupport/Attributes.h"
#include "mincc/IRSupport/NativeEffects.h"
#include "mincc/IRSupport/RuntimeSymbols.h"

#include "llvm/IR/Module.h"

#include <array>
#include <utility>

namespace mincc::codegen {

enum class RuntimeFunction : uint8_t {
  // Each of these takes an abi::GlobalLineNumber first, and terminates the program.
  FailNull,
  FailIndex,
  FailLength,
  FailDivision,
  FailOverflow,
  FailCharacter,
  FailClass,
  FailFit,
  FailStack,

  Start,
  ExtendStack,
  NewObject,
  NewArray,
  IsSubtype,
  CanStore,
  Throw,
  Personality,
  KeepAlive,

  // These are only for a program with threads.
  StartThreaded,
  EnterMonitor,
  ExitMonitor,
  Freeze,
  BeginInitialization,
  EndInitialization,
  CaptureFrame,
  EnterBlocking,
  LeaveBlocking,

  Remainder,
  CompareBytes,
  Last = CompareBytes
};

class RuntimeFunctions {
public:
  /// \p Catches is true if compiled code may catch an exception.
  RuntimeFunctions(llvm::Module &Output, TypeLowering &Types, bool Catches)
      : Output(Output), Types(Types), Catches(Catches) {}

  llvm::Function *get(RuntimeFunction Kind);
  /// Declares the Symbol of a function without a body.
  llvm::Function *getNative(const FunctionDecl *Native);

private:
  llvm::Function *create(RuntimeFunction Kind);
  llvm::Function *declare(StringRef Symbol, llvm::FunctionType *Type);
  llvm::Function *declare(StringRef Symbol, llvm::Type *Result, ArrayRef<llvm::Type *> Parameters);
  llvm::Function *declareFailure(StringRef Symbol, ArrayRef<llvm::Type *> Values);
  llvm::Function *declareAllocator(StringRef Symbol, ArrayRef<llvm::Type *> Parameters);
  llvm::Function *declareQuery(StringRef Symbol, llvm::Type *Result,
                               ArrayRef<llvm::Type *> Parameters);
  llvm::Function *declareSynchronization(StringRef Symbol, llvm::Type *Result,
                                         ArrayRef<llvm::Type *> Parameters);
  void addEffects(llvm::Function &F, NativeEffects Effects) const;

  llvm::Module &Output;
  TypeLowering &Types;
  bool Catches;
  std::array<llvm::Function *, std::to_underlying(RuntimeFunction::Last) + 1> Declared{};
  llvm::DenseMap<const FunctionDecl *, llvm::Function *> Natives;
};

} // namespace mincc::codegen
