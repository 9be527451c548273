// Collects the stack maps of one object file, and writes them as StackMap.h describes.
#pragma once

#include "mincc/Runtime/StackMap.h"

#include "llvm/ADT/SmallVector.h"

#include <map>
#include <vector>

namespace llvm {
class MCExpr;
class MCStreamer;
class MCSymbol;
} // namespace llvm

namespace mincc::backend {

/// The registers and slots of a frame that are live across one call.
struct LiveSet {
  uint32_t Registers = 0;
  llvm::SmallVector<abi::SlotRange, 4> Ranges; ///< In any order.
};

class StackMapTable {
public:
  StackMapTable(llvm::MCStreamer &Out, unsigned WordSize) : Out(Out), WordSize(WordSize) {}

  /// Add the calls of a function in address order, and then call endFunction.
  void addCall(const llvm::MCExpr *ReturnAddress, LiveSet Live);
  void endFunction();
  void write();

private:
  struct Entry {
    const llvm::MCExpr *ReturnAddress;
    unsigned MapIndex;
  };
  static constexpr unsigned NoMap = ~0U;

  llvm::MCStreamer &Out;
  unsigned WordSize;
  std::vector<Entry> Entries;
  /// The words of each distinct map, and its index.
  std::map<llvm::SmallVector<uint32_t, 8>, unsigned> Maps;
  const llvm::MCExpr *LastReturnAddress = nullptr;
};

} // namespace mincc::backend
