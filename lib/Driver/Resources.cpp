// Lists the resource path, and packs its files into one constant.
#include "Resources.h"

#include "UsageError.h"
#include "mincc/Runtime/EmbeddedTables.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace mincc::driver {

/// Keeps all of an executable within the 2 GB that its 32-bit relocations can address.
static constexpr uint64_t MaxTableSize = 1 << 30;

static Error makeTooLargeError() {
  return usageError("the resources are too large; the limit for a program is {0} MB",
                    MaxTableSize >> 20);
}

Error ResourceSet::addRoots(ArrayRef<std::string> Roots, StringRef OutputPath) {
  if (!Roots.empty())
    std::ignore = fs::getUniqueID(OutputPath, OutputID);
  StringSet<> RealRoots;
  for (const std::string &Root : Roots) {
    if (std::error_code Failure = fs::real_path(Root, RealRoot))
      return makeReadError(Root, Failure);
    if (!RealRoots.insert(RealRoot).second)
      continue;
    if (Error Failure = fs::is_directory(Root) ? addDirectoryEntry(Root, "") : addJar(Root))
      return Failure;
    ++RootIndex;
  }
  return Error::success();
}

Error ResourceSet::addJar(StringRef Path) {
  Expected<JarFile> Opened = JarFile::open(Path);
  if (!Opened)
    return Opened.takeError();
  const JarFile &Jar = Jars.emplace_back(std::move(*Opened));
  for (const auto &[Name, File] : Jar.getEntries()) {
    Entries[{Name.str(), RootIndex}] = {(Jar.getRoot() + "/" + Name).str(), File.Size, &Jar};
    StringRef Parent = path::parent_path(Name);
    while (Entries.try_emplace({Parent.str(), RootIndex}).second)
      Parent = path::parent_path(Parent);
  }
  return Error::success();
}

bool ResourceSet::resolvesWithinRoot(StringRef Link) const {
  SmallString<256> Target;
  return !fs::real_path(Link, Target) && (Target + "/").str().starts_with((RealRoot + "/").str());
}

Error ResourceSet::addDirectory(const std::string &Path, const std::string &Name) {
  Entries.try_emplace({Name, RootIndex});
  std::error_code Failure;
  for (fs::directory_iterator Child(Path, Failure, /*follow_symlinks=*/false), End;
       Child != End && !Failure; Child.increment(Failure)) {
    std::string ChildName = path::filename(Child->path()).str();
    if (is_contained({".git", ".hg", ".svn"}, ChildName))
      continue;
    if (Child->type() == fs::file_type::symlink_file && !resolvesWithinRoot(Child->path()))
      SkippedLinks.insert(Child->path());
    else if (Error ChildFailure = addDirectoryEntry(
                 Child->path(), Name.empty() ? ChildName : Name + "/" + ChildName))
      return ChildFailure;
  }
  return Failure ? makeReadError(Path, Failure) : Error::success();
}

Error ResourceSet::addDirectoryEntry(const std::string &Path, const std::string &Name) {
  fs::file_status Status;
  if (std::error_code Failure = fs::status(Path, Status))
    return makeReadError(Path, Failure);
  if (fs::is_regular_file(Status) && Status.getUniqueID() != OutputID)
    Entries[{Name, RootIndex}] = {Path, Status.getSize()};
  // A symbolic link to an ancestor would make the tree infinite.
  if (!fs::is_directory(Status) || is_contained(Ancestors, Status.getUniqueID()))
    return Error::success();
  Ancestors.push_back(Status.getUniqueID());
  Error Result = addDirectory(Path, Name);
  Ancestors.pop_back();
  return Result;
}

Error ResourceSet::readFile(StringRef Name, const Entry &File, char *Output) {
  if (File.Jar) {
    std::error_code Failure = File.Jar->read(File.Jar->getEntries().at(Name), Output);
    return Failure ? makeReadError(File.Path, Failure) : Error::success();
  }
  auto Buffer =
      MemoryBuffer::getFile(File.Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return makeReadError(File.Path, Buffer.getError());
  if ((*Buffer)->getBufferSize() != File.Size)
    return usageError("'{0}' changed during the build", File.Path);
  copy((*Buffer)->getBuffer(), Output);
  return Error::success();
}

Expected<std::vector<ServiceProviders>> ResourceSet::readServices() const {
  std::vector<ServiceProviders> Services;
  for (const auto &[Key, File] : Entries) {
    StringRef Service = Key.first;
    if (File.Path.empty() || !Service.consume_front("META-INF/services/"))
      continue;
    if (File.Size > MaxTableSize)
      return makeTooLargeError();
    std::string Text(File.Size, '\0');
    if (Error Failure = readFile(Key.first, File, Text.data()))
      return Failure;
    Services.push_back({Service.str()});
    for (StringRef Line : split(Text, '\n'))
      if (StringRef Provider = Line.split('#').first.trim(); !Provider.empty())
        Services.back().Providers.push_back(Provider.str());
  }
  return Services;
}

Error ResourceSet::defineTable(Module &Output) const {
  size_t Offset = sizeof(abi::ResourceTable) + Entries.size() * sizeof(abi::Resource);
  uint64_t Size = Offset;
  for (const auto &[Key, File] : Entries)
    Size = SaturatingAdd<uint64_t>(Size, Key.first.size(), File.Size);
  if (Size > MaxTableSize)
    return makeTooLargeError();

  auto Table = WritableMemoryBuffer::getNewUninitMemBuffer(Size);
  char *Bytes = Table->getBufferStart();
  auto *Header = new (Bytes) abi::ResourceTable{static_cast<uint32_t>(Entries.size())};
  auto *Row = reinterpret_cast<abi::Resource *>(Header + 1);
  for (const auto &[Key, File] : Entries) {
    const auto &[Name, Root] = Key;
    *Row++ = {static_cast<uint32_t>(Offset), static_cast<uint32_t>(Name.size()), Root,
              static_cast<uint32_t>(Offset + Name.size()),
              File.Path.empty() ? -1 : static_cast<int32_t>(File.Size)};
    char *Contents = copy(Name, Bytes + Offset);
    if (!File.Path.empty())
      if (Error Failure = readFile(Name, File, Contents))
        return Failure;
    Offset += Name.size() + File.Size;
  }
  Constant *Data =
      ConstantDataArray::getString(Output.getContext(), {Bytes, Size}, /*AddNull=*/false);
  auto *Global = new GlobalVariable(Output, Data->getType(), /*isConstant=*/true,
                                    GlobalValue::ExternalLinkage, Data, abi::ResourceTableSymbol);
  Global->setAlignment(Align(alignof(abi::Resource)));
  return Error::success();
}

bool readsResources(const Module &IR) {
  return any_of(IR, [](const Function &F) {
    return F.isDeclaration() && F.getName().starts_with(abi::ResourceNativePrefix);
  });
}

} // namespace mincc::driver
