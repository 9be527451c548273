// Edits open documents, and reads files through them.
#include "Workspace.h"

#include "PositionMap.h"

namespace mincc::lsp {

using llvm::MemoryBuffer;
namespace vfs = llvm::vfs;

/// LLVM's own `applyTo` counts columns in bytes.
void Document::apply(const protocol::TextDocumentContentChangeEvent &Change) {
  if (!Change.range) {
    Text = Change.text;
    return;
  }
  PositionMap Map(Text);
  auto [Begin, End] =
      std::minmax({Map.getOffset(Change.range->start), Map.getOffset(Change.range->end)});
  Text.replace(Begin, End - Begin, Change.text);
}

const Document *Workspace::find(StringRef Path) const {
  auto It = Documents.find(std::string_view(Path));
  return It == Documents.end() ? nullptr : &It->second;
}

protocol::URIForFile Workspace::getURI(StringRef Path) const {
  if (const Document *Open = find(Path))
    return Open->URI;
  return llvm::cantFail(protocol::URIForFile::fromFile(Path)); // Every path here is absolute.
}

SourceOrigin Workspace::getOrigin(StringRef Path) const {
  return Path.starts_with(Library + "/") ? SourceOrigin::Library : SourceOrigin::User;
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem> Workspace::getFileSystem() const {
  auto Unsaved = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const auto &[Path, Open] : Documents)
    Unsaved->addFile(Path, /*ModificationTime=*/0, MemoryBuffer::getMemBuffer(Open.Text));
  auto Overlay = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
  Overlay->pushOverlay(Unsaved);
  return Overlay;
}

std::unique_ptr<MemoryBuffer> Workspace::read(StringRef Path) const {
  if (const Document *Open = find(Path))
    return MemoryBuffer::getMemBufferCopy(Open->Text);
  auto Saved = MemoryBuffer::getFile(Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
                                     /*IsVolatile=*/true);
  return Saved ? std::move(*Saved) : MemoryBuffer::getMemBuffer("");
}

} // namespace mincc::lsp
