// Runs the optimiser and LLVM's code generator over a module or its partitions.
#include "mincc/Backend/Backend.h"

#include "Baseline/Baseline.h"
#include "MachineCode.h"
#include "ModuleContents.h"
#include "Partition.h"
#include "TraceTable.h"
#include "mincc/Basic/Process.h"
#include "mincc/Optimizer/Optimizer.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"
#include "llvm/Target/TargetMachine.h"
#include <atomic>
#include <utility>

using namespace llvm;

namespace mincc::backend {

/// Some of LLVM's passes recurse along chains of instructions.
static constexpr unsigned WorkerStackSize = 256 << 20;

static Bytes compile(Module &M, TargetMachine &Machine, OptLevel Level, CodeGenFileType Type) {
  optimizer::runFinishingPasses(M, Machine, std::to_underlying(Level));
  requestTraceTable(M);
  return generateMachineCode(M, Machine, Type);
}

/// Calls \p Work once with each index below \p Count. Index 0 runs on the calling thread.
static void runInParallel(size_t Count, function_ref<void(size_t)> Work) {
  std::atomic<size_t> NextIndex = 1;
  auto RunWorker = [&] {
    for (size_t Index = NextIndex++; Index < Count; Index = NextIndex++)
      Work(Index);
  };
  std::vector<llvm::thread> Workers;
  size_t ThreadCount = std::min<size_t>({Count, hardware_concurrency().compute_thread_count(),
                                         1 + getAvailableStackBytes() / WorkerStackSize});
  for (size_t I = 1; I < ThreadCount; ++I)
    Workers.emplace_back(std::optional(WorkerStackSize), RunWorker);
  Work(0);
  RunWorker();
  for (llvm::thread &Worker : Workers)
    Worker.join();
}

Backend::Backend(const Target &TheTarget)
    : TheTarget(TheTarget), Machine(TheTarget.createMachine()) {}

Backend::~Backend() = default;

void Backend::prepare(Module &M) const {
  M.setTargetTriple(Machine->getTargetTriple());
  M.setDataLayout(Machine->createDataLayout());
}

void Backend::simplify(Module &M) const {
  optimizer::runWholeProgramPasses(M, *Machine, std::to_underlying(TheTarget.Level));
}

Bytes Backend::emitIR(Module &M) const {
  optimizer::runFinishingPasses(M, *Machine, std::to_underlying(TheTarget.Level));
  Bytes Output;
  raw_svector_ostream(Output) << M;
  return Output;
}

Bytes Backend::emitAssembly(Module &M) const {
  return compile(M, *Machine, TheTarget.Level, CodeGenFileType::AssemblyFile);
}

Bytes Backend::emitObject(Module &M) const {
  return compile(M, *Machine, TheTarget.Level, CodeGenFileType::ObjectFile);
}

void Backend::compileWithBaseline(Function &F) {
  if (!Baseline)
    Baseline = std::make_unique<BaselineCompiler>(*Machine);
  Baseline->add(F);
}

std::function<void(Function &)> Backend::getStreamingCallback() {
  if (TheTarget.Arch != Architecture::X64 || TheTarget.Level != OptLevel::O0)
    return nullptr;
  return [this](Function &F) { compileWithBaseline(F); };
}

std::vector<Bytes> Backend::emitObjects(Module &M) {
  if (TheTarget.Arch == Architecture::X64 && !hasDebugInfo(M) && !hasImportedC(M))
    for (Function &F : M)
      if (!F.isDeclaration() &&
          (TheTarget.Level == OptLevel::O0 || F.hasOptNone() || optimizer::isColdAndLoopFree(F)))
        compileWithBaseline(F);

  PartitionedModule Partitions(M, TheTarget.Level);
  std::vector<Bytes> Objects(Partitions.size());
  runInParallel(Partitions.size(), [&](size_t Index) {
    Target PartitionTarget = TheTarget;
    PartitionTarget.Level = Partitions.getLevel(Index);
    bool CanReuseMachine = Index == 0 && PartitionTarget.Level == TheTarget.Level;
    std::unique_ptr<TargetMachine> OwnMachine =
        CanReuseMachine ? nullptr : PartitionTarget.createMachine();
    Partitions.withPartition(Index, [&](Module &Partition) {
      Objects[Index] = compile(Partition, OwnMachine ? *OwnMachine : *Machine,
                               PartitionTarget.Level, CodeGenFileType::ObjectFile);
    });
  });
  if (Baseline)
    Objects.push_back(Baseline->finish());
  return Objects;
}

} // namespace mincc::backend
