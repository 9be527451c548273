// textDocument/semanticTokens. Classifies names by their declarations and other tokens lexically,
// so an editor needs no grammar for the language.
#include "DeclKinds.h"
#include "Features.h"
#include "SyntaxQueries.h"

namespace mincc::lsp {

using syntax::Tok;

/// Indexed by SemanticTokenType, and by the bit numbers in getModifiers().
constexpr StringRef TokenTypes[] = {
    "keyword",   "comment",  "number",     "string",   "operator",      "type",
    "struct",    "class",    "interface",  "enum",     "typeParameter", "variable",
    "parameter", "property", "enumMember", "function", "method"};
constexpr StringRef TokenModifiers[] = {"declaration", "readonly", "static", "defaultLibrary"};

namespace {

/// The token types and modifiers that both sides support. Tokens refer to them by index.
struct Legend {
  explicit Legend(const Capabilities &Client)
      : Types(selectNames(TokenTypes, Client.TokenTypes)),
        Modifiers(selectNames(TokenModifiers, Client.TokenModifiers)) {}

  static std::vector<StringRef> selectNames(ArrayRef<StringRef> Names,
                                            const std::optional<llvm::StringSet<>> &Supported) {
    std::vector<StringRef> Selected = Names;
    llvm::erase_if(Selected,
                   [&](StringRef Name) { return Supported && !Supported->contains(Name); });
    return Selected;
  }

  std::optional<int> encodeType(SemanticTokenType TokenType) const {
    auto It = llvm::find(Types, TokenTypes[std::to_underlying(TokenType)]);
    return It == Types.end() ? std::nullopt : std::optional<int>(It - Types.begin());
  }

  int encodeModifiers(unsigned Bits) const {
    int Encoded = 0;
    for (auto [Index, Name] : llvm::enumerate(Modifiers))
      Encoded |= (Bits >> (llvm::find(TokenModifiers, Name) - TokenModifiers) & 1) << Index;
    return Encoded;
  }

  std::vector<StringRef> Types, Modifiers;
};

} // namespace

json::Object getSemanticTokensLegend(const Capabilities &Client) {
  Legend Names(Client);
  return json::Object{{"tokenTypes", Names.Types}, {"tokenModifiers", Names.Modifiers}};
}

static unsigned getModifiers(const Analysis &Checked, const SymbolIndex::Occurrence &Name) {
  const Decl *D = Name.Declaration;
  bool IsDefaultLibrary =
      !D->Range.isValid() ||
      Checked.Sources.getFile(D->Range.Begin).getOrigin() == SourceOrigin::Library;
  return (Name.isDeclaration() ? 1 : 0) | (isa<ValueDecl>(D) && D->isFinal() ? 2 : 0) |
         (D->isStatic() && !isa<ClassDecl>(D) ? 4 : 0) | (IsDefaultLibrary ? 8 : 0);
}

static std::optional<SemanticTokenType> getLexicalTokenType(Tok Kind) {
  if (isKeyword(Kind))
    return SemanticTokenType::Keyword;
  if (Kind == Tok::Comment)
    return SemanticTokenType::Comment;
  if (Kind >= Tok::Integer && Kind <= Tok::Double)
    return SemanticTokenType::Number;
  if (Kind == Tok::Character || Kind == Tok::String)
    return SemanticTokenType::String;
  return Kind == Tok::Operator ? std::optional(SemanticTokenType::Operator) : std::nullopt;
}

namespace {

/// Writes each token as five numbers, with its position relative to the token before it.
class TokenWriter {
public:
  TokenWriter(const Analysis &Checked, const Capabilities &Client)
      : Checked(Checked), Names(Client) {}

  /// A semantic token cannot span lines, so a multi-line comment is split.
  void write(SourceRange Range, SemanticTokenType TokenType, unsigned Modifiers = 0) {
    std::optional<int> Type = Names.encodeType(TokenType);
    if (!Type)
      return;
    const SourceFile &File = Checked.getFile();
    for (StringRef Rest = Checked.Sources.getText(Range); !(Rest = Rest.ltrim("\r\n")).empty();) {
      StringRef Line = Rest.take_front(Rest.find_first_of("\r\n"));
      Rest = Rest.drop_front(Line.size());
      auto [Start, End] = Checked.getRange({File.getLoc(Line.begin()), File.getLoc(Line.end())});
      int Column = Start.character - (Start.line == Last.line ? Last.character : 0);
      for (int Number : {Start.line - Last.line, Column, End.character - Start.character, *Type,
                         Names.encodeModifiers(Modifiers)})
        Data.push_back(Number);
      Last = Start;
    }
  }

  json::Array Data;

private:
  const Analysis &Checked;
  Legend Names;
  Position Last;
};

} // namespace

json::Object getSemanticTokens(const Analysis &Checked, const Capabilities &Client) {
  TokenWriter Out(Checked, Client);
  for (auto [Kind, Range] : listLexemes(Checked.Lang, Checked.getFile())) {
    const SymbolIndex::Occurrence *Name = Checked.Names.findOccurrence(Range.Begin);
    if (Name && Name->Range.Begin == Range.Begin)
      Out.write(Range, classifyDecl(Name->Declaration).TokenType, getModifiers(Checked, *Name));
    else if (llvm::is_contained(Checked.Lang.ContextualKeywords, Checked.Sources.getText(Range)))
      Out.write(Range, SemanticTokenType::Keyword);
    else if (std::optional<SemanticTokenType> TokenType = getLexicalTokenType(Kind))
      Out.write(Range, *TokenType);
  }
  return json::Object{{"data", std::move(Out.Data)}};
}

} // namespace mincc::lsp
