// Finds the words of the stack that may be live references: it unwinds frame by frame, and reads
// only the slots and registers that each call's stack map lists.
#pragma once

#include "../Threads/Safepoint.h"
#include "mincc/Runtime/StackMap.h"

#include <utility>

namespace mincc::runtime {

/// Returns null if the function that contains \p ReturnAddress has no stack maps.
const abi::StackMap *findStackMap(uintptr_t ReturnAddress);

/// Calls \p Visit with each word. A frame without a map is scanned entirely, and so is its caller,
/// which holds its arguments.
void forEachStackRootOf(Mutator &Stopped, auto Visit) {
  const RuntimeEntry Entry = Stopped.Entry;
  auto VisitWords = [&](uintptr_t Begin, uintptr_t End) {
    for (uintptr_t Address = Begin; Address < End; Address += sizeof(uintptr_t))
      Visit(*reinterpret_cast<const uintptr_t *>(Address));
  };
  auto VisitRegisters = [&](const FrameCursor &Frame, unsigned Mask) {
    for (; Mask != 0; Mask &= Mask - 1)
      Visit(Frame.Registers[std::countr_zero(Mask)]);
  };
  Visit(reinterpret_cast<uintptr_t>(Entry.Operand));

  FrameCursor Frame;
  if (!HasThreads || &Stopped == &CurrentMutator)
    captureFrame(&Frame);
  else
    Frame = *Stopped.Frame;
  for (bool CalleeHasMap = true;;) {
    uintptr_t Bottom = Frame.Registers[StackPointer];
    const FrameRule &Rule = getFrameRule(Frame.ReturnAddress);
    if (!Rule.hasCaller()) {
      VisitRegisters(Frame, CalleeSavedRegisters);
      return VisitWords(
          Bottom, reinterpret_cast<uintptr_t>(getVariableOf(Stopped, CurrentThread).StackTop));
    }
    if (Bottom < reinterpret_cast<uintptr_t>(Entry.CFA)) {
      Frame.stepOut(Rule);
      continue;
    }
    const abi::StackMap *Map = findStackMap(Frame.ReturnAddress);
    VisitRegisters(Frame, Map ? Map->Registers : CalleeSavedRegisters);
    Frame.stepOut(Rule);
    uintptr_t CFA = Frame.Registers[StackPointer];
    if (!std::exchange(CalleeHasMap, Map != nullptr) || !Map)
      VisitWords(Bottom, CFA);
    if (Map)
      for (auto [Offset, WordCount] : Map->getRanges())
        VisitWords(CFA + Offset, CFA + Offset + WordCount * sizeof(uintptr_t));
  }
}

/// Visits each mutator that has frames. Requires that the calling thread has stopped the world.
void forEachStack(auto Visit) {
  forEachMutator([&](Mutator &Stopped) {
    if (&Stopped == &CurrentMutator || Stopped.Frame)
      Visit(Stopped);
  });
}

void forEachStackRoot(auto Visit) {
  forEachStack([&](Mutator &Stopped) { forEachStackRootOf(Stopped, Visit); });
}

} // namespace mincc::runtime
