// Finds the entry point of a program.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Returns a function without parameters or result that starts the program, or null after an error.
FunctionDecl *createEntryFunction(Checker &C, StringRef MainClass);
/// Creates a synthetic function at the location of \p Main. \p MakeCall builds its body.
FunctionDecl *createEntryThunk(Checker &C, const FunctionDecl *Main,
                               llvm::function_ref<const Expr *()> MakeCall);

} // namespace mincc::sema
