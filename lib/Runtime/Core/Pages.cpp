// Maps pages, and advises the kernel on their use.
#include "Pages.h"

#include "Limits.h"

#include <sys/mman.h>
#include <unistd.h>

namespace mincc::runtime {

constexpr uintptr_t PageSize = 4096;

static char *mapPages(char *Address, size_t Size, int Flags) {
  void *Memory = mmap(Address, Size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | Flags, -1, 0);
  return Memory == MAP_FAILED ? nullptr : static_cast<char *>(Memory);
}

char *reserveMemory(size_t Size) { return mapPages(nullptr, Size, 0); }

bool hasAddressSpaceFor(size_t Size) {
  if (getAvailableAddressSpace() == Unlimited)
    return true;
  char *Probe = reserveMemory(Size);
  return Probe && munmap(Probe, Size) == 0;
}

bool AddressRange::reserve(size_t Size, size_t Alignment, size_t Remainder) {
  IsMappedOnDemand = getAvailableAddressSpace() != Unlimited;
  if (IsMappedOnDemand) {
    // The C library's heap grows up from the program break, and other mappings grow down from the
    // top, so the addresses well above the break are the last to be mapped.
    constexpr uintptr_t Gap = uintptr_t{1} << (sizeof(void *) == 4 ? 27 : 40);
    Base = static_cast<char *>(sbrk(0)) + Gap;
  } else {
    Base = reserveMemory(Size + Alignment);
    if (!Base)
      return false;
  }
  Base += (Remainder - reinterpret_cast<uintptr_t>(Base)) % Alignment;
  return true;
}

bool AddressRange::map(char *Begin, char *End) const {
  return !IsMappedOnDemand || mapPages(Begin, End - Begin, MAP_FIXED_NOREPLACE) == Begin;
}

bool AddressRange::unmap(char *Begin, char *End) const {
  return IsMappedOnDemand && munmap(Begin, End - Begin) == 0;
}

void raiseProgramBreak() {
  if constexpr (sizeof(void *) == 8) {
    constexpr size_t Gap = size_t{1} << 4 * sizeof(void *);
    char *Old = static_cast<char *>(sbrk(0));
    if (getAvailableAddressSpace() == Unlimited && brk(Old + Gap) == 0)
      munmap(Old + -reinterpret_cast<uintptr_t>(Old) % PageSize, Gap - PageSize);
  }
}

void preferHugePages(char *Begin, char *End) {
  Begin += -reinterpret_cast<uintptr_t>(Begin) % PageSize;
  madvise(Begin, End - Begin, MADV_HUGEPAGE);
}

} // namespace mincc::runtime
