// Memory mapped directly from the kernel, for the stack and the heap.
#pragma once

#include <cstddef>

namespace mincc::runtime {

/// Reserves zeroed memory that is committed on first access. Returns null on failure.
char *reserveMemory(size_t Size);

/// Returns true if `ulimit -v` and `ulimit -d` allow \p Size more bytes to be mapped.
bool hasAddressSpaceFor(size_t Size);

/// A range of addresses. Under `ulimit -v` or `ulimit -d` its parts are mapped on demand, so that
/// unused parts do not count toward the limit. Otherwise all of it stays mapped.
class AddressRange {
public:
  /// Chooses the addresses of \p Size bytes, starting at \p Remainder modulo \p Alignment. Returns
  /// false on failure.
  bool reserve(size_t Size, size_t Alignment, size_t Remainder);
  char *getBase() const { return Base; }

  /// Makes unmapped pages usable. Returns false on failure.
  bool map(char *Begin, char *End) const;
  /// Returns false if the pages stay mapped.
  bool unmap(char *Begin, char *End) const;

private:
  char *Base = nullptr;
  bool IsMappedOnDemand = false;
};

/// On x86-64, moves the C library's heap above 4 GB if the system allows. It starts below, where
/// any live 32-bit integer may look like a pointer into a large object, and retain it.
void raiseProgramBreak();

/// Requests transparent huge pages, which make the first access several times faster.
void preferHugePages(char *Begin, char *End);

} // namespace mincc::runtime
