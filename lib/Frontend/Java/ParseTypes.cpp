// Java's types and type parameters.
#include "Parser.h"

namespace mincc::java {

// type = element-type dimensions
const Type *JavaParser::parseType() { return parseDimensions(parseElementType()); }

// element-type = annotations ( primitive | class-type )
const Type *JavaParser::parseElementType() {
  DepthGuard Level(*this);
  const syntax::Modifiers *Annotations = parseAnnotations();
  if (at(PrimitiveTypes)) {
    Name Keyword = consumeName();
    auto *Primitive = make<NamedType>(Keyword.Range.Begin, Keyword);
    Primitive->Annotations = Annotations;
    return Primitive;
  }
  if (at(Tok::KwVoid))
    report(Current.Range, diag::VoidNotAllowed);
  else if (!at(Tok::Identifier))
    return reportMissingType();
  else if (!isRestricted(Current.Id) || peek().is(Tok::Dot))
    return parseClassType(Annotations ? parseAnnotatedName(Annotations, nullptr)
                                      : parseQualifiedName());
  else if (at(Var))
    report(Current.Range, diag::VarNotAllowed);
  else
    report(Current.Range, diag::RestrictedTypeName, Current.Id);
  return make<ErrorType>(consume().Range.Begin);
}

const Type *JavaParser::makeArrayType(const Type *Element, const syntax::Modifiers *Annotations) {
  auto *Array = make<ArrayType>(Element->Range.Begin, Element);
  Array->Annotations = Annotations;
  return Array;
}

// dimensions = { annotations "[" "]" }
const Type *JavaParser::parseDimensions(const Type *Element) {
  if (!peek(skipAnnotations(0)).is(Tok::LeftBracket))
    return Element;
  DepthGuard Level(*this);
  const syntax::Modifiers *Annotations = parseAnnotations();
  Token Open = consume();
  if (at(Tok::Integer) || (at(Tok::Identifier) && peek().is(Tok::RightBracket)))
    reportAndRecover(Current.Range, diag::SizeInDeclaration);
  expectClosing(Tok::RightBracket, Open);
  return parseDimensions(makeArrayType(Element, Annotations));
}

// type { Separator type }
const Type *JavaParser::parseCompoundType(Tok Separator) {
  SmallVector<const Type *, 4> Parts;
  do
    Parts.push_back(parseType());
  while (accept(Separator));
  return Parts.size() == 1 ? Parts[0]
                           : make<CompoundType>(Parts[0]->Range.Begin, Nodes.copy(Parts));
}

// name { "." name }
NamedType *JavaParser::parseQualifiedName() {
  SourceLoc Begin = getLoc();
  auto *Named = make<NamedType>(Begin, expectName());
  // Each part counts as a nesting level, because its fully qualified name contains all earlier
  // parts.
  auto ParseRest = [&](this auto &Self) -> NamedType * {
    if (!at(Tok::Dot) || !peek().is(Tok::Identifier))
      return Named;
    DepthGuard Level(*this);
    consume();
    Named = make<NamedType>(Begin, expectName(), Named);
    return Self();
  };
  return ParseRest();
}

/// Parses the name after \p Annotations. Both parameters are optional.
NamedType *JavaParser::parseAnnotatedName(const syntax::Modifiers *Annotations,
                                          const NamedType *Qualifier) {
  SourceLoc Begin = Qualifier ? Qualifier->Range.Begin : getLoc();
  auto *Named = make<NamedType>(Begin, expectName(), Qualifier);
  Named->Annotations = Annotations;
  return Named;
}

// class-type = qualified-name [ type-arguments ] { "." annotations name [ type-arguments ] }
NamedType *JavaParser::parseClassType(NamedType *First) {
  NamedType *Last = First;
  for (;;) {
    // parseNew handles a diamond.
    if (at(Tok::Less) && !peek().is(Tok::Greater)) {
      Last->Arguments = parseTypeArguments();
      Last->Range = rangeFrom(Last->Range.Begin);
    }
    if (!at(Tok::Dot) || !peek(skipAnnotations(1)).is(Tok::Identifier))
      return Last;
    consume();
    Last = parseAnnotatedName(parseAnnotations(), Last);
    extendChain();
  }
}

List<Type> JavaParser::parseTypeList() {
  return parseCommaList([&] { return parseType(); });
}

// type-arguments = "<" type-argument { "," type-argument } ">"; empty if there is no "<"
List<Type> JavaParser::parseTypeArguments() {
  if (!at(Tok::Less))
    return {};
  Token Open = consume();
  List<Type> Arguments = parseCommaList([&] { return parseTypeArgument(); });
  expectClosingAngle(Open);
  return Arguments;
}

// type-argument = type | annotations "?" [ ( "extends" | "super" ) type ]
const Type *JavaParser::parseTypeArgument() {
  if (!peek(skipAnnotations(0)).is(Tok::Question))
    return parseType();
  const syntax::Modifiers *Annotations = parseAnnotations();
  SourceLoc Begin = getLoc();
  expect(Tok::Question);
  WildcardType *Wildcard = nullptr;
  if (accept(Tok::KwExtends))
    Wildcard = make<WildcardType>(Begin, WildcardKind::Extends, parseType());
  else if (accept(Tok::KwSuper))
    Wildcard = make<WildcardType>(Begin, WildcardKind::Super, parseType());
  else
    Wildcard = make<WildcardType>(Begin, WildcardKind::Unbounded);
  Wildcard->Annotations = Annotations;
  return Wildcard;
}

// "<" annotations name [ "extends" type { "&" type } ] { "," ... } ">", if at a "<"
ArrayRef<TypeParameter> JavaParser::parseTypeParameters() {
  if (!at(Tok::Less))
    return {};
  Token Open = consume();
  ArrayRef<TypeParameter> Parameters = parseCommaList([&] {
    const syntax::Modifiers *Annotations = parseAnnotations();
    Name Variable = expectTypeName();
    SmallVector<const Type *, 2> Bounds;
    while (accept(Bounds.empty() ? Tok::KwExtends : Tok::Amp))
      Bounds.push_back(parseType());
    return TypeParameter{Variable, Nodes.copy(Bounds), Annotations};
  });
  expectClosingAngle(Open);
  return Parameters;
}

/// Consumes one ">", which may be the first character of a longer token.
void JavaParser::expectClosingAngle(const Token &Open) {
  if (!at(Tok::GreaterGreater) && !at(Tok::GreaterGreaterGreater)) {
    if (!accept(Tok::Greater))
      reportUnclosed(Tok::Greater, Open);
    return;
  }
  Previous = Current;
  Previous.Range.End = Current.Range.Begin = getLoc() + 1;
  Current.Kind = at(Tok::GreaterGreater) ? Tok::Greater : Tok::GreaterGreater;
  Current.Id = Names.get(getSpelling(Current.Kind));
}

bool JavaParser::isRestricted(Identifier Id) const {
  return Id == Var || Id == Yield || Id == Record || Id == Sealed || Id == Permits;
}

Name JavaParser::expectTypeName() {
  if (isRestricted(Current.Id))
    report(Current.Range, diag::RestrictedTypeName, Current.Id);
  return expectName();
}

} // namespace mincc::java
