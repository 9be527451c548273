// Prints diagnostics in SARIF 2.1.0, the JSON format that editors and code-review tools read.
#include "mincc/Driver/DiagnosticConsumers.h"
#include "mincc/Syntax/Unicode.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace mincc::driver {

static json::Object describeText(StringRef Text) {
  return json::Object{{"text", syntax::sanitizeUTF8(Text)}};
}

/// SARIF 3.11.5: single braces delimit placeholders in a message, so literal ones are doubled.
static json::Object describeMessage(const Diagnostic &Diag) {
  std::string Escaped;
  for (char C : Diag.getMessage())
    Escaped.append(C == '{' || C == '}' ? 2 : 1, C);
  return describeText(Escaped);
}

static json::Object describeFile(const SourceFile &File) {
  std::string URI = File.getPath().starts_with("/") ? "file://" : "";
  for (char C : File.getPath())
    URI += isAlnum(C) || StringRef("/-._~").contains(C) ? std::string(1, C)
                                                        : "%" + toHex(StringRef(&C, 1));
  return json::Object{{"uri", URI}};
}

/// Unlike the text format, SARIF counts characters and not bytes.
static LineAndColumn getPosition(const SourceFile &File, SourceLoc Loc) {
  LineAndColumn Position = File.getLineAndColumn(Loc);
  StringRef Prefix = File.getLine(Position.Line).take_front(Position.Column - 1);
  Position.Column -= count_if(Prefix, [](char C) { return (C & 0xC0) == 0x80; });
  return Position;
}

static json::Object describeRegion(const SourceFile &File, SourceRange Range) {
  LineAndColumn Begin = getPosition(File, Range.Begin);
  LineAndColumn End = getPosition(File, std::clamp(Range.End, Range.Begin, File.getEnd()));
  return json::Object{{"startLine", Begin.Line},
                      {"startColumn", Begin.Column},
                      {"endLine", End.Line},
                      {"endColumn", End.Column}};
}

static json::Object describeLocation(SourceRange Range, const SourceManager &Sources) {
  if (!Range.isValid())
    return {};
  const SourceFile &File = Sources.getFile(Range.Begin);
  return json::Object{{"physicalLocation", json::Object{{"artifactLocation", describeFile(File)},
                                                        {"region", describeRegion(File, Range)}}}};
}

static json::Object describeFix(ArrayRef<FixIt> FixIts, const SourceManager &Sources) {
  const SourceFile &File = Sources.getFile(FixIts.front().Range.Begin);
  json::Array Replacements;
  for (const FixIt &Fix : FixIts)
    Replacements.push_back(json::Object{{"deletedRegion", describeRegion(File, Fix.Range)},
                                        {"insertedContent", describeText(Fix.Text)}});
  json::Object Change{{"artifactLocation", describeFile(File)},
                      {"replacements", std::move(Replacements)}};
  return json::Object{{"artifactChanges", json::Array{std::move(Change)}}};
}

static json::Object describeResult(const Diagnostic &Diag, Severity Level,
                                   const SourceManager &Sources) {
  json::Object Result{
      {"ruleId", Diag.Kind->Name}, {"level", getName(Level)}, {"message", describeMessage(Diag)}};
  if (Diag.Range.isValid())
    Result["locations"] = json::Array{describeLocation(Diag.Range, Sources)};

  json::Array Related;
  json::Array Fixes;
  if (!Diag.FixIts.empty())
    Fixes.push_back(describeFix(Diag.FixIts, Sources));
  for (const Diagnostic &Note : Diag.Notes) {
    json::Object Location = describeLocation(Note.Range, Sources);
    Location["message"] = describeMessage(Note);
    Related.push_back(std::move(Location));
    if (!Note.FixIts.empty())
      Fixes.push_back(describeFix(Note.FixIts, Sources));
  }
  if (!Related.empty())
    Result["relatedLocations"] = std::move(Related);
  if (!Fixes.empty())
    Result["fixes"] = std::move(Fixes);
  return Result;
}

void printAsSarif(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                  const DiagnosticOptions &Opts, raw_ostream &Out) {
  json::Array Results;
  for (const Diagnostic &Diag : takeUpToErrorLimit(Diagnostics, Opts))
    Results.push_back(describeResult(Diag, getSeverity(Diag, Opts), Sources));

  json::Object Tool{{"driver", json::Object{{"name", "mincc"}, {"version", MINCC_VERSION}}}};
  json::Object Run{{"tool", std::move(Tool)},
                   {"columnKind", "unicodeCodePoints"},
                   {"results", std::move(Results)}};
  json::Value Document = json::Object{{"version", "2.1.0"}, {"runs", json::Array{std::move(Run)}}};
  Out << formatv("{0:2}\n", Document);
}

} // namespace mincc::driver
