// Throws an exception: unwinds to the first frame with a landing pad. Compiled code tests the
// exception's class there, and rethrows it if no catch clause matches.
#include "Throw.h"

#include "../Core/Failure.h"
#include "../Core/Process.h"
#include "../Core/Thread.h"
#include "../GC/Heap.h"
#include "FrameCursor.h"

#include <cinttypes>
#include <cstdlib>
#include <utility>

namespace mincc::runtime {

extern "C" {

[[noreturn]] void mincc_throw(abi::Object *Exception) {
  if (CurrentThread.IsCreatingOutOfMemoryError) [[unlikely]] {
    CurrentThread.IsCreatingOutOfMemoryError = false;
    Process.OutOfMemoryError = Exception;
  }
  FrameCursor Frame;
  captureFrame(&Frame);
  for (;;) {
    const FrameRule &Rule = getFrameRule(Frame.ReturnAddress);
    if (!Rule.hasCaller()) {
      if (Rule.Kind == FrameKind::Outermost)
        break;
      fail(NoLine, "cannot unwind the call at %#" PRIxPTR ": it has no call frame information",
           Frame.ReturnAddress);
    }
    if (Rule.LandingPad) {
      resetStackLimit();
      Frame.Registers[StackPointer] += Rule.ArgumentsSize;
      Frame.ReturnAddress = Rule.LandingPad;
      resumeFrame(&Frame, Exception);
    }
    Frame.stepOut(Rule);
  }
  static abi::Object *Uncaught;
  if (std::exchange(Uncaught, Exception))
    fail(NoLine, "%s was thrown while reporting an uncaught exception",
         Exception->Type->getInfo().Names);
  // The report needs memory, which the program may have run out of on the stack or the heap.
  extendHeapLimit();
  runOnEmptyStack([] { Process.Program->ReportUncaught(Uncaught); });
}

/// LLVM requires a personality function for any function with landing pads. It is never called.
void mincc_personality() { abort(); }

} // extern "C"

} // namespace mincc::runtime
