// Splits a module into partitions that are compiled in parallel.
#pragma once

#include "mincc/Backend/Backend.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace mincc::backend {

/// The partitioning depends only on the module, so the output is the same on every machine.
///
/// An LLVMContext is not thread-safe, so the module is written as bitcode once, and each partition
/// lazily loads only its own function bodies. (llvm::SplitModule clones the whole module for each
/// partition before any thread can start.) Partition 0 is the original module, without the other
/// partitions' definitions.
class PartitionedModule {
public:
  PartitionedModule(llvm::Module &Original, OptLevel Level);

  size_t size() const { return Levels.size(); }

  /// The `optnone` functions form a separate partition, at -O0.
  OptLevel getLevel(size_t Index) const { return Levels[Index]; }

  /// Materialises partition \p Index and calls \p Callback with it. Call it once for each
  /// partition, from any thread.
  void withPartition(size_t Index, llvm::function_ref<void(llvm::Module &)> Callback) const;

private:
  void assignFunctions(OptLevel Level);
  void removeOtherPartitions(llvm::Module &M, size_t Index) const;

  llvm::Module &Original;
  Bytes Bitcode;
  std::vector<OptLevel> Levels;
  /// The partition index of each function, in module order. The last partition defines the global
  /// variables.
  std::vector<unsigned> PartitionIndices;
};

} // namespace mincc::backend
