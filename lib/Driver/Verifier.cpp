// Implements -verify: compares the diagnostics with directives in Clang's syntax.
//
//   directive ::= "expected-" ("error" | "warning" | "note") "-re"? location? count? "{{" text "}}"
//               | "expected-no-diagnostics"
//   location  ::= "@" (("+" | "-")? number | (file ":")? (number | "*") | "*:*")
//   count     ::= number | number? "+" | number "-" number
//
// The raw text is searched for directives, so they work in every language's comments, and even on a
// line with a lexical error.
#include "mincc/Driver/DiagnosticConsumers.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mincc::driver {
namespace {

/// A diagnostic or one of its notes.
struct Message {
  Severity Level;
  StringRef Path; ///< Empty if it has no location.
  unsigned Line;
  std::string Text;
  bool IsExpected = false;
};

struct Directive {
  Severity Level;
  StringRef Path;               ///< A path suffix; empty matches any file.
  std::optional<unsigned> Line; ///< std::nullopt matches any line.
  unsigned MinCount = 1, MaxCount = 1;
  std::string Text;
  std::optional<Regex> Pattern;

  bool matches(const Message &M) const {
    return M.Level == Level && M.Path.ends_with(Path) && M.Line == Line.value_or(M.Line) &&
           (Pattern ? Pattern->match(M.Text) : StringRef(M.Text).contains(Text));
  }
};

class Verifier {
public:
  explicit Verifier(raw_ostream &Out) : Out(Out) {}

  void addMessage(const Diagnostic &Diag, Severity Level, const SourceManager &Sources);
  void checkDirectives(const SourceFile &File);
  bool finish();

private:
  void match(const Directive &D, StringRef Path, unsigned Line);
  void printError(StringRef Path, unsigned Line, const Twine &Text);

  raw_ostream &Out;
  std::vector<Message> Messages;
  bool SawDirective = false;
  bool SawNoDiagnostics = false;
  bool Succeeded = true;
};

} // namespace

static std::optional<Severity> parseSeverity(StringRef &Rest) {
  for (Severity Level : {Severity::Error, Severity::Warning, Severity::Note})
    if (Rest.consume_front(getName(Level)))
      return Level;
  return std::nullopt;
}

static bool parseLocation(StringRef &Rest, unsigned DirectiveLine, Directive &D) {
  if (!Rest.consume_front("@"))
    return true;
  StringRef Location = Rest.take_until([](char C) { return isSpace(C) || C == '{'; });
  Rest = Rest.drop_front(Location.size());
  if (Location.contains(':')) {
    std::tie(D.Path, Location) = Location.rsplit(':');
    D.Path.consume_front("*");
  }
  if (Location == "*") {
    D.Line.reset();
    return true;
  }
  bool IsRelative = Location.consume_front("+") || Location.starts_with("-");
  int Number = 0;
  if (!to_integer(Location, Number, 10))
    return false;
  D.Line = IsRelative ? DirectiveLine + Number : Number;
  return true;
}

static bool parseCount(StringRef &Rest, Directive &D) {
  Rest = Rest.ltrim(" \t");
  if (!Rest.consumeInteger(10, D.MinCount))
    D.MaxCount = D.MinCount;
  if (Rest.consume_front("+"))
    D.MaxCount = std::numeric_limits<unsigned>::max();
  else if (Rest.consume_front("-"))
    return !Rest.consumeInteger(10, D.MaxCount);
  return true;
}

/// Text that holds `}}` can go between three or more braces.
static bool parseText(StringRef &Rest, Directive &D) {
  Rest = Rest.ltrim(" \t");
  size_t Braces = Rest.take_while([](char C) { return C == '{'; }).size();
  if (Braces < 2)
    return false;
  std::string Open(Braces, '{');
  std::string Close(Braces, '}');
  unsigned Depth = 1;
  for (StringRef Tail = Rest.drop_front(Braces); !Tail.empty();) {
    if (Tail.consume_front(Open)) {
      ++Depth;
    } else if (!Tail.consume_front(Close)) {
      Tail = Tail.drop_front();
    } else if (--Depth == 0) {
      D.Text = Rest.drop_front(Braces).drop_back(Tail.size() + Braces).trim();
      Rest = Tail;
      return true;
    }
  }
  return false;
}

/// In an `-re` directive, only the parts between `{{` and `}}` are regular expressions.
static Regex compilePattern(StringRef Text) {
  std::string Pattern;
  while (!Text.empty()) {
    auto [Literal, Rest] = Text.split("{{");
    Pattern += Regex::escape(Literal);
    std::tie(Rest, Text) = Rest.split("}}");
    if (!Rest.empty())
      Pattern += ("(" + Rest + ")").str();
  }
  return Regex(Pattern);
}

static bool parseDirective(StringRef &Rest, unsigned DirectiveLine, Directive &D) {
  bool IsPattern = Rest.consume_front("-re");
  if (!parseLocation(Rest, DirectiveLine, D) || !parseCount(Rest, D) || !parseText(Rest, D))
    return false;
  return !IsPattern || D.Pattern.emplace(compilePattern(D.Text)).isValid();
}

void Verifier::addMessage(const Diagnostic &Diag, Severity Level, const SourceManager &Sources) {
  Message &M = Messages.emplace_back(Message{Level, "", 0, Diag.getMessage()});
  if (Diag.Range.isValid()) {
    const SourceFile &File = Sources.getFile(Diag.Range.Begin);
    M.Path = File.getPath();
    M.Line = File.getLineAndColumn(Diag.Range.Begin).Line;
  }
  for (const Diagnostic &Note : Diag.Notes)
    addMessage(Note, Severity::Note, Sources);
}

void Verifier::checkDirectives(const SourceFile &File) {
  static constexpr StringLiteral Prefix = "expected-";
  for (StringRef Rest = File.getText(); Rest.contains(Prefix);) {
    auto [Before, After] = Rest.split(Prefix);
    Rest = After;
    if (!Before.empty() && isAlnum(Before.back()))
      continue;
    SawNoDiagnostics |= Rest.consume_front("no-diagnostics");
    std::optional<Severity> Level = parseSeverity(Rest);
    if (!Level)
      continue;
    SawDirective = true;
    unsigned Line = File.getLineAndColumn(File.getLoc(Rest.begin())).Line;
    if (Directive D{*Level, File.getPath(), Line}; parseDirective(Rest, Line, D))
      match(D, File.getPath(), Line);
    else
      printError(File.getPath(), Line, "malformed directive; the form is expected-error {{text}}");
  }
}

void Verifier::match(const Directive &D, StringRef Path, unsigned Line) {
  unsigned Count = 0;
  for (Message &M : Messages) {
    if (Count < D.MaxCount && !M.IsExpected && D.matches(M)) {
      M.IsExpected = true;
      ++Count;
    }
  }
  if (Count < D.MinCount)
    printError(Path, Line, getName(D.Level) + " expected but not seen: " + D.Text);
}

void Verifier::printError(StringRef Path, unsigned Line, const Twine &Text) {
  if (Path.empty())
    Out << "mincc";
  else
    Out << Path << ':' << Line;
  Out << ": error: " << Text << '\n';
  Succeeded = false;
}

bool Verifier::finish() {
  for (const Message &M : Messages)
    if (!M.IsExpected)
      printError(M.Path, M.Line, getName(M.Level) + " seen but not expected: " + M.Text);
  if (!SawDirective && !SawNoDiagnostics)
    printError("", 0, "no directives found; write 'expected-no-diagnostics' if none are expected");
  if (SawDirective && SawNoDiagnostics)
    printError("", 0, "'expected-no-diagnostics' contradicts the other directives");
  return Succeeded;
}

bool verifyDiagnostics(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                       const DiagnosticOptions &Opts, raw_ostream &Out) {
  Verifier V(Out);
  for (const Diagnostic &Diag : Diagnostics)
    V.addMessage(Diag, getSeverity(Diag, Opts), Sources);
  for (const auto &File : Sources.getFiles())
    if (File->getOrigin() == SourceOrigin::User)
      V.checkDirectives(*File);
  return V.finish();
}

} // namespace mincc::driver
