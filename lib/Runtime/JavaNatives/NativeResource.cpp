// The natives of mincc.NativeResource. The collector releases the resource of each dead object.
#include "../GC/Heap.h"
#include "../GC/WeakList.h"
#include "../Threads/SpinLock.h"
#include "DeferredWrite.h"

#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace mincc::java {

using namespace runtime;

/// Has the layout of the Java class.
struct NativeResource : Object {
  int64_t ReleaseFunction; ///< Zero once the resource is released or detached.
  int64_t Handle;
  int64_t Size;
};

namespace {

using ReleaseFn = void (*)(int64_t Handle, int64_t Size);

/// The growth of native memory that causes a collection, unless the heap or that memory is larger.
constexpr int64_t MinGrowth = 64 << 20;

/// The total size of the unreleased resources, and its minimum since track last collected.
int64_t TotalSize, BaselineSize;
constinit SpinLock SizeLock;

/// Returns null if \p Resource is already detached.
ReleaseFn detach(NativeResource *Resource) {
  std::scoped_lock Guard(SizeLock);
  int64_t Address = std::exchange(Resource->ReleaseFunction, 0);
  if (Address != 0)
    TotalSize -= Resource->Size;
  BaselineSize = std::min(BaselineSize, TotalSize);
  return reinterpret_cast<ReleaseFn>(static_cast<uintptr_t>(Address));
}

void release(NativeResource *Resource) {
  if (ReleaseFn Release = detach(Resource))
    Release(Resource->Handle, Resource->Size);
}

bool sweepResource(const Spaces &Heap, Object *Element) {
  auto *Resource = static_cast<NativeResource *>(Element);
  if (!isMarked(Heap, Resource))
    release(Resource);
  return Resource->ReleaseFunction != 0;
}

constinit WeakList Resources(sweepResource);

/// Returns true if native memory has grown enough for a collection. Growth in proportion to the
/// heap keeps the total cost of those collections linear.
bool addToTotalSize(int64_t Size) {
  auto HeapSize = static_cast<int64_t>(getHeapUsage().Used);
  std::scoped_lock Guard(SizeLock);
  TotalSize += Size;
  if (TotalSize - BaselineSize <= std::max({MinGrowth, BaselineSize, HeapSize}))
    return false;
  BaselineSize = TotalSize; // The collection lowers it, by releasing resources.
  return true;
}

void *toPointer(int64_t Handle) { return reinterpret_cast<void *>(static_cast<uintptr_t>(Handle)); }
int64_t toInteger(ReleaseFn Release) {
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(Release));
}

} // namespace

extern "C" {

void mincc_resource_track(NativeResource *Resource) {
  Resources.add(Resource);
  if (addToTotalSize(Resource->Size))
    collectFullHeap({__builtin_dwarf_cfa(), Resource});
}

void mincc_resource_release(NativeResource *Resource) { release(Resource); }
void mincc_resource_detach(NativeResource *Resource) { detach(Resource); }

int64_t mincc_resource_close_function() {
  return toInteger([](int64_t Handle, int64_t /*Size*/) {
    finishDeferredWrites(static_cast<int>(Handle));
    close(static_cast<int>(Handle));
  });
}

int64_t mincc_resource_free_function() {
  return toInteger([](int64_t Handle, int64_t /*Size*/) { free(toPointer(Handle)); });
}

int64_t mincc_resource_unmap_function() {
  return toInteger([](int64_t Handle, int64_t Size) { munmap(toPointer(Handle), Size); });
}

} // extern "C"

} // namespace mincc::java
