// The collected heap, as seen by compiled code and the rest of the runtime.
#pragma once

#include "../Core/Objects.h"
#include "../Threads/Safepoint.h"

namespace mincc::runtime {

/// These return zeroed memory with its header set. \p Size is a multiple of abi::ObjectAlignment.
Object *allocateObject(size_t Size, abi::GlobalLineNumber Line, const VTable *Type,
                       RuntimeEntry Entry);
Array *allocateArray(size_t Size, abi::GlobalLineNumber Line, const VTable *Type, int32_t Length,
                     RuntimeEntry Entry);

void collectFullHeap(RuntimeEntry Entry);

/// Raises the limit by enough to report an uncaught exception.
void extendHeapLimit();

/// Returns a non-negative number that is the same for the life of \p O, and on every run of the
/// program.
int32_t getIdentityHash(const Object *O);

struct HeapUsage {
  size_t Used;  ///< By objects that are live or not yet collected.
  size_t Total; ///< The maximum of Used before the next collection.
  size_t Limit;
};
HeapUsage getHeapUsage();

extern "C" {

/// The unused part of the thread's current hole. Optimised code allocates from it without a call.
extern constinit MINCC_THREAD_LOCAL char *mincc_heap_cursor, *mincc_heap_end;

/// An array that the thread may reuse, or null. It is not a root: each collection sets it to null.
extern constinit MINCC_THREAD_LOCAL Array *mincc_cached_buffer;

/// allocateObject and allocateArray, for compiled code.
Object *mincc_new_object(size_t Size, abi::GlobalLineNumber Line, const VTable *Type);
Array *mincc_new_array(size_t Size, abi::GlobalLineNumber Line, const VTable *Type, int32_t Length);

} // extern "C"

} // namespace mincc::runtime
