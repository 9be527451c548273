// Consecutive calls with one map share an entry, and equal maps are written once.
#include "StackMapTable.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"

using namespace llvm;

namespace mincc::backend {

/// Returns the words of an abi::StackMap and its ranges, with adjacent ranges merged.
static SmallVector<uint32_t, 8> encodeMap(LiveSet &Live, unsigned WordSize) {
  sort(Live.Ranges);
  SmallVector<uint32_t, 8> Words = {Live.Registers, 0};
  uint32_t End = 0;
  for (auto [Offset, WordCount] : Live.Ranges) {
    if (Words[1] == 0 || static_cast<uint32_t>(Offset) != End) {
      Words.append({static_cast<uint32_t>(Offset), 0});
      ++Words[1];
    }
    Words.back() += WordCount;
    End = Offset + WordCount * WordSize;
  }
  return Words;
}

void StackMapTable::addCall(const MCExpr *ReturnAddress, LiveSet Live) {
  unsigned Index = Maps.try_emplace(encodeMap(Live, WordSize), Maps.size()).first->second;
  if (Entries.empty() || Entries.back().MapIndex != Index)
    Entries.push_back({ReturnAddress, Index});
  LastReturnAddress = ReturnAddress;
}

void StackMapTable::endFunction() {
  MCContext &Context = Out.getContext();
  if (const MCExpr *Last = std::exchange(LastReturnAddress, nullptr))
    Entries.push_back(
        {MCBinaryExpr::createAdd(Last, MCConstantExpr::create(1, Context), Context), NoMap});
}

void StackMapTable::write() {
  if (Entries.empty())
    return;
  MCContext &Context = Out.getContext();
  std::vector<MCSymbol *> Labels(Maps.size());
  Out.switchSection(Context.getELFSection(".rodata", ELF::SHT_PROGBITS, ELF::SHF_ALLOC));
  Out.emitValueToAlignment(Align(alignof(abi::StackMap)));
  for (const auto &[Words, Index] : Maps) {
    Out.emitLabel(Labels[Index] = Context.createTempSymbol("stack_map"));
    for (uint32_t Word : Words)
      Out.emitInt32(static_cast<int32_t>(Word));
  }
  Out.switchSection(Context.getELFSection(abi::StackMapSection, ELF::SHT_PROGBITS,
                                          ELF::SHF_ALLOC | ELF::SHF_GNU_RETAIN));
  Out.emitValueToAlignment(Align(alignof(abi::StackMapEntry)));
  for (auto [ReturnAddress, MapIndex] : Entries) {
    Out.emitValue(ReturnAddress, sizeof(uint32_t));
    if (MapIndex == NoMap)
      Out.emitInt32(0);
    else
      Out.emitSymbolValue(Labels[MapIndex], sizeof(uint32_t));
  }
}

} // namespace mincc::backend
