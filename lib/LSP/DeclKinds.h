// LSP classifies a declaration in three ways: for document symbols, completion and semantic tokens.
#pragma once

#include "Protocol.h"

#include "mincc/AST/Decl.h"

namespace mincc::lsp {

enum class SemanticTokenType : uint8_t {
  Keyword,
  Comment,
  Number,
  String,
  Operator,
  Type,
  Struct,
  Class,
  Interface,
  Enum,
  TypeParameter,
  Variable,
  Parameter,
  Property,
  EnumMember,
  Function,
  Method
};

struct DeclKinds {
  protocol::SymbolKind SymbolKind;
  protocol::CompletionItemKind CompletionKind;
  SemanticTokenType TokenType;
};

DeclKinds classifyDecl(const Decl *D);

} // namespace mincc::lsp
