// Maps offsets back to files, lines and columns. The line table is built lazily.
#include "mincc/Basic/Source.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc {

SourceFile::SourceFile(std::string Path, std::unique_ptr<llvm::MemoryBuffer> Buffer,
                       SourceLoc Start, SourceOrigin Origin)
    : Path(std::move(Path)), Buffer(std::move(Buffer)), Text(this->Buffer->getBuffer()),
      Start(Start), Origin(Origin) {
  Text.consume_front("\xEF\xBB\xBF");
}

ArrayRef<uint32_t> SourceFile::getLineStarts() const {
  std::call_once(LineStartsComputed, [this] {
    LineStarts.push_back(0);
    for (size_t Break = Text.find('\n'); Break != StringRef::npos;
         Break = Text.find('\n', Break + 1))
      LineStarts.push_back(Break + 1);
  });
  return LineStarts;
}

LineAndColumn SourceFile::getLineAndColumn(SourceLoc Loc) const {
  ArrayRef<uint32_t> Starts = getLineStarts();
  unsigned Offset = getOffset(Loc);
  unsigned Line = llvm::upper_bound(Starts, Offset) - Starts.begin();
  return {Line, Offset - Starts[Line - 1] + 1};
}

StringRef SourceFile::getLine(unsigned Line) const {
  ArrayRef<uint32_t> Starts = getLineStarts();
  size_t End = Line < Starts.size() ? Starts[Line] - 1 : Text.size();
  return Text.slice(Starts[Line - 1], End).rtrim('\r');
}

/// If \p Buffer has CRs and no LF, replaces each CR by LF. Otherwise a line comment would extend to
/// the end of such a file.
static void normalizeLineEndings(std::unique_ptr<llvm::MemoryBuffer> &Buffer) {
  StringRef Text = Buffer->getBuffer();
  if (Text.contains('\n') || !Text.contains('\r'))
    return;
  std::string Normalized = Text.str();
  std::ranges::replace(Normalized, '\r', '\n');
  Buffer = llvm::MemoryBuffer::getMemBufferCopy(Normalized);
}

const SourceFile *SourceManager::add(std::string Path, std::unique_ptr<llvm::MemoryBuffer> Buffer,
                                     SourceOrigin Origin) {
  if (Next.Offset + Buffer->getBufferSize() > MaxSourceSize)
    return nullptr;
  normalizeLineEndings(Buffer);
  Files.push_back(std::make_unique<SourceFile>(std::move(Path), std::move(Buffer), Next, Origin));
  Next = Files.back()->getEnd() + 1; // The end of a file has its own location.
  return Files.back().get();
}

const SourceFile &SourceManager::getFile(SourceLoc Loc) const {
  assert(Loc.isValid() && Loc < Next);
  return **llvm::partition_point(Files, [&](const auto &File) { return File->getEnd() < Loc; });
}

StringRef SourceManager::getText(SourceRange Range) const {
  const SourceFile &File = getFile(Range.Begin);
  return File.getText().slice(File.getOffset(Range.Begin), File.getOffset(Range.End));
}

} // namespace mincc
