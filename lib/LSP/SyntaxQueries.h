// Queries on one file that need only the lexer or the parser.
#pragma once

#include "Workspace.h"

#include "llvm/ADT/StringSet.h"

namespace mincc::lsp {

struct Lexeme {
  syntax::Tok Kind;
  SourceRange Range;
};

/// Returns the tokens and comments of \p File, in order.
std::vector<Lexeme> listLexemes(const Language &Lang, const SourceFile &File);

/// Returns those of the \p Expected classes that the file at \p Path declares.
SmallVector<StringRef> findClasses(const Workspace &Files, const Language &Lang, StringRef Path,
                                   const llvm::StringSet<> &Expected);

} // namespace mincc::lsp
