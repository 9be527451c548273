// textDocument/documentSymbol. Lists a file's types, routines, members and global variables, nested
// by scope.
#include "DeclKinds.h"
#include "Features.h"

#include "mincc/Sema/DeclPrinter.h"

namespace mincc::lsp {

using protocol::DocumentSymbol;

static bool shouldList(const Analysis &Checked, const Decl *D) {
  if (const auto *Variable = dyn_cast<VarDecl>(D);
      Variable && Variable->Storage != StorageClass::Global)
    return false;
  // An implicit member has the source range of another declaration.
  const SymbolIndex::Occurrence *Name = Checked.Names.findOccurrence(D->Range.Begin);
  return Checked.isInFile(D->Range) && Name && Name->Declaration == D &&
         classifyDecl(D).TokenType != SemanticTokenType::TypeParameter;
}

static DocumentSymbol makeSymbol(const Analysis &Checked, const Decl *D, SourceRange FullRange) {
  FullRange = {std::min(FullRange.Begin, D->Range.Begin), std::max(FullRange.End, D->Range.End)};
  DocumentSymbol Symbol(D->Name.str(), classifyDecl(D).SymbolKind, Checked.getRange(FullRange),
                        Checked.getRange(D->Range));
  Symbol.detail = describeType(D, Checked.Env);
  return Symbol;
}

/// Returns the fields declared within \p D, if it is an alias of a record type.
static ArrayRef<FieldDecl *> getOwnFields(const Decl *D) {
  const auto *Alias = dyn_cast<TypeAliasDecl>(D);
  const auto *Record = Alias ? dyn_cast<RecordType>(Alias->Aliased) : nullptr;
  if (!Record || Record->Fields.empty() || Record->Fields.front()->Range.Begin < D->Range.Begin)
    return {};
  return Record->Fields;
}

static DocumentSymbol makeUnscopedSymbol(const Analysis &Checked, const Decl *D) {
  ArrayRef<FieldDecl *> Fields = getOwnFields(D);
  DocumentSymbol Symbol = makeSymbol(Checked, D, Fields.empty() ? D->Range : Fields.back()->Range);
  for (const FieldDecl *Field : Fields)
    if (shouldList(Checked, Field))
      Symbol.children.push_back(makeSymbol(Checked, Field, Field->Range));
  return Symbol;
}

static std::vector<DocumentSymbol> takeInOrder(std::map<SourceLoc, DocumentSymbol> &Symbols) {
  std::vector<DocumentSymbol> Ordered;
  Ordered.reserve(Symbols.size());
  for (auto &[Loc, Symbol] : Symbols)
    Ordered.push_back(std::move(Symbol));
  return Ordered;
}

/// The declarations in a block, lambda or anonymous class are listed under the enclosing symbol.
static void listScope(const Analysis &Checked, const SymbolIndex::Scope &Outer,
                      std::map<SourceLoc, DocumentSymbol> &Symbols) {
  for (const SymbolIndex::Scope *Inner : Outer.Children) {
    const Decl *Owner = Inner->Owner;
    if (!Owner || !Inner->Range.contains(Owner->Range.Begin) || !shouldList(Checked, Owner)) {
      listScope(Checked, *Inner, Symbols);
      continue;
    }
    DocumentSymbol Symbol = makeSymbol(Checked, Owner, Inner->Range);
    std::map<SourceLoc, DocumentSymbol> Children;
    listScope(Checked, *Inner, Children);
    Symbol.children = takeInOrder(Children);
    Symbols.try_emplace(Owner->Range.Begin, std::move(Symbol));
  }
  for (const SymbolIndex::Entry *Entry : Outer.Entries)
    if (const Decl *D = Entry->Declaration;
        !Symbols.contains(D->Range.Begin) && shouldList(Checked, D))
      Symbols.try_emplace(D->Range.Begin, makeUnscopedSymbol(Checked, D));
}

static void adjustKinds(std::vector<DocumentSymbol> &Symbols, const Capabilities &Client) {
  for (DocumentSymbol &Symbol : Symbols) {
    Symbol.kind = Client.adjustKind(Symbol.kind);
    adjustKinds(Symbol.children, Client);
  }
}

/// Appends a SymbolInformation to \p Result for each of \p Symbols and their descendants.
static void flattenSymbols(ArrayRef<DocumentSymbol> Symbols, const DocumentSymbol *Parent,
                           StringRef URI, json::Array &Result) {
  for (const DocumentSymbol &Symbol : Symbols) {
    json::Object Information{
        {"name", Symbol.name},
        {"kind", std::to_underlying(Symbol.kind)},
        {"location", json::Object{{"uri", URI.str()}, {"range", Symbol.range}}}};
    if (Parent)
      Information["containerName"] = Parent->name;
    Result.push_back(std::move(Information));
    flattenSymbols(Symbol.children, &Symbol, URI, Result);
  }
}

json::Value listSymbols(const Analysis &Checked, const Capabilities &Client) {
  std::map<SourceLoc, DocumentSymbol> ByLocation;
  listScope(Checked, Checked.Names.getTopLevel(), ByLocation);
  std::vector<DocumentSymbol> Symbols = takeInOrder(ByLocation);
  adjustKinds(Symbols, Client);
  if (Client.HasHierarchicalSymbols)
    return Symbols;
  json::Array Flat;
  flattenSymbols(Symbols, nullptr, Checked.Files.getURI(Checked.getFile().getPath()).uri(), Flat);
  return Flat;
}

} // namespace mincc::lsp
