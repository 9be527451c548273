// Lowers a checked program to LLVM IR.
#pragma once

#include "llvm/ADT/DenseMap.h"

#include <functional>
#include <memory>

namespace llvm {
class DILocalVariable;
class Function;
class Module;
} // namespace llvm

namespace mincc {

class ASTContext;
class SourceManager;
struct FunctionDecl;
struct Program;
struct VarDecl;

/// A variable that the debug information places in a slot of its function's frame.
struct DescribedLocal {
  const FunctionDecl *Function;
  const VarDecl *Variable; ///< Null for the static link.
  uint64_t OffsetInSlot;
  bool HoldsAddress; ///< True if the slot holds the variable's address instead of its value.
};
using DescribedLocals = llvm::DenseMap<const llvm::DILocalVariable *, DescribedLocal>;

struct CodeGenOptions {
  /// True if the optimiser will run. If false, the IR has the form that textbooks describe: every
  /// variable in memory, a frame pointer, and every virtual call through its vtable.
  bool Optimize = true;
  bool DescribeForDebugger = false;
  /// Optional: receives the frame variables of the debug information. If set, the debug information
  /// is for a dump, and adds no instructions or stack slots.
  DescribedLocals *Locals = nullptr;
  /// Optional: is called with each function of a large program as soon as it is emitted, and may
  /// delete its body. The IR then stays in the processor's cache and never takes much memory.
  std::function<void(llvm::Function &)> OnFunctionEmitted = nullptr;
  bool EnablesAssertions = false; ///< The result of the native `mincc_assertions_enabled`.
};

/// Fills \p Output, whose triple and data layout are set, with the whole program and a C `main`.
/// Values are named unless the module's context discards names. Optimizer.h states what must
/// follow.
void generateIR(const Program &Source, ASTContext &Context, const SourceManager &Sources,
                const CodeGenOptions &Options, llvm::Module &Output);

/// Links Clang's module \p C, with the thunks and any C source files, into \p Output.
void linkForeignCode(std::unique_ptr<llvm::Module> C, llvm::Module &Output);

} // namespace mincc
