// Starts the program on a separately mapped stack, because the default stack cannot hold a million
// frames.
#include "Process.h"

#include "Failure.h"
#include "Limits.h"
#include "Pages.h"
#include "Thread.h"
#include "mincc/Runtime/IO.h"

#include <algorithm>
#include <sys/mman.h>

// The linker defines these at the two ends of the zero-initialised data (.bss).
extern "C" char __bss_start[], _end[]; // NOLINT(*-reserved-identifier,*-naming)

namespace mincc::runtime {

ProcessState Process;
constinit MINCC_THREAD_LOCAL ThreadState CurrentThread{};
constinit MINCC_THREAD_LOCAL char *mincc_stack_limit = nullptr;

void resetStackLimit() { mincc_stack_limit = CurrentThread.StackTop - CurrentThread.StackLimit; }

void releaseStackBelow(const void *Frame) {
  size_t Unused = static_cast<const char *>(Frame) - CurrentThread.StackBottom;
  if (!CurrentThread.HasOverflowed || Unused < abi::StackReserve + CurrentThread.StackLimit / 2)
    return;
  CurrentThread.HasOverflowed = false;
  constexpr size_t Margin = 1 << 20; // For the frames of the caller.
  madvise(CurrentThread.StackBottom, Unused - Margin, MADV_DONTNEED);
}

namespace {

constexpr size_t MinStackLimit = 64 << 10;

/// Returns false if the mapping fails.
bool tryMapStack(uint64_t Limit) {
  // A check compares the distance to the limit as a signed word.
  constexpr uint64_t MaxLimit = sizeof(void *) == 4 ? 2000 << 20 : uint64_t{1} << 44;
  constexpr uint64_t PageSize = 4096;
  Limit = std::clamp<uint64_t>(Limit, MinStackLimit, MaxLimit) / PageSize * PageSize;
  // Imported C has no checks, so it gets more than the minimum where that is cheap.
  size_t Reserve =
      std::clamp<uint64_t>(Limit / (16 * PageSize) * PageSize, abi::StackReserve, 16 << 20);
  CurrentThread.StackBottom = reserveMemory(Limit + Reserve);
  if (!CurrentThread.StackBottom)
    return false;
  CurrentThread.StackTop = CurrentThread.StackBottom + Limit + Reserve;
  CurrentThread.StackLimit = Limit;
  Process.MainStackSize = Limit + Reserve;
  // Most programs stay near the top, and should not pay for clearing a huge page.
  constexpr size_t SmallPageRegionSize = 1 << 20;
  preferHugePages(CurrentThread.StackBottom, CurrentThread.StackTop - SmallPageRegionSize);
  return true;
}

void mapStack() {
  if (uint64_t Requested = readEnvironmentNumber("MINCC_STACK_LIMIT")) {
    if (!tryMapStack(Requested))
      fail(NoLine, "cannot allocate a stack of the size that MINCC_STACK_LIMIT requests");
    return;
  }
  uint64_t Limit = std::min<uint64_t>(
      {DefaultStackLimit, getAvailableAddressSpace() / 4, Process.CgroupLimit / 4});
  for (; !tryMapStack(Limit); Limit /= 2)
    if (Limit <= MinStackLimit)
      fail(NoLine, "cannot allocate the program's stack");
}

/// Huge pages speed up the initialisation of large global arrays, and random access to them.
void adviseGlobals() {
  constexpr ptrdiff_t MinSize = 12 << 20; // Of which the collector's cards are 8 MB.
  if (_end - __bss_start >= MinSize)
    preferHugePages(__bss_start, _end);
}

[[noreturn]] void runProgram() {
  Process.Program->Entry();
  exitProgram(0);
}

/// Calls \p Function with the stack pointer at \p Top. Debuggers and the unwinder treat this as the
/// outermost frame.
[[noreturn, gnu::naked]] void switchStack(char * /*Top*/, void (* /*Function*/)()) {
#ifdef __x86_64__
  asm(".cfi_undefined rip\n mov %rdi, %rsp\n xor %ebp, %ebp\n call *%rsi\n ud2");
#else
  asm(".cfi_undefined eip\n mov 8(%esp), %eax\n mov 4(%esp), %esp\n xor %ebp, %ebp\n"
      "call *%eax\n ud2");
#endif
}

} // namespace

void runOnEmptyStack(void (*Function)()) {
  resetStackLimit();
  switchStack(CurrentThread.StackTop, Function);
}

extern "C" {

[[noreturn]] void mincc_start(const abi::Program *Program, int ArgumentCount, char **Arguments) {
  Process.Program = Program;
  Process.ArgumentCount = ArgumentCount;
  Process.Arguments = Arguments;
  Process.CgroupLimit = readCgroupMemoryLimit();
  mapStack();
  adviseGlobals();
  runOnEmptyStack(runProgram);
}

void mincc_extend_stack() {
  CurrentThread.HasOverflowed = true;
  size_t Reserve = CurrentThread.StackTop - CurrentThread.StackBottom - CurrentThread.StackLimit;
  mincc_stack_limit = CurrentThread.StackBottom + Reserve / 2;
}

} // extern "C"

} // namespace mincc::runtime
