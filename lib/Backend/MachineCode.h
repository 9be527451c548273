// Runs LLVM's code generator: instruction selection, register allocation and emission.
#pragma once

#include "mincc/Backend/Backend.h"
#include "llvm/Support/CodeGen.h"

namespace mincc::backend {

Bytes generateMachineCode(llvm::Module &M, llvm::TargetMachine &Machine,
                          llvm::CodeGenFileType Type);

} // namespace mincc::backend
