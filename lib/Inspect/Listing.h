// The representation of every textual view: rows of styled text, each with a source range. A dump
// prints a listing, and the page renders the same one.
#pragma once

#include "mincc/Inspect/Inspect.h"

#include "llvm/ADT/SmallPtrSet.h"

#include <string>
#include <vector>

namespace mincc::inspect {

/// Must match STYLES in Page/explorer.js.
enum class Style : uint8_t { Plain, Keyword, Name, Type, Literal, Muted, Error, Heading };

struct Span {
  std::string Text;
  Style TextStyle = Style::Plain;
  SourceLoc Link; ///< The location of the linked declaration, if any.
};

struct Row {
  unsigned Depth = 0;
  SourceRange Range; ///< Invalid for a heading and for synthesized code.
  std::vector<Span> Spans;

  /// Appends \p Text, separated by a space from the previous span.
  Row &add(std::string Text, Style TextStyle = Style::Plain, SourceLoc Link = {});
};

class Listing {
public:
  std::vector<Row> Rows;

  /// The result is valid until the next row is added.
  Row &addRow(unsigned Depth, SourceRange Range = {}) { return Rows.emplace_back(Depth, Range); }
  /// Adds a heading, after an empty row unless it is the first.
  Row &addHeading(std::string Text, SourceRange Range = {});
  /// Adds rows whose spans are cells, aligned under \p Columns. Empty columns are omitted.
  void addTable(ArrayRef<StringRef> Columns, std::vector<Row> Table);

  /// If \p Sources is non-null, each row starts with its line and column.
  std::string print(const SourceManager *Sources = nullptr) const;
};

/// Formats source locations, with the file name if there are several files.
class LocationFormatter {
public:
  explicit LocationFormatter(const CheckedProgram &Program);

  bool isInUserFile(SourceLoc Loc) const;
  bool hasSeveralFiles() const { return Files.size() > 1; }
  std::string spell(SourceLoc Loc) const;
  /// Returns a link to the location of \p D, or a phrase such as "predeclared" or "in the library".
  Span describeLocation(const Decl *D, StringRef Prefix = "") const;

private:
  const SourceManager &Sources;
  llvm::SmallPtrSet<const SourceFile *, 4> Files;
};

/// Returns \p Text on one line, with control characters escaped, and truncated if it is long.
std::string escapeAndTruncate(StringRef Text);

} // namespace mincc::inspect
