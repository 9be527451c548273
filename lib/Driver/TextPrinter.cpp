// Prints a diagnostic with its source line, an underline and any fix-it.
#include "mincc/Driver/DiagnosticConsumers.h"
#include "mincc/Syntax/Unicode.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace mincc::driver {
namespace {

/// The part of a source line that is shown, as a terminal draws it.
class Excerpt {
public:
  Excerpt(const SourceFile &File, SourceLoc Caret);

  StringRef getText() const { return Text; }
  bool contains(SourceLoc Loc) const { return Begin <= Loc && Loc <= End; }

  /// The screen column of the nearest position in the excerpt, counted from 0.
  size_t getColumn(SourceLoc Loc) const {
    return Columns[std::clamp(Loc, Begin, End).Offset - Begin.Offset];
  }

private:
  SourceLoc Begin, End;
  std::string Text;
  SmallVector<size_t> Columns; ///< For each byte, and for the end.
};

struct Glyph {
  std::string Text;
  size_t Width;
  size_t SourceBytes = 1;
};

} // namespace

static constexpr size_t MaxExcerptBytes = 160;
static constexpr size_t TabStop = 8;
static constexpr StringLiteral Ellipsis = "...";

/// Renders the first character of \p Source at \p Column. Invalid bytes and non-printable
/// characters are escaped.
static Glyph drawCharacter(StringRef Source, size_t Column) {
  auto MakeASCIIGlyph = [](const std::string &Text, size_t Bytes) {
    return Glyph{Text, Text.size(), Bytes};
  };
  if (Source.front() == '\t')
    return MakeASCIIGlyph(std::string(TabStop - Column % TabStop, ' '), 1);

  const char *Next = Source.begin();
  std::optional<char32_t> Code = syntax::readUTF8(Next, Source.end());
  if (!Code)
    return MakeASCIIGlyph(formatv("<{0:X-2}>", *Source.bytes_begin()), 1);
  StringRef Character = Source.take_front(Next - Source.begin());
  int Width = sys::unicode::columnWidthUTF8(Character);
  if (Width < 0)
    return MakeASCIIGlyph(formatv("<U+{0:X-4}>", uint32_t{*Code}), Character.size());
  return {Character.str(), static_cast<size_t>(Width), Character.size()};
}

/// Moves \p Offset back to the first byte of its character.
static size_t alignToCharacter(StringRef Line, size_t Offset) {
  auto IsContinuation = [&] { return Offset < Line.size() && (Line[Offset] & 0xC0) == 0x80; };
  for (int Steps = 0; Steps < 3 && Offset > 0 && IsContinuation(); ++Steps)
    --Offset;
  return Offset;
}

Excerpt::Excerpt(const SourceFile &File, SourceLoc Caret) {
  auto [LineNumber, CaretColumn] = File.getLineAndColumn(Caret);
  StringRef Line = File.getLine(LineNumber);
  size_t First = 0;
  if (Line.size() > MaxExcerptBytes && CaretColumn > MaxExcerptBytes / 2)
    First = std::min(CaretColumn - MaxExcerptBytes / 2, Line.size() - MaxExcerptBytes);
  StringRef Shown =
      Line.slice(alignToCharacter(Line, First), alignToCharacter(Line, First + MaxExcerptBytes));
  Begin = File.getLoc(Shown.begin());
  End = File.getLoc(Shown.end());

  if (Shown.begin() != Line.begin())
    Text = Ellipsis;
  size_t Column = Text.size();
  for (StringRef Rest = Shown; !Rest.empty();) {
    Glyph Drawn = drawCharacter(Rest, Column);
    Text += Drawn.Text;
    Columns.append(Drawn.SourceBytes, Column);
    Column += Drawn.Width;
    Rest = Rest.drop_front(Drawn.SourceBytes);
  }
  Columns.push_back(Column);
  if (Shown.end() != Line.end())
    Text += Ellipsis;
}

static std::string drawUnderline(const Diagnostic &Diag, const Excerpt &Line) {
  std::string Marks;
  auto Mark = [&](size_t From, size_t To, char Marker) {
    if (From >= To)
      return;
    Marks.resize(std::max(Marks.size(), To), ' ');
    Marks.replace(From, To - From, To - From, Marker);
  };
  for (SourceRange Range : concat<const SourceRange>(ArrayRef(Diag.Range), Diag.Highlights))
    Mark(Line.getColumn(Range.Begin), Line.getColumn(Range.End), '~');
  size_t Caret = Line.getColumn(Diag.Range.Begin);
  Mark(Caret, Caret + 1, '^');
  return Marks;
}

static std::string drawFixIts(const Diagnostic &Diag, const Excerpt &Line) {
  std::string Hints;
  for (const FixIt &Fix : Diag.FixIts) {
    if (!Line.contains(Fix.Range.Begin) || StringRef(Fix.Text).contains('\n'))
      continue;
    Hints.resize(std::max(Hints.size(), Line.getColumn(Fix.Range.Begin)), ' ');
    Hints += Fix.Text;
  }
  return StringRef(Hints).rtrim().str();
}

static void printInColor(raw_ostream &Out, raw_ostream::Colors Color, const Twine &Text) {
  Out.changeColor(Color, /*Bold=*/true) << Text;
  Out.resetColor();
}

static void printExcerpt(const Diagnostic &Diag, const SourceFile &File, raw_ostream &Out) {
  Excerpt Line(File, Diag.Range.Begin);
  std::string Number = formatv("{0,5}", File.getLineAndColumn(Diag.Range.Begin).Line);
  Out << Number << " | " << Line.getText() << '\n';
  for (const std::string &Marks : {drawUnderline(Diag, Line), drawFixIts(Diag, Line)}) {
    if (Marks.empty())
      continue;
    Out.indent(Number.size()) << " | ";
    printInColor(Out, raw_ostream::GREEN, Marks);
    Out << '\n';
  }
}

static void printDiagnostic(const Diagnostic &Diag, Severity Level, const SourceManager &Sources,
                            raw_ostream &Out) {
  const SourceFile *File = Diag.Range.isValid() ? &Sources.getFile(Diag.Range.Begin) : nullptr;
  std::string Location = "mincc: ";
  if (File) {
    auto [Line, Column] = File->getLineAndColumn(Diag.Range.Begin);
    Location = formatv("{0}:{1}:{2}: ", File->getPath(), Line, Column);
  }
  std::string Message = Diag.getMessage();
  if (Diag.Kind->Flag)
    Message += formatv(" [{0}-W{1}]", Level == Severity::Error ? "-Werror," : "", Diag.Kind->Flag);

  static constexpr raw_ostream::Colors ColorOfSeverity[] = {raw_ostream::CYAN, raw_ostream::MAGENTA,
                                                            raw_ostream::RED};
  printInColor(Out, raw_ostream::SAVEDCOLOR, Location);
  printInColor(Out, ColorOfSeverity[static_cast<size_t>(Level)], getName(Level) + ": ");
  printInColor(Out, raw_ostream::SAVEDCOLOR, Message);
  Out << '\n';
  if (File)
    printExcerpt(Diag, *File, Out);
  for (const Diagnostic &Note : Diag.Notes)
    printDiagnostic(Note, Severity::Note, Sources, Out);
}

static void printSummary(unsigned Warnings, unsigned Errors, raw_ostream &Out) {
  ListSeparator And(" and ");
  for (auto [Count, Noun] : {std::pair(Warnings, " warning"), std::pair(Errors, " error")})
    if (Count != 0)
      Out << And << Count << Noun << (Count == 1 ? "" : "s");
  if (Warnings + Errors != 0)
    Out << " generated.\n";
}

void printAsText(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                 const DiagnosticOptions &Opts, raw_ostream &Out) {
  unsigned Warnings = 0;
  unsigned Errors = 0;
  ArrayRef<Diagnostic> Shown = takeUpToErrorLimit(Diagnostics, Opts);
  for (const Diagnostic &Diag : Shown) {
    Severity Level = getSeverity(Diag, Opts);
    ++(Level == Severity::Error ? Errors : Warnings);
    printDiagnostic(Diag, Level, Sources, Out);
  }
  if (Shown.size() != Diagnostics.size()) {
    printInColor(Out, raw_ostream::RED, "fatal error: ");
    Out << "too many errors emitted, stopping now [-ferror-limit=]\n";
  }
  printSummary(Warnings, Errors, Out);
}

} // namespace mincc::driver
