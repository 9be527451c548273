// Reads the resources that the compiler has embedded in the executable.
#include "mincc/Runtime/EmbeddedTables.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>

using mincc::abi::Resource;

/// The bytes of an abi::ResourceTable and all that follows it.
extern "C" const char mincc_resources[];

static std::span<const Resource> getResources() {
  const auto *Table = reinterpret_cast<const mincc::abi::ResourceTable *>(mincc_resources);
  return {reinterpret_cast<const Resource *>(Table + 1), Table->Count};
}

static std::string_view getName(const Resource &Entry) {
  return {mincc_resources + Entry.NameOffset, Entry.NameSize};
}

extern "C" {

int32_t mincc_java_resource_count() { return getResources().size(); }

/// Returns the index of the first resource whose name is not less than \p Name.
int32_t mincc_java_resource_lower_bound(const char *Name, int32_t Length) {
  std::span<const Resource> All = getResources();
  return std::ranges::lower_bound(All, std::string_view(Name, Length), {}, getName) - All.begin();
}

int32_t mincc_java_resource_name(int32_t Index, char *Destination, int32_t Capacity) {
  std::string_view Name = getName(getResources()[Index]);
  std::memcpy(Destination, Name.data(), std::min<size_t>(Name.size(), Capacity));
  return Name.size();
}

int32_t mincc_java_resource_root(int32_t Index) { return getResources()[Index].RootIndex; }

int32_t mincc_java_resource_size(int32_t Index) { return getResources()[Index].ContentsSize; }

int32_t mincc_java_resource_byte(int32_t Index, int32_t Position) {
  return static_cast<uint8_t>(mincc_resources[getResources()[Index].ContentsOffset + Position]);
}

void mincc_java_resource_copy(int32_t Index, int32_t Position, char *Destination, int32_t Offset,
                              int32_t Length) {
  std::memcpy(Destination + Offset,
              mincc_resources + getResources()[Index].ContentsOffset + Position, Length);
}

} // extern "C"
