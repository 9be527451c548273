// The natives of mincc.file.SystemCalls: links, owners, extended attributes and locks.
#include "Posix.h"

#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/limits.h>
#include <pwd.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace mincc::java {

/// Looks up \p Key with a function such as getpwuid_r. Returns the result of \p Extract for the
/// entry, or \p Default if there is none.
template <typename KeyT, typename EntryT, typename Function, typename ResultT>
static ResultT findEntry(int (*LookUp)(KeyT, EntryT *, char *, size_t, EntryT **), KeyT Key,
                         Function Extract, ResultT Default) {
  for (size_t Size = 1024;; Size *= 2) {
    auto *Strings = static_cast<char *>(malloc(Size));
    EntryT Entry, *Found = nullptr;
    int Error = Strings ? LookUp(Key, &Entry, Strings, Size, &Found) : ENOMEM;
    ResultT Result = Found ? Extract(Entry) : Default;
    free(Strings);
    if (Error != ERANGE)
      return Result;
  }
}

extern "C" {

int32_t mincc_java_link(const char *Existing, const char *Link) {
  return callSystem([&] { return link(Existing, Link); });
}

int32_t mincc_java_symlink(const char *Target, const char *Link) {
  return callSystem([&] { return symlink(Target, Link); });
}

int32_t mincc_java_readlink(const char *Link, char *Destination, int32_t Capacity) {
  return static_cast<int32_t>(callSystem([&] { return readlink(Link, Destination, Capacity); }));
}

int32_t mincc_java_mknod(const char *Path, int32_t Mode, int64_t Device) {
  return callSystem([&] { return mknod(Path, Mode, Device); });
}

int32_t mincc_java_chown(const char *Path, bool FollowsLinks, int32_t User, int32_t Group) {
  return callSystem([&] { return (FollowsLinks ? chown : lchown)(Path, User, Group); });
}

void mincc_java_copy_extended_attributes(const char *Source, const char *Target) {
  auto *Names = static_cast<char *>(malloc(XATTR_LIST_MAX + XATTR_SIZE_MAX));
  ssize_t NamesSize = Names ? listxattr(Source, Names, XATTR_LIST_MAX) : 0;
  for (ssize_t Index = 0; Index < NamesSize;) {
    char *Name = Names + Index, *Value = Names + XATTR_LIST_MAX;
    if (ssize_t Size = getxattr(Source, Name, Value, XATTR_SIZE_MAX); Size >= 0)
      setxattr(Target, Name, Value, Size, 0);
    Index += static_cast<ssize_t>(strlen(Name)) + 1;
  }
  free(Names);
}

int32_t mincc_java_set_lock(int32_t File, int32_t Type, int64_t Position, int64_t Size,
                            bool Waits) {
  struct flock Region{};
  Region.l_type = static_cast<short>(Type);
  Region.l_whence = SEEK_SET;
  Region.l_start = Position;
  Region.l_len = Size;
  return callSystem([&] { return fcntl(File, Waits ? F_SETLKW : F_SETLK, &Region); });
}

int64_t mincc_java_closedir_function() {
  auto *Release = +[](int64_t Handle, int64_t /*Size*/) {
    closedir(reinterpret_cast<DIR *>(static_cast<uintptr_t>(Handle)));
  };
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(Release));
}

int32_t mincc_java_find_principal_name(bool IsGroup, uint32_t Id, char *Destination,
                                       int32_t Capacity) {
  auto CopyGroup = [&](const group &G) { return copyOut(G.gr_name, Destination, Capacity); };
  auto CopyUser = [&](const passwd &U) { return copyOut(U.pw_name, Destination, Capacity); };
  return IsGroup ? findEntry(getgrgid_r, Id, CopyGroup, 0) : findEntry(getpwuid_r, Id, CopyUser, 0);
}

int64_t mincc_java_find_principal_id(bool IsGroup, const char *Name) {
  constexpr int64_t NoId = -1;
  return IsGroup ? findEntry(
                       getgrnam_r, Name, [](const group &G) { return G.gr_gid; }, NoId)
                 : findEntry(getpwnam_r, Name, [](const passwd &U) { return U.pw_uid; }, NoId);
}

} // extern "C"

} // namespace mincc::java
