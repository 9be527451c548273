// Links Clang's module into the program's, so that the optimiser sees both and can inline C.
//
// The program and C each buffer their output. Before C runs, the program's buffer is flushed,
// unless the C code provably performs no I/O: `sqrt` in a loop must not cost a system call.
#include "Foreign.h"
#include "mincc/CodeGen/CodeGen.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/ModRef.h"
#include "llvm/Transforms/Utils/BuildLibCalls.h"

namespace mincc {

using namespace llvm;

static bool isIndirectCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->getCalledFunction();
}

/// Returns true if the external function \p Declared may access a stream or a file.
static bool mayPerformIO(const Function &Declared) {
  MemoryEffects OtherEffects = Declared.getMemoryEffects()
                                   .getWithoutLoc(IRMemLocation::ArgMem)
                                   .getWithoutLoc(IRMemLocation::ErrnoMem);
  return !Declared.isIntrinsic() && (!OtherEffects.onlyReadsMemory() || Declared.doesNotReturn());
}

static DenseSet<const Function *> findFunctionsThatMayPrint(Module &C) {
  TargetLibraryInfoImpl Library(C.getTargetTriple());
  SmallVector<const Function *> Worklist;
  for (Function &F : C) {
    if (F.isDeclaration())
      inferNonMandatoryLibFuncAttrs(F, TargetLibraryInfo(Library));
    if (F.isDeclaration() ? mayPerformIO(F)
                          : F.isInterposable() || any_of(instructions(F), isIndirectCall))
      Worklist.push_back(&F);
  }
  DenseSet<const Function *> MayPrint;
  while (!Worklist.empty())
    if (const Function *F = Worklist.pop_back_val(); MayPrint.insert(F).second)
      for (const User *U : F->users())
        if (const auto *Call = dyn_cast<CallBase>(U))
          Worklist.push_back(Call->getFunction());
  return MayPrint;
}

static void insertOutputFlush(Function &Thunk) {
  IRBuilder<> B(&*Thunk.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  FunctionCallee Flush = Thunk.getParent()->getOrInsertFunction("mincc_enter_c", B.getVoidTy());
  CallInst *Call = B.CreateCall(Flush);
  Call->setOnlyAccessesInaccessibleMemory();
  Call->setDoesNotThrow();
}

/// The runtime flushes `stdout` from another thread, so C must not write to it without its lock.
static void replaceUnlockedOutput(Module &C) {
  for (StringRef Name : {"fflush", "fputc", "fputs", "fwrite", "putc", "putchar"}) {
    Function *Unlocked = C.getFunction((Name + "_unlocked").str());
    if (!Unlocked || !Unlocked->isDeclarationForLinker())
      continue;
    Unlocked->replaceAllUsesWith(
        C.getOrInsertFunction(Name, Unlocked->getFunctionType()).getCallee());
    Unlocked->eraseFromParent();
  }
}

void linkForeignCode(std::unique_ptr<Module> C, Module &Output) {
  replaceUnlockedOutput(*C);
  DenseSet<const Function *> MayPrint = findFunctionsThatMayPrint(*C);
  SmallVector<std::string> Thunks;
  for (Function &F : *C) {
    if (!F.isIntrinsic())
      F.addFnAttr(NeverCollectsAttribute); // C cannot call back into the program.
    const Function *Declared = Output.getFunction(F.getName());
    if (!Declared || !Declared->hasFnAttribute(codegen::ThunkAttribute))
      continue;
    Thunks.push_back(F.getName().str());
    // Calls of a thunk do not sign- or zero-extend small arguments, so drop those attributes.
    F.setAttributes(AttributeList::get(F.getContext(), F.getAttributes().getFnAttrs(), {}, {}));
    if (MayPrint.contains(&F))
      insertOutputFlush(F);
  }
  Linker::linkModules(Output, std::move(C));
  for (const std::string &Name : Thunks)
    Output.getFunction(Name)->setLinkage(Function::InternalLinkage);
}

} // namespace mincc
