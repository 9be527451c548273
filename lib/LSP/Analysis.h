// The result of one run of the front end, which the features query. The server repeats the whole
// run after each edit: it takes milliseconds, and there is no cache to invalidate.
#pragma once

#include "PositionMap.h"
#include "Workspace.h"

#include "mincc/Sema/Completion.h"
#include "mincc/Sema/SymbolIndex.h"

namespace mincc::lsp {

/// An Analysis must not outlive a change to a document that it has read.
class Analysis {
public:
  /// Checks the program that `mincc` would compile from \p Paths. \p Question may be null.
  Analysis(const Workspace &Files, const Language &Lang, ArrayRef<std::string> Paths,
           CompletionRequest *Question);

  const Workspace &Files;
  const Language &Lang;
  SourceManager Sources;
  IdentifierTable Identifiers;
  DiagnosticEngine Diags;
  ASTContext Context{Identifiers};
  Environment Env{Context};
  SymbolIndex Names{Sources};
  bool IsTooLarge = false; ///< True if a file exceeded the source size limit.

  /// Returns the first of the files, which is the document that requests refer to.
  const SourceFile &getFile() const { return *Sources.getFiles().front(); }
  bool isInFile(SourceRange Range) const {
    return Range.isValid() && Range.Begin <= getFile().getEnd();
  }
  bool hasRead(StringRef Path) const;
  /// Returns the user's files that could be part of this program, loaded or not.
  std::vector<std::string> listSiblingFiles() const;
  /// Returns true if a file that is not open has changed on disk since this analysis.
  bool isStale() const;

  SourceLoc getLoc(Position Pos) const;
  const SymbolIndex::Occurrence *findOccurrence(Position Pos) const {
    return Names.findOccurrence(getLoc(Pos));
  }
  protocol::Range getRange(SourceRange Range) const;
  protocol::Location getLocation(SourceRange Range) const;

private:
  /// A file's positions as the client sees them. They include a byte-order mark only if the client
  /// sent one.
  struct ClientView {
    PositionMap Map;
    size_t BOMSize;
  };
  const ClientView &getClientView(const SourceFile &File) const;

  mutable std::map<const SourceFile *, ClientView> Views;
};

/// Checks the program that contains the file at \p Path.
std::unique_ptr<Analysis> checkProgram(const Workspace &Files, const Language &Lang, StringRef Path,
                                       CompletionRequest *Question = nullptr);

} // namespace mincc::lsp
