// Reads a small text file of /proc or /sys, without allocating.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace mincc::runtime {

class SystemFile {
public:
  /// A file that cannot be read is empty.
  explicit SystemFile(const char *Path);

  std::string_view getText() const { return {Bytes, Size}; }
  /// The number after the first \p Label, or at the start of the file if \p Label is empty.
  std::optional<uint64_t> findNumber(std::string_view Label = {}) const;

private:
  char Bytes[4096];
  size_t Size = 0;
};

/// Returns true if the process runs under a debugger.
bool isTraced();

} // namespace mincc::runtime
