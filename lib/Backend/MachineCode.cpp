// LLVM's code generator has about 200 passes. Each costs time for every function, as do the
// analyses that it requires, so those that never apply to mincc's IR are filtered out.
#include "MachineCode.h"

#include "MachinePasses.h"
#include "ModuleContents.h"
#include "StackMaps/MachineStackMaps.h"
#include "mincc/IRSupport/Attributes.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/AsmPrinterHandler.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace mincc::backend {
namespace {

// If a later LLVM renames a pass, the only effect is that the pass runs again.
constexpr StringLiteral UnusedPasses[] = {
    // Instructions and intrinsics that CodeGen never emits.
    "Expand indirectbr instructions",
    "Prepare callbr",
    "Lower AMX intrinsics",
    "Lower AMX type for load/store",
    "Fast Tile Register Preconfigure",
    "Fast Tile Register Configure",
    "Tile Register Pre-configure",
    "Tile Register Configure",
    "X86 Lower Tile Copy",
    "Remove Loads Into Fake Uses",
    "X86 insert wait instruction",
    // Other languages, operating systems and GC strategies.
    "ObjC ARC contraction",
    "Shadow Stack GC Lowering",
    "Fixup Statepoint Caller Saved",
    "StackMap Liveness Analysis",
    "Contiguously Lay Out Funclets",
    "Local Dynamic TLS Access Clean-up",
    "X86 PIC Global Base Reg Initialization",
    "Replace intrinsics with calls to vector library",
    "Partially inline calls to library functions",
    // Hardening and instrumentation, which only function attributes enable.
    "Safe Stack instrumentation pass",
    "X86 speculative load hardening",
    "X86 Load Value Injection (LVI) Load Hardening",
    "X86 Load Value Injection (LVI) Ret-Hardening",
    "X86 Speculative Execution Side Effect Suppression",
    "X86 Indirect Branch Tracking",
    "X86 Indirect Thunks",
    "X86 Return Thunks",
    "Insert KCFI indirect call checks",
    "Unpack machine instruction bundles",
    "Instrument function entry/exit with calls to e.g. mcount() (post inlining)",
    "Insert fentry calls",
    "Insert XRay ops",
    "Implement the 'patchable-function' attribute",
    "Machine Sanitizer Binary Metadata",
    "Pseudo Probe Inserter",
    "Stack Frame Layout Analysis",
    "Register Allocation Pass Scoring",
    // Optimisations that rarely apply, or that x86 disables only after their analyses have run.
    "Merge contiguous icmps into a memcmp",
    "Constant Hoisting",
    "Early If-Conversion",
    "Post RA top-down list latency scheduler",
    "X86 Atom pad short functions",
};

constexpr StringLiteral DebugInfoPasses[] = {
    "Remove Redundant DEBUG_VALUE analysis",
    "Live DEBUG_VALUE analysis",
};

class FilteringPassManager : public legacy::PassManager {
public:
  explicit FilteringPassManager(const Module &M)
      : HasImportedC(hasImportedC(M)), HasDebugInfo(hasDebugInfo(M)),
        IsIA32(M.getDataLayout().getPointerSizeInBits() == 32), UsesHeap(usesHeap(M)),
        UsesThreads(usesThreads(M)) {}

  void add(Pass *P) override {
    StringRef Name = P->getPassName();
    bool IsFinalizeISel = P->getPassID() == &FinalizeISelID;
    if (UsesHeap && P->getPassID() == &PrologEpilogCodeInserterID)
      PassManager::add(createFrameLivenessPass(Frame));
    if (UsesHeap && Name == "X86 Assembly Printer") {
      auto *Printer = static_cast<AsmPrinter *>(P);
      Printer->addAsmPrinterHandler(createStackMapPrinter(*Printer, Frame));
    }
    if ((!HasImportedC && is_contained(UnusedPasses, Name)) ||
        (!HasImportedC && !UsesThreads && Name == "Expand Atomic instructions") ||
        (!HasDebugInfo && is_contained(DebugInfoPasses, Name)))
      delete P;
    else
      PassManager::add(P);
    if (IsFinalizeISel && IsIA32)
      PassManager::add(createLegalizeFrameOffsetsPass());
  }

private:
  bool HasImportedC, HasDebugInfo, IsIA32, UsesHeap, UsesThreads;
  FrameLiveness Frame;
};

} // namespace

Bytes generateMachineCode(Module &M, TargetMachine &Machine, CodeGenFileType Type) {
  Bytes Output;
  raw_svector_ostream Stream(Output);
  if (usesHeap(M))
    preventStackRealignment(M);
  FilteringPassManager Passes(M);
  Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  if (Machine.addPassesToEmitFile(Passes, Stream, nullptr, Type))
    reportFatalInternalError("the target cannot emit machine code");
  Passes.run(M);
  return Output;
}

} // namespace mincc::backend
