// The driver of semantic analysis: declares the predeclared names and the classes, checks each
// file, and computes the reachable program.
#include "mincc/Sema/Sema.h"

#include "../Classes/ClassInfo.h"
#include "../Java/Java.h"
#include "Declaration.h"
#include "Entry.h"
#include "File.h"
#include "SemaDeclCompleter.h"

namespace mincc {

using namespace sema;

const Program *analyze(ArrayRef<const syntax::Unit *> Units, const Environment &Env,
                       DiagnosticEngine &Diags, const AnalysisOptions &Options) {
  ClassTable Classes;
  Checker C(Env, Diags, Classes, java::createState(Env.Context, Options));
  C.Index = Options.Index;
  C.Completion = Options.Completion;
  for (Decl *Predeclared : Env.Predeclared)
    C.Scopes.declare(Predeclared, getNameSpace(Predeclared), nullptr);

  // If the program is one command, its outermost block is scope level 1 and needs no file scope.
  std::optional<Scope> TopLevel;
  if (Env.Entry != EntryKind::Command)
    TopLevel.emplace(C.Scopes);
  for (const syntax::Unit *Unit : Units)
    C.FilesToCheck.push_back(declareFile(C, Unit));
  C.Current = C.FilesToCheck.front()->Scope;
  checkFiles(C, 0);
  if (C.DeferredCompletion)
    std::exchange(C.DeferredCompletion, nullptr)();
  java::checkTypeArgumentBounds(C);
  if (!Diags.hasErrors())
    warnAboutVariables(C);
  if (SymbolIndex *Finished = std::exchange(C.Index, nullptr))
    Finished->finish();

  if (Options.Goal == AnalysisGoal::Check || Diags.hasErrors())
    return nullptr;
  if (Options.Goal == AnalysisGoal::CheckSupport &&
      !(C.UsesMissingDecl && java::findMainClass(C, Options.MainClass)))
    return nullptr;
  FunctionDecl *Entry = createEntryFunction(C, Options.MainClass);
  const Program *Reachable = Entry && !Diags.hasErrors() ? buildProgram(C, Entry) : nullptr;
  if (Reachable && !Diags.hasErrors())
    java::diagnoseMissingDecls(C, *Reachable);
  return Diags.hasErrors() || Options.Goal != AnalysisGoal::Build ? nullptr : Reachable;
}

} // namespace mincc
