// Locates the bytes of a buffer, as mincc.Memory describes them.
#pragma once

#include <cstdint>

namespace mincc::java {

/// \p Offset may lead outside the object that contains \p Elements, to a mapping that it owns.
inline char *addOffset(const void *Elements, int64_t Offset) {
  return reinterpret_cast<char *>(reinterpret_cast<uintptr_t>(Elements) +
                                  static_cast<uintptr_t>(Offset));
}

} // namespace mincc::java
