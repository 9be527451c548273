// Creates LLVM's TargetMachine for a Target.
#include "mincc/Backend/Target.h"

#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/SubtargetFeature.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace llvm;

namespace mincc::backend {

static constexpr StringLiteral HostCPU = "native";

static bool registerX86() {
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86Target();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmPrinter();
  LLVMInitializeX86AsmParser(); // For inline assembly.
  return true;
}

static StringRef getCPUName(const Target &T) {
  if (T.CPU == HostCPU)
    return sys::getHostCPUName();
  if (!T.CPU.empty())
    return T.CPU;
  return T.Arch == Architecture::X64 ? "x86-64" : "pentium4";
}

static std::string getFeatures(const Target &T) {
  SubtargetFeatures Features;
  if (T.CPU == HostCPU)
    for (const auto &[Name, IsPresent] : sys::getHostCPUFeatures())
      Features.AddFeature(Name, IsPresent);
  // The x87 unit rounds differently, and a program must print the same on both targets.
  Features.AddFeature("sse2");
  // LLVM's cost model favours these, but scalar accesses are faster on most processors.
  Features.AddFeature("prefer-no-gather");
  Features.AddFeature("prefer-no-scatter");
  return Features.getString();
}

Triple Target::getTriple() const {
  return Triple(Arch == Architecture::X64 ? "x86_64-pc-linux-gnu" : "i386-pc-linux-gnu");
}

bool Target::hasKnownCPU() const {
  return CPU.empty() || CPU == HostCPU ||
         X86::parseArchX86(CPU, /*Only64Bit=*/Arch == Architecture::X64) != X86::CK_None;
}

std::unique_ptr<TargetMachine> Target::createMachine() const {
  [[maybe_unused]] static const bool IsRegistered = registerX86();

  TargetOptions Options;
  Options.UseInitArray = true;
  Options.AllowFPOpFusion = FPOpFusion::Strict;
  Options.MCOptions.AsmVerbose = true;
  Options.MCOptions.OutputAsmVariant = Syntax == AssemblySyntax::Intel ? 1 : 0;

  std::string Unused;
  Triple TheTriple = getTriple();
  return std::unique_ptr<TargetMachine>(
      TargetRegistry::lookupTarget(TheTriple, Unused)
          ->createTargetMachine(TheTriple, getCPUName(*this), getFeatures(*this), Options,
                                Reloc::Static, CodeModel::Small,
                                *CodeGenOpt::getLevel(static_cast<int>(Level))));
}

} // namespace mincc::backend
