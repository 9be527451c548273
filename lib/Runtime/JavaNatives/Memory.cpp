// The natives of mincc.Memory: bulk operations on the storage of buffers.
#include "Memory.h"

#include "../Core/Objects.h"

#include <bit>
#include <cstring>

namespace mincc::java {

using namespace runtime;

static char *getAddress(const Object *Storage, int64_t Offset) {
  const TypeInfo &Info = Storage->Type->getInfo();
  return addOffset(getBytes(Storage) + getElementsOffset(isArray(Info) ? Info.Size : 1), Offset);
}

template <typename T>
static void swapBytes(char *Elements, size_t Count) {
  for (size_t I = 0; I < Count; ++I) {
    T Element;
    memcpy(&Element, Elements + I * sizeof(T), sizeof(T));
    Element = std::byteswap(Element);
    memcpy(Elements + I * sizeof(T), &Element, sizeof(T));
  }
}

extern "C" {

Object *mincc_java_as_bytes(Object *Mapping) { return Mapping; }

int64_t mincc_java_storage_address(const char *Bytes, int64_t Offset) {
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(addOffset(Bytes, Offset)));
}

void mincc_java_copy_storage(const Object *From, int64_t FromOffset, Object *To, int64_t ToOffset,
                             int64_t Size) {
  memmove(getAddress(To, ToOffset), getAddress(From, FromOffset), static_cast<size_t>(Size));
}

void mincc_java_swap_bytes(Object *Storage, int64_t Offset, int32_t Count, int32_t ElementSize) {
  char *Elements = getAddress(Storage, Offset);
  if (ElementSize == 2)
    swapBytes<uint16_t>(Elements, Count);
  else if (ElementSize == 4)
    swapBytes<uint32_t>(Elements, Count);
  else
    swapBytes<uint64_t>(Elements, Count);
}

} // extern "C"

} // namespace mincc::java
