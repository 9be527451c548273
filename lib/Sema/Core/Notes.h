// Adds notes that point from a diagnostic to related source locations.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Returns false for a predeclared or library declaration, which a note cannot point to.
bool isInUserCode(const Decl *D);
/// Reports that \p Name conflicts with \p Earlier.
void reportRedeclared(Checker &C, const syntax::Name &Name, const Decl *Earlier);
/// Adds a "declared here" note to \p D if \p Declaration is in the user's code. It may be null.
void noteDeclaration(Diagnostic &D, const Decl *Declaration);
/// Adds a note at \p Range, unless that is on the line of \p D itself.
void noteOtherLine(Checker &C, Diagnostic &D, SourceRange Range,
                   const TypedDiagnosticKind<> &Kind = diag::InEnclosingConstruct);

} // namespace mincc::sema
