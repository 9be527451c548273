// Prints the typed AST of a program in any of mincc's languages: parse, check, show.
#include "mincc/Driver/DiagnosticConsumers.h"
#include "mincc/Frontend/Language.h"
#include "mincc/Inspect/Inspect.h"
#include "mincc/Sema/Sema.h"

using namespace mincc;

int main(int Count, const char **Arguments) {
  const Language *Lang = Count == 2 ? findLanguageByPath(Arguments[1]) : nullptr;
  if (!Lang) {
    llvm::errs() << "usage: print-ast SOURCE\n";
    return 2;
  }
  auto Text = llvm::MemoryBuffer::getFile(Arguments[1]);
  if (!Text) {
    llvm::errs() << Arguments[1] << ": " << Text.getError().message() << '\n';
    return 2;
  }
  SourceManager Sources;
  const SourceFile *File = Sources.add(Arguments[1], std::move(*Text));
  if (!File) {
    llvm::errs() << Arguments[1] << ": too large\n";
    return 2;
  }

  // Both trees live as long as Context.
  IdentifierTable Names;
  ASTContext Context(Names);
  DiagnosticEngine Diags;
  const syntax::ParseContext Parsing{Sources, Names, Context, Diags};
  const syntax::Unit *Unit = Lang->Parse(*File, Parsing);

  // The front end describes its language to the checker, which records each declaration and
  // use in Declared.
  Environment Env(Context);
  Lang->Configure(Env, Unit, Parsing, {.JavaLibrary = JAVA_LIBRARY});
  SymbolIndex Declared(Sources);
  analyze(Unit, Env, Diags, {.Goal = AnalysisGoal::Check, .Index = &Declared});

  llvm::errs().enable_colors(llvm::errs().has_colors());
  driver::printAsText(Diags.getDiagnostics(), Sources, {}, llvm::errs());
  if (Diags.hasErrors())
    return 1;
  llvm::outs() << inspect::dump(inspect::View::TypedTree, {*Lang, File, Parsing, Env, Declared});
  return 0;
}
