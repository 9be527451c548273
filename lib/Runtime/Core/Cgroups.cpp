// Finds the process's cgroups in /proc/self/cgroup, and their files under /sys/fs/cgroup.
#include "Cgroups.h"

#include "Limits.h"

#include <algorithm>
#include <climits>
#include <initializer_list>

namespace mincc::runtime {

using std::string_view;

static SystemFile readFileAt(std::initializer_list<string_view> PathParts) {
  char Path[PATH_MAX];
  size_t Length = 0;
  for (string_view Part : PathParts) {
    if (Part.size() >= sizeof(Path) - Length)
      return SystemFile("");
    Length = std::ranges::copy(Part, Path + Length).out - Path;
  }
  Path[Length] = '\0';
  return SystemFile(Path);
}

SystemFile CgroupDirectory::readFile(string_view FileName) const {
  return readFileAt({Root, "/sys/fs/cgroup/", IsVersion2 ? "" : Controller, Path, "/", FileName});
}

/// Removes and returns the start of \p Text, up to the first \p Separator.
static string_view consumeField(string_view &Text, char Separator) {
  string_view Field(Text.begin(), std::ranges::find(Text, Separator));
  Text.remove_prefix(std::min(Field.size() + 1, Text.size()));
  return Field;
}

static bool hasController(string_view Controllers, string_view Controller) {
  while (!Controllers.empty())
    if (consumeField(Controllers, ',') == Controller)
      return true;
  return false;
}

uint64_t readCgroupLimit(string_view Root, string_view Controller,
                         uint64_t (*ReadLimit)(const CgroupDirectory &)) {
  uint64_t Limit = Unlimited;
  SystemFile Cgroups = readFileAt({Root, "/proc/self/cgroup"});
  for (string_view Text = Cgroups.getText(); !Text.empty();) {
    // Each line is `hierarchy:controllers:path`. That of cgroup v2 has no controllers.
    string_view Path = consumeField(Text, '\n');
    consumeField(Path, ':');
    string_view Controllers = consumeField(Path, ':');
    if (!Controllers.empty() && !hasController(Controllers, Controller))
      continue;
    // A container may have mounted the cgroup, or an ancestor, as the root. The files of the longer
    // paths are then missing, and that of the empty path has the limit.
    for (;;) {
      Limit = std::min(Limit, ReadLimit({Root, Controller, Path, Controllers.empty()}));
      size_t Slash = Path.rfind('/');
      if (Slash == string_view::npos || Path == "/")
        break;
      Path.remove_suffix(Path.size() - Slash);
    }
  }
  return Limit;
}

} // namespace mincc::runtime
