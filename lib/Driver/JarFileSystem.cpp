// Dispatches each operation to a jar or to the real file system.
#include "JarFileSystem.h"

#include "mincc/Basic/Limits.h"

using namespace llvm;

namespace mincc::driver {
namespace {

class EntryFile final : public vfs::File {
public:
  EntryFile(const JarFile &Jar, const JarEntry &Entry, vfs::Status Status)
      : Jar(Jar), Entry(Entry), Status(std::move(Status)) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  std::error_code close() override { return {}; }

  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name, int64_t, bool,
                                                   bool) override {
    if (Entry.Size > MaxSourceSize)
      return std::errc::file_too_large;
    auto Buffer = WritableMemoryBuffer::getNewUninitMemBuffer(Entry.Size, Name);
    if (std::error_code Failure = Jar.read(Entry, Buffer->getBufferStart()))
      return Failure;
    return Buffer;
  }

private:
  const JarFile &Jar;
  const JarEntry &Entry;
  vfs::Status Status;
};

} // namespace

void JarFileSystem::mount(JarFile Jar) {
  for (StringRef Name : make_first_range(Jar.getEntries()))
    Tree.addFile(Jar.getRoot() + "/" + Name, /*ModificationTime=*/0,
                 MemoryBuffer::getMemBuffer(""));
  Jars.push_back(std::move(Jar));
}

const JarFile *JarFileSystem::findJar(StringRef Path) const {
  for (const JarFile &Jar : Jars)
    if (StringRef Rest = Path;
        Rest.consume_front(Jar.getRoot()) && (Rest.empty() || Rest.starts_with("/")))
      return &Jar;
  return nullptr;
}

ErrorOr<vfs::Status> JarFileSystem::status(const Twine &Path) {
  return findJar(Path.str()) ? Tree.status(Path) : ProxyFileSystem::status(Path);
}

ErrorOr<std::unique_ptr<vfs::File>> JarFileSystem::openFileForRead(const Twine &Path) {
  std::string FullName = Path.str();
  const JarFile *Jar = findJar(FullName);
  if (!Jar)
    return ProxyFileSystem::openFileForRead(Path);
  auto Entry = Jar->getEntries().find(StringRef(FullName).substr(Jar->getRoot().size() + 1));
  ErrorOr<vfs::Status> Status = Tree.status(Path);
  if (Entry == Jar->getEntries().end() || !Status)
    return std::errc::no_such_file_or_directory;
  return std::make_unique<EntryFile>(*Jar, Entry->second,
                                     vfs::Status::copyWithNewSize(*Status, Entry->second.Size));
}

vfs::directory_iterator JarFileSystem::dir_begin(const Twine &Directory, std::error_code &Failure) {
  return findJar(Directory.str()) ? Tree.dir_begin(Directory, Failure)
                                  : ProxyFileSystem::dir_begin(Directory, Failure);
}

} // namespace mincc::driver
