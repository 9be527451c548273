// Reads the client's capabilities. LLVM's own ClientCapabilities has only three of them.
#include "Capabilities.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::lsp {

/// Returns the value under `capabilities` at the dot-separated \p Path, or null.
static const json::Value *findCapability(const json::Value &Parameters, StringRef Path) {
  const json::Value *Current = &Parameters;
  std::string FullPath = ("capabilities." + Path).str();
  for (StringRef Key : llvm::split(FullPath, '.')) {
    const json::Object *Members = Current->getAsObject();
    if (!Members || !(Current = Members->get(Key)))
      return nullptr;
  }
  return Current;
}

/// Returns the array at \p Path, if there is one and all its elements have type \p T.
template <typename T>
static std::optional<std::vector<T>> readArray(const json::Value &Parameters, StringRef Path) {
  const json::Value *Array = findCapability(Parameters, Path);
  std::vector<T> Elements;
  json::Path::Root Errors;
  return Array && fromJSON(*Array, Elements, Errors) ? std::optional(Elements) : std::nullopt;
}

Capabilities::Capabilities(const json::Value &Parameters) {
  auto IsTrue = [&](StringRef Path) {
    const json::Value *Flag = findCapability(Parameters, Path);
    return Flag && *Flag == true;
  };
  auto ReadNumbers = [&](StringRef Path) { return readArray<int64_t>(Parameters, Path); };
  auto ReadStrings = [&](StringRef Path) { return readArray<std::string>(Parameters, Path); };

  HasRelatedInformation = IsTrue("textDocument.publishDiagnostics.relatedInformation");
  HasDiagnosticVersions = IsTrue("textDocument.publishDiagnostics.versionSupport");
  const json::Value *Literals =
      findCapability(Parameters, "textDocument.codeAction.codeActionLiteralSupport");
  HasCodeActionLiterals = Literals && Literals->getAsObject();
  HasPreferredActions = IsTrue("textDocument.codeAction.isPreferredSupport");
  HasPrepareRename = IsTrue("textDocument.rename.prepareSupport");
  HasHierarchicalSymbols = IsTrue("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport");
  // Resource operations imply `documentChanges`, since only that member can hold them.
  if (auto Operations = ReadStrings("workspace.workspaceEdit.resourceOperations"))
    HasFileRenames = llvm::is_contained(*Operations, "rename");
  if (auto Formats = ReadStrings("textDocument.hover.contentFormat")) // In order of preference.
    PrefersMarkdownHover = llvm::find(*Formats, "markdown") < llvm::find(*Formats, "plaintext");
  if (auto Kinds = ReadNumbers("textDocument.documentSymbol.symbolKind.valueSet"))
    SymbolKinds.emplace(Kinds->begin(), Kinds->end());
  if (auto Kinds = ReadNumbers("textDocument.completion.completionItemKind.valueSet"))
    CompletionKinds.emplace(Kinds->begin(), Kinds->end());
  if (auto Names = ReadStrings("textDocument.semanticTokens.tokenTypes"))
    TokenTypes.emplace().insert_range(*Names);
  if (auto Names = ReadStrings("textDocument.semanticTokens.tokenModifiers"))
    TokenModifiers.emplace().insert_range(*Names);
}

/// A client that lists no kinds supports those up to \p LastInitialKind.
template <typename Enum>
static bool isSupported(Enum Kind, const std::optional<std::set<int64_t>> &Listed,
                        Enum LastInitialKind) {
  return Listed ? Listed->contains(std::to_underlying(Kind)) : Kind <= LastInitialKind;
}

protocol::SymbolKind Capabilities::adjustKind(protocol::SymbolKind Kind) const {
  using enum protocol::SymbolKind;
  // The member is mandatory, and a client that lists kinds must tolerate any other.
  if (Kind <= Array || isSupported(Kind, SymbolKinds, Array))
    return Kind;
  return Kind == EnumMember ? Constant : Class;
}

protocol::CompletionItemKind Capabilities::adjustKind(protocol::CompletionItemKind Kind) const {
  using enum protocol::CompletionItemKind;
  protocol::CompletionItemKind Fallback = Kind == EnumMember || Kind == Constant    ? Value
                                          : Kind == Struct || Kind == TypeParameter ? Class
                                                                                    : Text;
  for (protocol::CompletionItemKind Candidate : {Kind, Fallback})
    if (isSupported(Candidate, CompletionKinds, Reference))
      return Candidate;
  return Missing;
}

} // namespace mincc::lsp
