// Converts between the compiler's byte offsets and LSP positions. A position is a line, which ends
// at LF, CR LF or CR, and a column in UTF-16 code units.
#pragma once

#include "Protocol.h"

namespace mincc::lsp {

class PositionMap {
public:
  /// \p Text must outlive the map.
  explicit PositionMap(StringRef Text);

  Position getPosition(size_t Offset) const;
  /// A position past the end of its line, or of the text, is clamped.
  size_t getOffset(Position Pos) const;

private:
  /// Returns the number of UTF-16 code units before \p Offset.
  size_t countCodeUnits(size_t Offset) const;

  /// The end of a multi-byte character, as an offset in bytes and in code units.
  struct Checkpoint {
    size_t Bytes, Units;
  };

  StringRef Text;
  std::vector<size_t> LineStarts = {0};
  std::vector<Checkpoint> Checkpoints = {{0, 0}};
};

} // namespace mincc::lsp
