// Views of a program, built from the compiler's own data structures: text dumps and an HTML page.
#pragma once

#include "mincc/AST/Program.h"
#include "mincc/Backend/Target.h"
#include "mincc/Frontend/Language.h"
#include "mincc/Inspect/View.h"
#include "mincc/Sema/SymbolIndex.h"

namespace mincc::inspect {

/// A program after semantic analysis, with or without errors.
struct CheckedProgram {
  const Language &Lang;
  ArrayRef<const SourceFile *> Files; ///< The user's source files, excluding C files.
  const syntax::ParseContext &Parsing;
  const Environment &Env;
  const SymbolIndex &Names;
  const Program *WholeProgram; ///< Null after errors, or if no entry point was required.
  backend::Target Target;
  bool ShowsLibrary; ///< Also show the library and the predeclared names.
};

/// Returns the text of a view. That of View::Layouts is empty if WholeProgram is null.
std::string dump(View Kind, const CheckedProgram &Program);

/// Returns a self-contained HTML file.
std::string makePage(const CheckedProgram &Program, ArrayRef<Diagnostic> Diagnostics);

} // namespace mincc::inspect
