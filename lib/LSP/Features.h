// The language features, grouped by the file that defines them. Each takes a checked program, and
// positions refer to that program's first file.
#pragma once

#include "Analysis.h"
#include "Capabilities.h"

#include <set>

namespace mincc::lsp {

//===--- Diagnostics.cpp ---===//

std::vector<protocol::Diagnostic> listDiagnostics(const Analysis &Checked,
                                                  const Capabilities &Client);
/// Returns the fix-its of the diagnostics on \p Lines as code actions.
std::vector<protocol::CodeAction> listQuickFixes(const Analysis &Checked, protocol::Range Lines,
                                                 const Capabilities &Client);

//===--- Hover.cpp ---===//

std::optional<protocol::Hover> getHover(const Analysis &Checked, Position Pos,
                                        const Capabilities &Client);

//===--- References.cpp ---===//

std::optional<protocol::Location> findDefinition(const Analysis &Checked, Position Pos);

struct Reference {
  protocol::Location Location;
  bool IsDeclaration;

  bool operator<(const Reference &Other) const { return Location < Other.Location; }
};

struct ReferenceSet {
  std::set<Reference> References;
  bool OverridesLibrary = false;
};

/// Finds every occurrence of \p Target and its related declarations, in all files.
ReferenceSet findReferences(const Analysis &Checked, const Decl *Target);
/// Visits \p Checked, then other programs, until it has covered each file that could use \p Target
/// and contains one of \p Words.
void forEachProgram(const Analysis &Checked, const Decl *Target, ArrayRef<StringRef> Words,
                    llvm::function_ref<void(const Analysis &)> Visit);

//===--- Rename.cpp ---===//

struct RenameResult {
  std::map<protocol::URIForFile, std::vector<protocol::TextEdit>> Edits; ///< Sorted by position.
  /// The old and new names of a file that is named after the class.
  std::optional<std::pair<protocol::URIForFile, protocol::URIForFile>> FileRename;
};

/// Returns the occurrence at \p Pos, or an error if it cannot be renamed.
Expected<const SymbolIndex::Occurrence *> findRenamable(const Analysis &Checked, Position Pos);
/// Returns the edits, or an error if they could change the program's meaning.
Expected<RenameResult> computeRename(const Analysis &Checked, Position Pos, StringRef NewName);

//===--- DocumentSymbols.cpp ---===//

/// Returns an array of DocumentSymbol, or of SymbolInformation if \p Client supports no hierarchy.
json::Value listSymbols(const Analysis &Checked, const Capabilities &Client);

//===--- Completion.cpp ---===//

protocol::CompletionList getCompletions(const Analysis &Checked, Position Pos,
                                        const Capabilities &Client);

//===--- SemanticTokens.cpp ---===//

/// Returns the legend that maps the indexes in semantic tokens to names.
json::Object getSemanticTokensLegend(const Capabilities &Client);
json::Object getSemanticTokens(const Analysis &Checked, const Capabilities &Client);

} // namespace mincc::lsp
