// Tests the diagnostic printers and the verifier on synthetic diagnostics.
#include "mincc/Driver/DiagnosticConsumers.h"

#include "llvm/Support/JSON.h"

#include "gtest/gtest.h"

namespace mincc::driver {
namespace {

MINCC_ERROR(Bad, "bad {0}", StringRef);
MINCC_NOTE(Here, "here");

class ReportsTest : public testing::Test {
protected:
  void setSource(StringRef Text) {
    File = Sources.add("a b.x", llvm::MemoryBuffer::getMemBufferCopy(Text));
  }
  SourceRange rangeOf(StringRef Word) const {
    SourceLoc Begin = File->getStart() + File->getText().find(Word);
    return {Begin, Begin + Word.size()};
  }
  template <typename Printer>
  std::string print(Printer Print) {
    std::string Text;
    llvm::raw_string_ostream Out(Text);
    Print(filterDiagnostics(Diags.getDiagnostics(), {}), Sources, {}, Out);
    return Text;
  }
  /// Returns the lines between the message and the summary.
  std::string drawExcerpt(StringRef Source, StringRef Word) {
    setSource(Source);
    Diags.truncate(0);
    Diags.report(rangeOf(Word), Bad, "word");
    return StringRef(print(printAsText)).split('\n').second.split("1 error").first.str();
  }
  /// Returns the verifier's output for one error and its note, both at `x`.
  std::string verify(StringRef Source) {
    Sources = {};
    setSource(Source);
    Diags.truncate(0);
    Diags.report(rangeOf("x "), Bad, "number 12").note(rangeOf("x "), Here);
    return print(verifyDiagnostics);
  }

  SourceManager Sources;
  DiagnosticEngine Diags;
  const SourceFile *File = nullptr;
};

TEST_F(ReportsTest, PrintsInOrderOfPositionWithNotesAndFixIts) {
  setSource("one + two\r\nthree");
  Diags.report({}, Bad, "program");
  Diags.report(rangeOf("three"), Bad, "end")
      .fix(rangeOf("three"), "four")
      .note(rangeOf("two"), Here);
  Diags.report(rangeOf("+"), Bad, "sum").highlight(rangeOf("one"));
  EXPECT_EQ(print(printAsText), "a b.x:1:5: error: bad sum\n"
                                "    1 | one + two\n"
                                "      | ~~~ ^\n"
                                "a b.x:2:1: error: bad end\n"
                                "    2 | three\n"
                                "      | ^~~~~\n"
                                "      | four\n"
                                "a b.x:1:7: note: here\n"
                                "    1 | one + two\n"
                                "      |       ^~~\n"
                                "mincc: error: bad program\n"
                                "3 errors generated.\n");
}

TEST_F(ReportsTest, CaretFollowsWhatTheTerminalShows) {
  EXPECT_EQ(drawExcerpt("a\tb", "b"), "    1 | a       b\n      |         ^\n");
  EXPECT_EQ(drawExcerpt("日本 é b", "b"), "    1 | 日本 é b\n      |        ^\n");
  EXPECT_EQ(drawExcerpt("\xE9\x1B b", "b"), "    1 | <E9><U+001B> b\n      |              ^\n");
}

TEST_F(ReportsTest, UnderlineStopsAtTheEndOfItsFirstLine) {
  EXPECT_EQ(drawExcerpt("a bc\nde", "bc\nd"), "    1 | a bc\n      |   ^~\n");
  EXPECT_EQ(drawExcerpt("a\r\n", "\n"), "    1 | a\n      |  ^\n");
}

TEST_F(ReportsTest, ClipsLongLinesAroundTheCaret) {
  std::string Padding(100000, 'a');
  std::string Excerpt = drawExcerpt(Padding + "b" + Padding, "b");
  auto [Line, Marks] = StringRef(Excerpt).split('\n');
  EXPECT_LT(Line.size(), 200U);
  EXPECT_TRUE(Line.starts_with("    1 | ...a") && Line.ends_with("a..."));
  EXPECT_EQ(Marks.find('^'), Line.find('b'));
}

TEST_F(ReportsTest, SarifCountsCharactersAndEscapesText) {
  setSource("é bad");
  Diags.report(rangeOf("bad"), Bad, "\"\xFF\"").fix(rangeOf("bad"), "good").note({}, Here);
  const char *Expected = R"([{
    "ruleId": "Bad", "level": "error", "message": {"text": "bad \"\ufffd\""},
    "locations": [{"physicalLocation": {"artifactLocation": {"uri": "a%20b.x"},
      "region": {"startLine": 1, "startColumn": 3, "endLine": 1, "endColumn": 6}}}],
    "relatedLocations": [{"message": {"text": "here"}}],
    "fixes": [{"artifactChanges": [{"artifactLocation": {"uri": "a%20b.x"}, "replacements": [{
      "deletedRegion": {"startLine": 1, "startColumn": 3, "endLine": 1, "endColumn": 6},
      "insertedContent": {"text": "good"}}]}]}]}])";
  llvm::json::Value Document = llvm::cantFail(llvm::json::parse(print(printAsSarif)));
  const llvm::json::Object *Run = Document.getAsObject()->getArray("runs")->front().getAsObject();
  EXPECT_TRUE(*Run->get("results") == llvm::cantFail(llvm::json::parse(Expected)));
}

TEST_F(ReportsTest, VerifierAcceptsEachFormOfDirective) {
  for (const char *Source : {"x expected-error {{bad}} expected-note{{here}}",
                             "expected-error@+1 {{bad}}\nx \nexpected-note@-1 {{here}}",
                             "x \nexpected-error@1 1 {{bad}} expected-note@* 1+ {{here}}",
                             "x expected-error@b.x:1 0-1 {{bad}} expected-note@*:* + {{{here}}}",
                             "x expected-error-re {{number {{[0-9]+$}}}} expected-note {{here}}"})
    EXPECT_EQ(verify(Source), "") << Source;
}

TEST_F(ReportsTest, VerifierNamesEachDifference) {
  std::pair<const char *, const char *> Cases[] = {
      {"x expected-error {{bad}}", "note seen but not expected: here"},
      {"x expected-error 2 {{bad}}", "error expected but not seen: bad"},
      {"x expected-warning {{bad}}", "warning expected but not seen: bad"},
      {"x \nexpected-error {{bad}}", ":2: error: error expected but not seen"},
      {"x expected-error {bad}", "malformed directive"},
      {"x expected-error@here {{bad}}", "malformed directive"},
      {"x unexpected-error {{bad}}", "no directives found"},
      {"x expected-no-diagnostics expected-error {{bad}}", "contradicts"}};
  for (auto [Source, ExpectedMessage] : Cases)
    EXPECT_TRUE(StringRef(verify(Source)).contains(ExpectedMessage)) << Source;
}

} // namespace
} // namespace mincc::driver
