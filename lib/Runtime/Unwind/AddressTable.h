// Searches a table of calls that the compiler has written. Each object file adds its own entries,
// so they are sorted at the first use.
#pragma once

#include "../Core/Vector.h"
#include "../Threads/SpinLock.h"
#include "AddressCache.h"

#include <algorithm>
#include <span>

namespace mincc::runtime {

/// \p Entry has a member ReturnAddress. Entries where that is zero are ignored.
template <typename Entry>
class AddressTable {
public:
  /// Returns the entry of \p Entries with the highest address that is at most \p ReturnAddress, or
  /// null. \p Entries is the same in every call.
  const Entry *findAtOrBefore(std::span<const Entry> Entries, uintptr_t ReturnAddress) {
    return Cache.lookUp(ReturnAddress, [&] { return search(Entries, ReturnAddress); });
  }

private:
  static uint32_t getReturnAddress(const Entry *Call) { return Call->ReturnAddress; }

  const Entry *search(std::span<const Entry> Entries, uintptr_t ReturnAddress) {
    std::scoped_lock Guard(Lock);
    if (Sorted.empty()) {
      for (const Entry &Call : Entries)
        if (Call.ReturnAddress != 0)
          Sorted.push(&Call);
      Sorted.template sortByKey<getReturnAddress>();
    }
    const auto *Next = std::ranges::upper_bound(Sorted, ReturnAddress, {}, &Entry::ReturnAddress);
    return Next == Sorted.begin() ? nullptr : Next[-1];
  }

  SpinLock Lock;
  Vector<const Entry *> Sorted;
  AddressCache<const Entry *> Cache;
};

} // namespace mincc::runtime
