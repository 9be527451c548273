// Indexes the line starts and multi-byte characters once, so that each conversion is a binary
// search.
#include "PositionMap.h"

#include "mincc/Syntax/Unicode.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::lsp {

/// Advances \p Cursor past one character and returns its length in UTF-16 code units, which is 1
/// for an invalid byte.
static unsigned skipCharacter(const char *&Cursor, const char *End) {
  return syntax::readUTF8(Cursor, End).value_or(0) > 0xFFFF ? 2 : 1;
}

PositionMap::PositionMap(StringRef Text) : Text(Text) {
  for (const char *Cursor = Text.begin(), *End = Text.end(); Cursor != End;) {
    if (llvm::isASCII(*Cursor)) {
      char C = *Cursor++;
      if (C == '\n' || (C == '\r' && (Cursor == End || *Cursor != '\n')))
        LineStarts.push_back(Cursor - Text.begin());
    } else {
      auto [Bytes, Units] = Checkpoints.back();
      Units += Cursor - Text.begin() - Bytes;
      Units += skipCharacter(Cursor, End);
      Checkpoints.push_back({static_cast<size_t>(Cursor - Text.begin()), Units});
    }
  }
}

size_t PositionMap::countCodeUnits(size_t Offset) const {
  const Checkpoint &Last =
      std::ranges::upper_bound(Checkpoints, Offset, {}, &Checkpoint::Bytes)[-1];
  return Last.Units + (Offset - Last.Bytes);
}

Position PositionMap::getPosition(size_t Offset) const {
  auto Line = llvm::upper_bound(LineStarts, Offset) - 1;
  return {static_cast<int>(Line - LineStarts.begin()),
          static_cast<int>(countCodeUnits(Offset) - countCodeUnits(*Line))};
}

size_t PositionMap::getOffset(Position Pos) const {
  if (Pos.line < 0)
    return 0;
  if (static_cast<size_t>(Pos.line) >= LineStarts.size())
    return Text.size();
  StringRef Line =
      Text.slice(LineStarts[Pos.line], Text.find_first_of("\r\n", LineStarts[Pos.line]));
  const char *Cursor = Line.begin();
  for (int Units = 0; Units < Pos.character && Cursor != Line.end();)
    Units += skipCharacter(Cursor, Line.end());
  return Cursor - Text.begin();
}

} // namespace mincc::lsp
