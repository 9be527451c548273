// The target architecture and processor, and the optimisation level.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/Triple.h"
#include <cstdint>
#include <memory>
#include <string>

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace mincc::backend {

enum class Architecture : uint8_t { X64, IA32 };
enum class OptLevel : uint8_t { O0, O1, O2, O3 };
enum class AssemblySyntax : uint8_t { ATT, Intel };

struct Target {
  Architecture Arch = Architecture::X64;
  /// A name that -march accepts, or empty for the oldest processor with SSE2.
  std::string CPU;
  OptLevel Level = OptLevel::O2;
  AssemblySyntax Syntax = AssemblySyntax::ATT;

  llvm::Triple getTriple() const;
  bool hasKnownCPU() const;

  /// A TargetMachine is not thread-safe, so each thread creates its own.
  std::unique_ptr<llvm::TargetMachine> createMachine() const;
};

} // namespace mincc::backend
