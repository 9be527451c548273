// The named pipelines: sequences of passes that another pipeline can use as if each were a pass.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace mincc::optimizer {

struct NamedPipeline {
  llvm::StringLiteral Name;
  llvm::StringLiteral Passes; ///< In the syntax of `opt -passes`.
};

llvm::ArrayRef<NamedPipeline> getModulePipelines();
llvm::ArrayRef<NamedPipeline> getFunctionPipelines();

} // namespace mincc::optimizer
