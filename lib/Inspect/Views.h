// The textual views, grouped by the file that defines them.
#pragma once

#include "Listing.h"
#include "mincc/Inspect/Inspect.h"
#include "mincc/Sema/DeclPrinter.h"

namespace mincc::inspect {

//===--- Inspect.cpp ---===//

/// Calls \p List for each file to be shown, after a heading if there are several. The parse context
/// discards diagnostics, since they have been reported already.
Listing
listEachFile(const CheckedProgram &Program,
             llvm::function_ref<void(Listing &, const SourceFile &, syntax::ParseContext &)> List);

/// Returns true if \p D is an implicitly declared constructor or method.
inline bool isImplicitMethod(const Decl *D) {
  return isa<FunctionDecl>(D) && D->Class && D->Range.Begin == D->Class->Range.Begin;
}

/// Returns true if \p D is a synthetic method that exists only for the library's use.
inline bool isLibraryHook(const Decl *D) {
  return isImplicitMethod(D) && D->Name != D->Class->Name && D->Name.str().starts_with("$");
}

//===--- Tokens.cpp, SyntaxTree.cpp, TypedTree.cpp, Symbols.cpp ---===//

Listing listTokens(const CheckedProgram &Program);
Style getStyle(syntax::Tok Kind);
Listing listSyntaxTree(const CheckedProgram &Program);
Listing listTypedTree(const CheckedProgram &Program);
Listing listSymbols(const CheckedProgram &Program);

//===--- MemoryText.cpp ---===//

Listing listLayouts(const CheckedProgram &Program);

//===--- Code.cpp ---===//

// The range of a row is the first byte of the token that the instruction comes from.
Listing listIR(const CheckedProgram &Program, backend::OptLevel Level);
Listing listAssembly(const CheckedProgram &Program, backend::OptLevel Level);

} // namespace mincc::inspect
