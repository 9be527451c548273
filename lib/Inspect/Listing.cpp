// Builds and prints listings.
#include "Listing.h"

#include "mincc/Syntax/Unicode.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Unicode.h"

namespace mincc::inspect {

Row &Row::add(std::string Text, Style TextStyle, SourceLoc Link) {
  if (Text.empty())
    return *this;
  if (!Spans.empty())
    Spans.push_back({" "});
  Spans.push_back({std::move(Text), TextStyle, Link});
  return *this;
}

Row &Listing::addHeading(std::string Text, SourceRange Range) {
  if (!Rows.empty())
    addRow(0);
  return addRow(0, Range).add(std::move(Text), Style::Heading);
}

static size_t getWidth(StringRef Text) {
  int Width = llvm::sys::unicode::columnWidthUTF8(Text);
  return Width < 0 ? Text.size() : Width;
}

void Listing::addTable(ArrayRef<StringRef> Columns, std::vector<Row> Table) {
  if (Table.empty()) {
    addRow(1).add("none", Style::Muted);
    return;
  }
  // Limit the width, so that one long cell does not widen its whole column.
  constexpr size_t MaxWidth = 60;
  SmallVector<size_t> Widths(Columns.size());
  for (const Row &Line : Table)
    for (auto [Width, Cell] : llvm::zip(Widths, Line.Spans))
      Width = std::max(Width, std::min(getWidth(Cell.Text), MaxWidth));
  Row &Header = *Table.emplace(Table.begin());
  for (auto [Width, Title] : llvm::zip(Widths, Columns)) {
    Width = Width ? std::max(Width, Title.size()) : 0;
    Header.Spans.push_back({Width ? Title.str() : "", Style::Muted});
  }

  for (Row &Line : Table) {
    Row &Padded = addRow(1, Line.Range);
    size_t Gap = 0;
    for (auto [Width, Cell] : llvm::zip(Widths, Line.Spans)) {
      size_t Rest = Width ? Width - std::min(Width, getWidth(Cell.Text)) + 2 : 0;
      if (!Cell.Text.empty()) {
        Padded.Spans.push_back({std::string(std::exchange(Gap, 0), ' ')});
        Padded.Spans.push_back(std::move(Cell));
      }
      Gap += Rest;
    }
  }
}

static std::string spellLineAndColumn(const SourceManager &Sources, SourceLoc Loc) {
  auto [Line, Column] = Sources.getFile(Loc).getLineAndColumn(Loc);
  return std::to_string(Line) + ":" + std::to_string(Column);
}

std::string Listing::print(const SourceManager *Sources) const {
  // Indenting a chain of 100,000 operators in full would take gigabytes.
  constexpr unsigned MaxIndented = 100;
  constexpr unsigned MarginWidth = 8;
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  for (const Row &Line : Rows) {
    if (Sources && !Line.Spans.empty() && Line.Spans.front().TextStyle != Style::Heading) {
      std::string Position =
          Line.Range.isValid() ? spellLineAndColumn(*Sources, Line.Range.Begin) : "";
      Out << llvm::left_justify(Position + " ", MarginWidth);
    }
    Out.indent(2 * std::min(Line.Depth, MaxIndented));
    if (Line.Depth > MaxIndented)
      Out << "[depth " << Line.Depth << "] ";
    for (const Span &TextSpan : Line.Spans)
      Out << TextSpan.Text;
    Out << '\n';
  }
  return Text;
}

LocationFormatter::LocationFormatter(const CheckedProgram &Program)
    : Sources(Program.Parsing.Sources), Files(llvm::from_range, Program.Files) {}

bool LocationFormatter::isInUserFile(SourceLoc Loc) const {
  return Loc.isValid() && Files.contains(&Sources.getFile(Loc));
}

std::string LocationFormatter::spell(SourceLoc Loc) const {
  std::string Position = spellLineAndColumn(Sources, Loc);
  if (isInUserFile(Loc) && !hasSeveralFiles())
    return Position;
  return escapeAndTruncate(llvm::sys::path::filename(Sources.getFile(Loc).getPath())) + ":" +
         Position;
}

Span LocationFormatter::describeLocation(const Decl *D, StringRef Prefix) const {
  SourceLoc Loc = D->Range.Begin;
  if (isInUserFile(Loc))
    return {Prefix.str() + spell(Loc), Style::Muted, Loc};
  if (D->IsForeign || (Loc.isValid() && Sources.getFile(Loc).getOrigin() == SourceOrigin::User))
    return {"imported from C", Style::Muted};
  if (Loc.isValid())
    return {"in the library", Style::Muted};
  const auto *Variable = dyn_cast<VarDecl>(D);
  return {D->Class || (Variable && Variable->Owner) ? "implicit" : "predeclared", Style::Muted};
}

std::string escapeAndTruncate(StringRef Text) {
  constexpr size_t MaxLength = 100;
  std::string Escaped;
  for (char Byte : Text.take_front(MaxLength)) {
    if (size_t EscapeIndex = StringRef("\n\r\t").find(Byte); EscapeIndex != StringRef::npos)
      Escaped += {'\\', "nrt"[EscapeIndex]};
    else if (llvm::isASCII(Byte) && !llvm::isPrint(Byte))
      Escaped += "\\x" + llvm::toHex(StringRef(&Byte, 1));
    else
      Escaped += Byte;
  }
  return syntax::sanitizeUTF8(Escaped) + (Text.size() > MaxLength ? "..." : "");
}

} // namespace mincc::inspect
