// The state of one thread. The files that include this one are compiled twice: for programs with
// threads, and for programs without, where a thread's variables are ordinary globals.
#pragma once

#include "mincc/Runtime/ABI.h"

#ifndef MINCC_THREADS
#error "list this source file in mincc_add_thread_aware_runtime_sources"
#elif MINCC_THREADS
#define MINCC_THREAD_LOCAL thread_local
#else
#define MINCC_THREAD_LOCAL
#endif

namespace mincc::runtime {

inline constexpr bool HasThreads = MINCC_THREADS;

/// The main thread's stack size in bytes that the stack checks allow, unless MINCC_STACK_LIMIT is
/// set.
inline constexpr size_t DefaultStackLimit = 320 << 20;

struct ThreadState {
  char *StackBottom; ///< The lowest address that can be used.
  char *StackTop;
  size_t StackLimit;  ///< The bytes that the stack checks allow. The rest is the reserve.
  bool HasOverflowed; ///< Since releaseStackBelow last had an effect.
  bool IsCreatingOutOfMemoryError;
};
extern constinit MINCC_THREAD_LOCAL ThreadState CurrentThread;

/// Abandons all frames and calls \p Function, which must not return, on the empty stack.
[[noreturn]] void runOnEmptyStack(void (*Function)());

/// If an overflow has been caught, releases the pages well below \p Frame to the system.
void releaseStackBelow(const void *Frame);

/// Restores the stack limit after mincc_extend_stack.
void resetStackLimit();

extern "C" {
/// A function that checks the stack fails if its frame is below this.
extern constinit MINCC_THREAD_LOCAL char *mincc_stack_limit;
/// Lowers the stack limit by half of the reserve, for the code that creates a memory error.
void mincc_extend_stack();
}

} // namespace mincc::runtime
