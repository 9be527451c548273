// Compiles a module of LLVM IR to optimised IR, assembly or object code. See docs/backend.md.
#pragma once

#include "mincc/Backend/Target.h"
#include "llvm/ADT/SmallString.h"
#include <functional>
#include <memory>
#include <vector>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace mincc::backend {

class BaselineCompiler;

/// The contents of an output file.
using Bytes = llvm::SmallString<0>;

/// Call prepare on an empty module, generate IR into it, call simplify, and then call one of the
/// emit functions.
class Backend {
public:
  explicit Backend(const Target &TheTarget);
  ~Backend();

  /// Sets the triple and the data layout.
  void prepare(llvm::Module &M) const;

  /// Returns a callback for CodeGenOptions::OnFunctionEmitted that runs the baseline compiler on
  /// each function, or null if the target or level needs the whole module. The module must go to
  /// emitObjects, and have neither imported C nor debug information.
  std::function<void(llvm::Function &)> getStreamingCallback();

  /// Runs the whole-program passes.
  void simplify(llvm::Module &M) const;

  Bytes emitIR(llvm::Module &M) const;
  Bytes emitAssembly(llvm::Module &M) const;
  Bytes emitObject(llvm::Module &M) const;

  /// Compiles the partitions of \p M in parallel. The output is independent of the thread count.
  std::vector<Bytes> emitObjects(llvm::Module &M);

private:
  void compileWithBaseline(llvm::Function &F);

  Target TheTarget;
  std::unique_ptr<llvm::TargetMachine> Machine;
  std::unique_ptr<BaselineCompiler> Baseline; ///< Created on first use.
};

} // namespace mincc::backend
