// Assigns functions to partitions, and extracts each partition as a module.
#include "Partition.h"

#include "Linkage.h"
#include "ModuleContents.h"
#include "mincc/Optimizer/SizeLimits.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace mincc::backend {

// Sizes are in IR instructions. A smaller partition would not amortise its fixed cost.
static constexpr size_t MinOptimisedPartitionSize = 400;
static constexpr size_t MinUnoptimisedPartitionSize = 8000;
static constexpr size_t MinColdPartitionSize = 150;

/// Each partition loads all declarations, so an unbounded count would take quadratic time.
static constexpr size_t MaxPartitionCount = 16;

/// An alias cannot refer to a definition in another partition.
static void removeAliases(Module &M) {
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Alias.eraseFromParent();
  }
}

static void removeVariableDefinitions(Module &M) {
  // A debugger would report a variable that is described without an address as optimised out.
  for (DICompileUnit *Unit : M.debug_compile_units())
    Unit->replaceGlobalVariables(nullptr);
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (Variable.hasAppendingLinkage()) {
      Variable.eraseFromParent();
    } else if (Variable.hasInitializer() && Variable.isConstant()) {
      // The optimiser can still fold loads from vtables and other tables.
      Variable.setLinkage(GlobalValue::AvailableExternallyLinkage);
    } else if (Variable.hasInitializer()) {
      Variable.setInitializer(nullptr);
      Variable.setLinkage(GlobalValue::ExternalLinkage);
    }
  }
}

/// Returns true if imported C uses a feature that requires a single object file.
static bool requiresSingleObjectFile(const Module &M) {
  auto HasBlockAddress = [](const Function &F) {
    return any_of(F, std::mem_fn(&BasicBlock::hasAddressTaken));
  };
  return !M.getModuleInlineAsm().empty() || !M.ifunc_empty() || !M.getComdatSymbolTable().empty() ||
         !all_of(M.aliases(), std::mem_fn(&GlobalAlias::hasLocalLinkage)) ||
         any_of(M, HasBlockAddress);
}

PartitionedModule::PartitionedModule(Module &Original, OptLevel Level) : Original(Original) {
  assignFunctions(Level);
  if (size() > 1 && hasImportedC(Original) && requiresSingleObjectFile(Original)) {
    Levels = {Level};
    fill(PartitionIndices, 0);
  }
  if (size() == 1)
    return;
  removeAliases(Original);
  for_each(Original.global_values(), externalizeSymbol);
  BitcodeWriter Writer(Bitcode);
  Writer.writeModule(Original);
  Writer.writeStrtab();
}

void PartitionedModule::assignFunctions(OptLevel Level) {
  size_t TotalSize = 0;
  size_t ColdSize = 0;
  for (const Function &F : Original) {
    size_t Size = optimizer::countInstructions(F);
    TotalSize += Size;
    ColdSize += F.hasOptNone() ? Size : 0;
  }
  bool HasColdPartition = Level != OptLevel::O0 && ColdSize >= MinColdPartitionSize;
  size_t HotSize = HasColdPartition ? TotalSize - ColdSize : TotalSize;

  // A power of two divides evenly among common core counts.
  size_t MinSize = Level == OptLevel::O0 ? MinUnoptimisedPartitionSize : MinOptimisedPartitionSize;
  size_t HotPartitionCount = bit_floor(std::clamp<size_t>(HotSize / MinSize, 1, MaxPartitionCount));
  Levels.assign(HotPartitionCount, TotalSize == ColdSize ? OptLevel::O0 : Level);
  if (HasColdPartition)
    Levels.push_back(OptLevel::O0);

  // Adjacent functions share a partition, since they tend to call each other.
  uint64_t SizeBefore = 0;
  for (const Function &F : Original) {
    if (HasColdPartition && F.hasOptNone()) {
      PartitionIndices.push_back(HotPartitionCount);
      continue;
    }
    size_t Size = optimizer::countInstructions(F);
    PartitionIndices.push_back((SizeBefore + Size / 2) * HotPartitionCount / (HotSize + 1));
    SizeBefore += Size;
  }
}

void PartitionedModule::removeOtherPartitions(Module &M, size_t Index) const {
  // Module::materializeAll would also run the verifier.
  for (auto [F, PartitionIndex] : zip(M, PartitionIndices)) {
    if (PartitionIndex == Index)
      cantFail(F.materialize());
    else if (!F.isDeclaration())
      F.deleteBody();
  }
  if (Index != size() - 1)
    removeVariableDefinitions(M);
}

void PartitionedModule::withPartition(size_t Index, function_ref<void(Module &)> Callback) const {
  if (Index == 0) {
    removeOtherPartitions(Original, Index);
    Callback(Original);
    return;
  }
  LLVMContext Context;
  Context.setDiscardValueNames(true);
  std::unique_ptr<Module> Partition = cantFail(getLazyBitcodeModule({Bitcode, "part"}, Context));
  removeOtherPartitions(*Partition, Index);
  Callback(*Partition);
}

} // namespace mincc::backend
