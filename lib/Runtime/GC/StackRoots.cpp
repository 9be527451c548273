// Looks a return address up in the table of stack maps.
#include "StackRoots.h"

#include "../Unwind/AddressTable.h"

// The linker defines these at the two ends of abi::StackMapSection.
// NOLINTBEGIN(*-reserved-identifier,*-naming)
extern "C" [[gnu::weak]] const mincc::abi::StackMapEntry __start_mincc_stack_maps[],
    __stop_mincc_stack_maps[];
// NOLINTEND(*-reserved-identifier,*-naming)

namespace mincc::runtime {

const abi::StackMap *findStackMap(uintptr_t ReturnAddress) {
  static constinit AddressTable<abi::StackMapEntry> Table;
  const abi::StackMapEntry *Entry =
      Table.findAtOrBefore({__start_mincc_stack_maps, __stop_mincc_stack_maps}, ReturnAddress);
  return Entry ? reinterpret_cast<const abi::StackMap *>(uintptr_t{Entry->Map}) : nullptr;
}

} // namespace mincc::runtime
