// The natives of mincc.Machine that handle types, objects and the heap.
#include "../Core/Failure.h"
#include "../GC/Cards.h"
#include "../GC/Heap.h"
#include "../Unwind/Trace.h"

#include <algorithm>
#include <cstring>
#include <iterator>

namespace mincc::java {

using namespace runtime;

static int64_t toInteger(const VTable *Type) {
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(Type));
}

/// Moves \p Half to twice \p Half bytes, as two blocks that may overlap.
template <size_t Half>
static void moveOverlappingBlocks(char *To, const char *From, size_t Size) {
  char First[Half], Last[Half];
  memcpy(First, From, Half);
  memcpy(Last, From + Size - Half, Half);
  memcpy(To, First, Half);
  memcpy(To + Size - Half, Last, Half);
}

/// Most moves are of a few characters, for which a call of memmove would dominate.
static void moveBytes(char *To, const char *From, size_t Size) {
  if (Size > 32 || Size == 1)
    memmove(To, From, Size);
  else if (Size >= 16)
    moveOverlappingBlocks<16>(To, From, Size);
  else if (Size >= 8)
    moveOverlappingBlocks<8>(To, From, Size);
  else if (Size >= 4)
    moveOverlappingBlocks<4>(To, From, Size);
  else if (Size != 0)
    moveOverlappingBlocks<2>(To, From, Size);
}

/// Moves memory that may hold references. With threads it moves whole words, so that a racing
/// access never sees a part of one.
static void moveWords(char *To, const char *From, size_t Size) {
  if constexpr (!HasThreads)
    return moveBytes(To, From, Size);
  auto *Target = reinterpret_cast<volatile uintptr_t *>(To);
  const auto *Source = reinterpret_cast<const volatile uintptr_t *>(From);
  size_t Count = Size / sizeof(uintptr_t);
  if (To < From)
    for (size_t Index = 0; Index != Count; ++Index)
      Target[Index] = Source[Index];
  else
    while (Count-- != 0)
      Target[Count] = Source[Count];
}

/// The buffer is native because the allocator guarantees that the OutOfMemoryError handler writes
/// to no existing object.
static constinit MINCC_THREAD_LOCAL int64_t LastTrace[MaxTraceDepth]{};

extern "C" {

int64_t mincc_parent_of(int64_t Type) { return toInteger(toType(Type)->Parent); }
int64_t mincc_element_of(int64_t Type) { return toInteger(toType(Type)->getInfo().Element); }
bool mincc_is_array(int64_t Type) { return isArray(toType(Type)->getInfo()); }
bool mincc_is_interface(int64_t Type) {
  return toType(Type)->getInfo().Kind == TypeInfoKind::Interface;
}

bool mincc_is_instance(const Object *Value, int64_t Type) {
  return mincc_is_subtype(Value->Type, toType(Type));
}

bool mincc_is_subtype_of(int64_t Type, int64_t Supertype) {
  return mincc_is_subtype(toType(Type), toType(Supertype));
}

int32_t mincc_identity_hash(const Object *Value) { return getIdentityHash(Value); }

/// The copy is young, so its references need no barrier.
Object *mincc_copy(const Object *Value) {
  size_t Size = getSize(Value);
  Object *Copy = allocateObject(Size, NoLine, Value->Type, {__builtin_dwarf_cfa(), Value});
  if (HasThreads && mayContainReferences(Value))
    moveWords(getBytes(Copy), getBytes(Value), Size);
  else
    memcpy(Copy, Value, Size);
  return Copy;
}

/// It also copies the class's tail padding, so it must precede any store to a subclass's fields.
void mincc_copy_fields(const Object *From, Object *To, int64_t Type) {
  size_t Size = toType(Type)->getInfo().Size - sizeof(Object);
  forEachCard(getBytes(To) + sizeof(Object), Size, [](uintptr_t Card) { getCard(Card) = 1; });
  moveWords(getBytes(To) + sizeof(Object), getBytes(From) + sizeof(Object), Size);
}

Array *mincc_new_array_like(const Array *Prototype, int32_t Length) {
  uint64_t Size = getArraySize(Prototype->Type->getInfo().Size, Length);
  return allocateArray(std::min<uint64_t>(Size, SIZE_MAX), NoLine, Prototype->Type, Length,
                       {__builtin_dwarf_cfa()});
}

void mincc_copy_elements(const Array *From, int32_t FromIndex, Array *To, int32_t ToIndex,
                         int32_t Count) {
  const TypeInfo &Info = To->Type->getInfo();
  size_t ElementSize = Info.Size, Offset = getElementsOffset(ElementSize);
  char *Target = getBytes(To) + Offset + ToIndex * ElementSize;
  const char *Source = getBytes(From) + Offset + FromIndex * ElementSize;
  if (Info.Kind != TypeInfoKind::ReferenceArray)
    return moveBytes(Target, Source, Count * ElementSize);
  forEachCard(Target, Count * ElementSize, [](uintptr_t Card) { getCard(Card) = 1; });
  moveWords(Target, Source, Count * ElementSize);
}

void mincc_copy_chars(const char16_t *From, int32_t FromIndex, char16_t *To, int32_t ToIndex,
                      int32_t Count) {
  moveBytes(reinterpret_cast<char *>(To + ToIndex),
            reinterpret_cast<const char *>(From + FromIndex), Count * sizeof(char16_t));
}

int32_t mincc_capture_trace() {
  return static_cast<int32_t>(captureTrace(LastTrace, std::size(LastTrace)));
}

int32_t mincc_capture_frames(int64_t *Destination, int32_t Capacity) {
  return static_cast<int32_t>(captureTrace(Destination, Capacity));
}

void mincc_copy_trace(int64_t *Destination, int32_t Count) {
  std::copy_n(LastTrace, Count, Destination);
}

void mincc_collect() { collectFullHeap({__builtin_dwarf_cfa()}); }
void mincc_keep_alive(const Object * /*Value*/) {}
int64_t mincc_heap_size() { return static_cast<int64_t>(getHeapUsage().Total); }
int64_t mincc_heap_used() { return static_cast<int64_t>(getHeapUsage().Used); }
int64_t mincc_heap_limit() { return static_cast<int64_t>(getHeapUsage().Limit); }

} // extern "C"

} // namespace mincc::java
