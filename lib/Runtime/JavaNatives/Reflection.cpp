// The natives of mincc.Reflection: array types that are created at run time, and the caller of a
// reflective operation.
#include "../Core/Failure.h"
#include "../GC/Heap.h"
#include "../Unwind/Trace.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <span>
#include <string_view>

namespace mincc::java {

using namespace runtime;

extern "C" {

/// Arrays of references differ only in their element type. A type may duplicate one of the
/// compiler's, since subtype tests compare arrays by their elements. It is never freed.
int64_t mincc_create_array_type(int64_t Prototype, int32_t SlotCount, int64_t Element) {
  size_t Size = sizeof(TypeInfo) + SlotCount * sizeof(void *);
  auto *Info = static_cast<TypeInfo *>(malloc(Size));
  if (!Info)
    return 0;
  memcpy(Info, &toType(Prototype)->getInfo(), Size);
  Info->Element = toType(Element);
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(Info + 1));
}

Array *mincc_new_array_of(int64_t Type, int32_t Length) {
  uint64_t Size = getArraySize(sizeof(Object *), Length);
  return allocateArray(std::min<uint64_t>(Size, SIZE_MAX), NoLine, toType(Type), Length,
                       {__builtin_dwarf_cfa()});
}

int64_t mincc_find_caller() {
  int64_t Frames[8]; // More than the library's deepest chain of calls to this function.
  for (int64_t Frame : std::span(Frames, captureTrace(Frames, std::size(Frames)))) {
    const auto *Entry = reinterpret_cast<const abi::TraceEntry *>(static_cast<uintptr_t>(Frame));
    std::string_view Name = reinterpret_cast<const char *>(uintptr_t{Entry->Names});
    if (!Name.starts_with("java.lang.reflect.") && !Name.starts_with("java.lang.Class.") &&
        !Name.starts_with("java.util.concurrent.atomic."))
      return Name.starts_with("java.") ? 0 : Frame;
  }
  return 0;
}

} // extern "C"

} // namespace mincc::java
