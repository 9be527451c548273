// The kernel returns such a file in one read.
#include "SystemFile.h"

#include <algorithm>
#include <charconv>
#include <fcntl.h>
#include <unistd.h>

namespace mincc::runtime {

SystemFile::SystemFile(const char *Path) {
  int File = open(Path, O_RDONLY | O_CLOEXEC);
  if (File < 0)
    return;
  Size = std::max<ssize_t>(read(File, Bytes, sizeof(Bytes)), 0);
  close(File);
}

std::optional<uint64_t> SystemFile::findNumber(std::string_view Label) const {
  size_t Index = getText().find(Label);
  if (Index != std::string_view::npos)
    Index = getText().find_first_not_of(" \t", Index + Label.size());
  uint64_t Number = 0;
  if (Index == std::string_view::npos ||
      std::from_chars(Bytes + Index, Bytes + Size, Number).ec != std::errc())
    return std::nullopt;
  return Number;
}

bool isTraced() {
  return SystemFile("/proc/self/status").findNumber("TracerPid:").value_or(0) != 0;
}

} // namespace mincc::runtime
