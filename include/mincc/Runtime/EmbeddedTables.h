// The tables that the compiler defines only if a native function that reads them is reachable.
#pragma once

#include "mincc/Runtime/ABI.h"

namespace mincc::abi {

/// A file or a directory. Offsets are from the start of the ResourceTable.
struct Resource {
  uint32_t NameOffset; ///< Of a relative path, which is empty for a root directory.
  uint32_t NameSize;
  uint32_t RootIndex; ///< The position of its directory or jar on the resource path.
  uint32_t ContentsOffset;
  int32_t ContentsSize; ///< -1 for a directory.
};

/// The resources follow, sorted by name and then by RootIndex, and then their names and contents.
struct ResourceTable {
  uint32_t Count;
};
inline constexpr const char *ResourceTableSymbol = "mincc_resources";
/// The prefix of each native function that reads the ResourceTable.
inline constexpr const char *ResourceNativePrefix = "mincc_java_resource_";

/// The program's string literals, in the order of their UTF-16 code units.
struct LiteralTable {
  Object *const *Strings;
  uint32_t Count;
};
inline constexpr const char *LiteralTableSymbol = "mincc_literals";
inline constexpr const char *FindLiteralSymbol = "mincc_java_find_literal";

} // namespace mincc::abi
