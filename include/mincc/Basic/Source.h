// Source files and source locations. All files share one space of 32-bit offsets, so a location is
// one word and identifies its file.
#pragma once

#include "mincc/Basic/LLVM.h"
#include "mincc/Basic/Limits.h"

#include "llvm/Support/MemoryBuffer.h"

#include <compare>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace mincc {

struct SourceLoc {
  uint32_t Offset = 0; ///< Zero is the invalid location.

  bool isValid() const { return Offset != 0; }
  SourceLoc operator+(uint32_t Bytes) const { return {Offset + Bytes}; }
  auto operator<=>(const SourceLoc &) const = default;
};

/// The half-open byte range [Begin, End).
struct SourceRange {
  SourceLoc Begin, End;

  bool isValid() const { return Begin.isValid(); }
  bool contains(SourceLoc Loc) const { return Begin <= Loc && Loc < End; }
  SourceRange getLastByte() const { return {{End.Offset - 1}, End}; }
  SourceRange to(SourceRange Last) const { return {Begin, Last.End}; }
};

/// Both count from 1; the column counts bytes.
struct LineAndColumn {
  unsigned Line, Column;
};

/// Distinguishes user code from library code, which is checked only if it is reachable and gets no
/// warnings.
enum class SourceOrigin : uint8_t { User, Library };

class SourceFile {
public:
  SourceFile(std::string Path, std::unique_ptr<llvm::MemoryBuffer> Buffer, SourceLoc Start,
             SourceOrigin Origin);

  StringRef getPath() const { return Path; }
  SourceOrigin getOrigin() const { return Origin; }
  /// The text without any byte-order mark. A NUL byte follows it.
  StringRef getText() const { return Text; }

  SourceLoc getLoc(const char *Position) const {
    return Start + static_cast<uint32_t>(Position - Text.data());
  }
  SourceLoc getStart() const { return Start; }
  SourceLoc getEnd() const { return getLoc(Text.end()); }
  size_t getOffset(SourceLoc Loc) const { return Loc.Offset - Start.Offset; }

  LineAndColumn getLineAndColumn(SourceLoc Loc) const;
  /// Returns the text of \p Line without its line terminator.
  StringRef getLine(unsigned Line) const;

private:
  ArrayRef<uint32_t> getLineStarts() const;

  std::string Path;
  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  StringRef Text;
  SourceLoc Start;
  SourceOrigin Origin;
  mutable std::once_flag LineStartsComputed;
  mutable std::vector<uint32_t> LineStarts;
};

class SourceManager {
public:
  /// Takes a NUL-terminated buffer. Returns null if the total would exceed MaxSourceSize.
  const SourceFile *add(std::string Path, std::unique_ptr<llvm::MemoryBuffer> Buffer,
                        SourceOrigin Origin = SourceOrigin::User);

  ArrayRef<std::unique_ptr<SourceFile>> getFiles() const { return Files; }
  const SourceFile &getFile(SourceLoc Loc) const;
  StringRef getText(SourceRange Range) const;

private:
  std::vector<std::unique_ptr<SourceFile>> Files;
  SourceLoc Next{1};
};

} // namespace mincc
