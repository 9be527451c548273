// Runs the phases from source text to verified IR, all in memory.
#include "Compile.h"

#include "mincc/Backend/Backend.h"
#include "mincc/CodeGen/CodeGen.h"
#include "mincc/Driver/DiagnosticConsumers.h"
#include "mincc/Sema/Sema.h"
#include "mincc/Sema/SymbolIndex.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

namespace mincc::fuzz {
namespace {

/// The state of a compilation of one file.
struct CompilationState {
  SourceManager Sources;
  IdentifierTable Names;
  DiagnosticEngine Diags;
  ASTContext Context{Names};
  syntax::ParseContext Parsing{Sources, Names, Context, Diags};

  /// The path is not a real file, so no sibling files are searched.
  const SourceFile &add(StringRef Text) {
    return *Sources.add("<input>", llvm::MemoryBuffer::getMemBufferCopy(Text));
  }
};

} // namespace

static void lower(const Program &Checked, CompilationState &State, bool UsesDebugOptions) {
  static const backend::Backend X64({.Arch = backend::Architecture::X64});
  static const backend::Backend IA32({.Arch = backend::Architecture::IA32});

  llvm::LLVMContext Context;
  llvm::Module IR("input", Context);
  (UsesDebugOptions ? IA32 : X64).prepare(IR);
  generateIR(Checked, State.Context, State.Sources,
             {.Optimize = !UsesDebugOptions, .DescribeForDebugger = UsesDebugOptions}, IR);
  if (llvm::verifyModule(IR, &llvm::errs()))
    llvm::reportFatalInternalError("lowering produced invalid IR");
}

void compile(const Language &Lang, StringRef Text) {
  // Half of the inputs use the default options. The others use `-O0 -g -m32`, a symbol index, and
  // the course's diagnostic format if there is one.
  const bool UsesDebugOptions = Text.size() % 2 != 0;
  const bool UsesCourseFormat = UsesDebugOptions && Lang.PrintCourseDiagnostics;

  CompilationState State;
  State.Parsing.StopsAtFirstError = UsesCourseFormat;
  const syntax::Unit *Unit = Lang.Parse(State.add(Text), State.Parsing);
  Environment Env(State.Context);
  Lang.Configure(Env, Unit, State.Parsing,
                 {.JavaLibrary = MINCC_JAVA_LIBRARY, .CourseDiagnostics = UsesCourseFormat});
  SymbolIndex Index(State.Sources);
  const Program *Checked =
      analyze(Unit, Env, State.Diags, {.Index = UsesDebugOptions ? &Index : nullptr});

  const driver::DiagnosticOptions Style{.ErrorLimit = 0};
  std::vector<Diagnostic> Diagnostics =
      driver::filterDiagnostics(State.Diags.getDiagnostics(), Style);
  if (UsesCourseFormat)
    Lang.PrintCourseDiagnostics(Diagnostics, State.Sources, llvm::nulls());
  else
    driver::printAsText(Diagnostics, State.Sources, Style, llvm::nulls());

  if (!Checked != State.Diags.hasErrors())
    llvm::reportFatalInternalError("the checker's result is inconsistent with its diagnostics");
  if (Checked)
    lower(*Checked, State, UsesDebugOptions);
}

std::vector<Lexeme> tokenize(const Language &Lang, StringRef Text) {
  CompilationState State;
  const SourceFile &File = State.add(Text);
  Text = Text.take_back(File.getText().size()); // Without any byte-order mark.
  std::vector<Lexeme> Tokens;
  for (const syntax::Token &T : Lang.Tokenize(File, State.Parsing))
    if (!T.is(syntax::Tok::Comment) && !T.is(syntax::Tok::EndOfFile))
      Tokens.push_back(
          {T.Kind, Text.slice(File.getOffset(T.Range.Begin), File.getOffset(T.Range.End))});
  return Tokens;
}

} // namespace mincc::fuzz
