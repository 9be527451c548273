// The symbols that both CodeGen and the passes refer to.
#pragma once

#include "llvm/IR/Module.h"

namespace mincc {

/// Takes (size, line, vtable). The line is the abi::GlobalLineNumber to report if it fails.
inline constexpr llvm::StringRef NewObjectSymbol = "mincc_new_object";
/// Takes (size, line, vtable, length).
inline constexpr llvm::StringRef NewArraySymbol = "mincc_new_array";
/// These take an object, and do not capture it.
inline constexpr llvm::StringRef EnterMonitorSymbol = "mincc_monitor_enter";
inline constexpr llvm::StringRef ExitMonitorSymbol = "mincc_monitor_exit";
/// Takes a new object, and keeps the stores to its final fields before any later store (JLS 17.5).
/// It only constrains the optimiser, and has no definition.
inline constexpr llvm::StringRef FreezeSymbol = "mincc.freeze";
/// Stops the calling thread while another one collects.
inline constexpr llvm::StringRef SafepointSymbol = "mincc_safepoint";
/// The lowest address that the frame of a function with a stack check may have.
inline constexpr llvm::StringRef StackLimitSymbol = "mincc_stack_limit";
/// What `main` calls in a program with threads. It selects the runtime's archive for such programs.
inline constexpr llvm::StringRef ThreadedStartSymbol = "mincc_start_threaded";
/// The abi::Program that `main` passes to the runtime.
inline constexpr llvm::StringRef ProgramDescriptorSymbol = "mincc.program";

/// Returns the runtime's variable \p Symbol, declaring it in \p M if necessary.
llvm::GlobalVariable *getRuntimeVariable(llvm::Module &M, llvm::StringRef Symbol, llvm::Type *Type);

/// The same for a variable of which each thread has a copy.
llvm::GlobalVariable *getThreadVariable(llvm::Module &M, llvm::StringRef Symbol, llvm::Type *Type);

/// Returns true if \p V is a direct call of the function \p Symbol.
bool isCallOf(const llvm::Value *V, llvm::StringRef Symbol);

/// Returns the function at which the user's program starts, or null if \p M holds only C.
llvm::Function *findEntryPoint(llvm::Module &M);

} // namespace mincc
