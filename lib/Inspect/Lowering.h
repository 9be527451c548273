// Generates the program's IR again for a view, with debug information to map it to the source.
#pragma once

#include "mincc/Backend/Backend.h"
#include "mincc/CodeGen/CodeGen.h"
#include "mincc/Inspect/Inspect.h"

#include "llvm/IR/Module.h"

namespace mincc::inspect {

struct Lowering {
  /// Runs the pipeline up to and including Backend::simplify.
  Lowering(const CheckedProgram &Program, const backend::Target &Target);

  llvm::LLVMContext Context;
  llvm::Module IR{"program", Context};
  backend::Backend Back;
  DescribedLocals Locals;
};

} // namespace mincc::inspect
