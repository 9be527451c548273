// Reads an object's size and references from the TypeInfo of its class.
#pragma once

#include "mincc/Runtime/ABI.h"

namespace mincc::runtime {

using abi::Array;
using abi::Object;
using abi::TypeInfo;
using abi::TypeInfoKind;
using abi::VTable;

inline char *getBytes(const Object *O) { return reinterpret_cast<char *>(const_cast<Object *>(O)); }

/// The Java library holds a vtable's address in a 64-bit integer.
inline const VTable *toType(int64_t Address) {
  return reinterpret_cast<const VTable *>(static_cast<uintptr_t>(Address));
}

inline bool isArray(const TypeInfo &Info) { return Info.Kind >= TypeInfoKind::PrimitiveArray; }

inline bool mayContainReferences(const Object *O) {
  return O->Type->getInfo().Kind != TypeInfoKind::PrimitiveArray;
}

inline size_t getElementsOffset(size_t ElementSize) {
  // Only elements of 8 bytes can need padding after the length, and sizeof includes it.
  return ElementSize == 8 ? sizeof(Array) : sizeof(Object) + sizeof(int32_t);
}

inline uint64_t getArraySize(size_t ElementSize, int32_t Length) {
  uint64_t Size = getElementsOffset(ElementSize) + static_cast<uint64_t>(Length) * ElementSize;
  return (Size + abi::ObjectAlignment - 1) / abi::ObjectAlignment * abi::ObjectAlignment;
}

inline size_t getSize(const Object *O) {
  const TypeInfo &Info = O->Type->getInfo();
  return isArray(Info) ? getArraySize(Info.Size, static_cast<const Array *>(O)->Length) : Info.Size;
}

/// Visits each reference that \p O holds, null or not. Of an array it visits only the elements
/// between the addresses \p Begin and \p End.
template <typename VisitFn>
[[gnu::always_inline]] inline void
forEachReference(const Object *O, VisitFn Visit, uintptr_t Begin = 0, uintptr_t End = UINTPTR_MAX) {
  const TypeInfo &Info = O->Type->getInfo();
  if (Info.Kind == TypeInfoKind::Class) {
    for (const uint32_t *Offset = Info.ReferenceOffsets; *Offset != 0; ++Offset)
      Visit(*reinterpret_cast<Object **>(getBytes(O) + *Offset));
  } else if (Info.Kind == TypeInfoKind::ReferenceArray) {
    uintptr_t First = reinterpret_cast<uintptr_t>(O) + sizeof(Array);
    uintptr_t Last = First + static_cast<const Array *>(O)->Length * sizeof(void *);
    Last = Last < End ? Last : End;
    for (uintptr_t Slot = First > Begin ? First : Begin; Slot < Last; Slot += sizeof(void *))
      Visit(*reinterpret_cast<Object **>(Slot));
  }
}

} // namespace mincc::runtime

extern "C" bool mincc_is_subtype(const mincc::abi::VTable *Sub, const mincc::abi::VTable *Super);
