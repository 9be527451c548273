// The client's view of the files: its open documents, overlaid on the file system.
#pragma once

#include "Protocol.h"

#include "mincc/Frontend/Language.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <map>

namespace mincc::lsp {

struct Document {
  protocol::URIForFile URI; ///< In the client's spelling.
  const Language *Lang;
  std::string Text;
  int64_t Version = 0;

  void apply(const protocol::TextDocumentContentChangeEvent &Change);
};

/// Copyable, so that an edit can be applied speculatively to a copy.
struct Workspace {
  std::string Library; ///< The directory of the class library's sources.
  std::map<std::string, Document, std::less<>> Documents; ///< By path.

  /// Returns the open document at \p Path, or null.
  const Document *find(StringRef Path) const;
  protocol::URIForFile getURI(StringRef Path) const;
  SourceOrigin getOrigin(StringRef Path) const;

  /// The result refers to the documents' text, and is invalidated when they change.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> getFileSystem() const;
  /// Returns a copy of the file's text, which is empty if the file cannot be read.
  std::unique_ptr<llvm::MemoryBuffer> read(StringRef Path) const;
};

} // namespace mincc::lsp
