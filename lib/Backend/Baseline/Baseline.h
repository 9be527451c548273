// The baseline compiler: a single-pass translator from IR to x86-64 for unoptimised functions. Even
// at -O0, LLVM's code generator builds machine IR and runs about twenty passes over it. Encoding
// each IR instruction directly is about ten times as fast.
#pragma once

#include "mincc/Backend/Backend.h"

namespace llvm {
class Function;
} // namespace llvm

namespace mincc::backend {

/// Compiles functions into one object file.
class BaselineCompiler {
public:
  explicit BaselineCompiler(llvm::TargetMachine &Machine);
  ~BaselineCompiler();

  /// Compiles \p F and deletes its body. If \p F uses an unsupported instruction or type, bails out
  /// and leaves the body for LLVM.
  void add(llvm::Function &F);
  Bytes finish();

private:
  struct Output;
  std::unique_ptr<Output> File;
};

} // namespace mincc::backend
