// Reports undeclared names, with a "did you mean" suggestion where one is close enough.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Returns the declarations of the enclosing scopes, classes and file, including shadowed ones.
SmallVector<const Decl *> listVisibleDecls(Checker &C);
/// Returns false after many errors, because each correction reads every name in scope.
bool isTypoCorrectionEnabled(const Checker &C);
/// Calls \p Report for the unresolved \p Name, and adds a fix-it if one of \p Candidates is within
/// a small edit distance. Without a correction, reports nothing in a file with syntax errors.
void reportWithTypoCorrection(Checker &C, const syntax::Name &Name,
                              ArrayRef<const Decl *> Candidates,
                              llvm::function_ref<Diagnostic &()> Report);
/// Reports that unqualified lookup of \p Name failed.
void reportUndeclared(Checker &C, const syntax::Name &Name, NameSpace Space);

} // namespace mincc::sema
