// Caches a function of return addresses. An entry is written once, so any thread can read it
// without a lock.
#pragma once

#include "../Core/Thread.h"

#include <atomic>

namespace mincc::runtime {

/// Only the pages of the entries that are in use take memory.
template <typename Value>
class AddressCache {
public:
  /// Calls \p Compute if there is no entry for \p ReturnAddress. The reference is valid until the
  /// calling thread's next call.
  const Value &lookUp(uintptr_t ReturnAddress, auto Compute) {
    Entry *Next = &Entries[ReturnAddress % EntryCount];
    const Entry *Last = Next + MaxProbeCount;
    uintptr_t Key = Empty;
    while ((Key = Next->Key.load(std::memory_order_acquire)) != ReturnAddress) [[unlikely]] {
      bool IsClaimed = Key == Empty && Next->Key.compare_exchange_strong(Key, Claimed);
      if (!IsClaimed && Next++ != Last)
        continue;
      Value &Result = (IsClaimed ? Next->Cached : Uncached) = Compute();
      if (IsClaimed)
        Next->Key.store(ReturnAddress, std::memory_order_release);
      return Result;
    }
    return Next->Cached;
  }

private:
  static constexpr size_t EntryCount = 8 << 10, MaxProbeCount = 16;
  static constexpr uintptr_t Empty = 0, Claimed = 1;

  struct Entry {
    std::atomic<uintptr_t> Key;
    Value Cached;
  };

  static inline constinit MINCC_THREAD_LOCAL Value Uncached{};
  Entry Entries[EntryCount + MaxProbeCount]{};
};

} // namespace mincc::runtime
