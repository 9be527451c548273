// The optional parts of LSP 3.17 that the client announced in `initialize`. The server uses no
// others.
#pragma once

#include "Protocol.h"

#include "llvm/ADT/StringSet.h"

#include <set>

namespace mincc::lsp {

struct Capabilities {
  /// The capabilities of a client that announces none.
  Capabilities() = default;
  /// \p Parameters are those of `initialize`. A member of the wrong type counts as absent.
  explicit Capabilities(const json::Value &Parameters);

  bool HasRelatedInformation = false, HasDiagnosticVersions = false;
  bool HasCodeActionLiterals = false, HasPreferredActions = false;
  bool HasPrepareRename = false, HasFileRenames = false;
  bool HasHierarchicalSymbols = false;
  bool PrefersMarkdownHover = false;
  /// Each is absent if the client lists no values.
  std::optional<std::set<int64_t>> SymbolKinds, CompletionKinds;
  std::optional<llvm::StringSet<>> TokenTypes, TokenModifiers;

  /// Returns \p Kind if the client supports it, else the closest kind of the first LSP version.
  protocol::SymbolKind adjustKind(protocol::SymbolKind Kind) const;
  protocol::CompletionItemKind adjustKind(protocol::CompletionItemKind Kind) const;
};

} // namespace mincc::lsp
