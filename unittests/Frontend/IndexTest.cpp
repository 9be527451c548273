// Tests the symbol index's queries, also on a program with errors.
#include "mincc/Frontend/Language.h"
#include "mincc/Sema/Sema.h"
#include "mincc/Sema/SymbolIndex.h"

#include <gtest/gtest.h>

namespace mincc {
namespace {

struct CheckedProgram {
  CheckedProgram(StringRef LanguageName, StringRef Text)
      : File(Sources.add("input", llvm::MemoryBuffer::getMemBufferCopy(Text))) {
    const Language *Lang = findLanguageByName(LanguageName);
    syntax::ParseContext Parsing{Sources, Identifiers, Context, Diags};
    const syntax::Unit *Unit = Lang->Parse(*File, Parsing);
    Lang->Configure(Env, Unit, Parsing, {});
    analyze(Unit, Env, Diags, {.Goal = AnalysisGoal::Check, .Index = &Names});
  }

  SourceLoc at(StringRef Text) const { return File->getStart() + File->getText().find(Text); }
  /// Returns the offset of the declaration of the name that \p Text starts with.
  uint32_t resolve(StringRef Text) const {
    const SymbolIndex::Occurrence *Name = Names.findOccurrence(at(Text));
    return Name ? Name->Declaration->Range.Begin.Offset : 0;
  }
  /// Returns the names in scope at \p Text with their levels, innermost first.
  std::string listNames(StringRef Text) const {
    std::string Visible;
    for (const SymbolIndex::Scope *S = &Names.findScope(at(Text)); S; S = S->Parent)
      for (const SymbolIndex::Entry *Entry : S->Entries)
        Visible += Entry->Declaration->Name.str().str() + std::to_string(S->Level) + " ";
    return Visible;
  }

  SourceManager Sources;
  IdentifierTable Identifiers;
  DiagnosticEngine Diags;
  ASTContext Context{Identifiers};
  Environment Env{Context};
  SymbolIndex Names{Sources};
  const SourceFile *File;
};

TEST(Index, ResolvesEachUseToTheInnermostDeclaration) {
  CheckedProgram P("triangle",
                   "let var x: Char in begin let var x: Integer in x := 1; x := 'a' end");
  EXPECT_EQ(P.resolve("x := 1"), P.at("x: Integer").Offset);
  EXPECT_EQ(P.resolve("x := 'a'"), P.at("x: Char").Offset);
  EXPECT_TRUE(P.Names.findOccurrence(P.at("x: Char"))->isDeclaration());
  EXPECT_EQ(P.Names.findOccurrence(P.at("begin") + 1), nullptr);
}

TEST(Index, SharesFieldsOfStructurallyEqualRecords) {
  CheckedProgram P("triangle",
                   "let var a: record f: Char end in begin a := {f ~ 'c'}; put(a.f) end");
  EXPECT_EQ(P.resolve("f ~"), P.at("f: Char").Offset);
  EXPECT_EQ(P.resolve("f) end"), P.at("f: Char").Offset);
}

TEST(Index, RecordsTheChosenOverloadAndTheDefinitionOfAPrototype) {
  CheckedProgram P("simplejava", "class C { void m(int i) {} void m(boolean b) {} } int f();"
                                 "void main() { C c; c.m(true); c.m(f()); } int f() { return 1; }");
  EXPECT_EQ(P.resolve("m(true"), P.at("m(boolean").Offset);
  EXPECT_EQ(P.resolve("m(f"), P.at("m(int").Offset);
  EXPECT_EQ(P.resolve("f();"), P.at("f() {").Offset);
  EXPECT_EQ(P.resolve("f())"), P.at("f() {").Offset);
}

TEST(Index, RecordsTheScopesOfAProgramWithErrors) {
  CheckedProgram P("simplejava", "class C { int n; } void go(C c) { { { int k; k = c.zz; } } }");
  ASSERT_TRUE(P.Diags.hasErrors());
  EXPECT_EQ(P.listNames("k = "), "k3 c2 C1 go1 ");
}

} // namespace
} // namespace mincc
