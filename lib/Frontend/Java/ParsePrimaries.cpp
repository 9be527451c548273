// Java's primary expressions, and the selectors that follow them.
#include "Parser.h"

namespace mincc::java {

// primary = literal | name [ arguments ] | "(" expression ")" | new | this-or-super
//         | ( primitive | "void" | annotated-type ) after-type
const Expr *JavaParser::parsePrimary() {
  SourceLoc Begin = getLoc();
  switch (Current.Kind) {
  case Tok::Identifier:
    if (at(Yield) && peek().is(Tok::LeftParen))
      report(Current.Range, diag::UnqualifiedYield);
    return parseCallIfAny(parseNameExpr(), {});
  case Tok::Integer:
    return parseInteger(LiteralKind::Integer);
  case Tok::Long:
    return parseInteger(LiteralKind::Long);
  case Tok::Float:
    return parseLiteral(LiteralKind::Float);
  case Tok::Double:
    return parseLiteral(LiteralKind::Double);
  case Tok::Character:
    return parseLiteral(LiteralKind::Character);
  case Tok::String:
    return parseLiteral(LiteralKind::String);
  case Tok::KwTrue:
  case Tok::KwFalse:
    return parseLiteral(LiteralKind::Boolean);
  case Tok::KwNull:
    return parseLiteral(LiteralKind::Null);
  case Tok::LeftParen:
    return parseParenthesized();
  case Tok::KwNew:
    return parseNew(Begin, nullptr);
  case Tok::KwUnderscore:
    report(Current.Range, diag::UnnamedNotAllowed);
    return make<ErrorExpr>(consume().Range.Begin);
  case Tok::KwThis:
  case Tok::KwSuper:
    return parseThisOrSuper(Begin, {});
  default:
    break;
  }
  if (at(Tok::Less) && (Previous.is(Tok::LeftBrace) || Previous.is(Tok::Semicolon)))
    return parseThisOrSuper(Begin, parseTypeArguments());
  if (at(PrimitiveTypes) || (at(Tok::KwVoid) && peek().is(Tok::Dot)))
    return parseAfterType(parseTypeName());
  if (atAnnotatedReference())
    return parseAfterType(parseType());
  return reportMissingExpression();
}

const Expr *JavaParser::parseInteger(LiteralKind Kind) {
  if (Current.NeedsMinus && Kind == LiteralKind::Integer)
    report(Current.Range, diag::NeedsLongSuffix).fix({Current.Range.End, Current.Range.End}, "L");
  else if (Current.NeedsMinus)
    report(Current.Range, diag::IntegerTooLarge, INT64_MAX);
  return parseLiteral(Kind);
}

// this-or-super = [ type-arguments ] ( "this" | "super" ) arguments | "this" | "super"
const Expr *JavaParser::parseThisOrSuper(SourceLoc Begin, List<Type> TypeArguments) {
  if (accept(Tok::KwThis))
    return parseCallIfAny(make<ThisExpr>(Begin), TypeArguments);
  if (!accept(Tok::KwSuper))
    return reportMissingExpression();
  if (!at(Tok::LeftParen) && !at(Tok::Dot) && !at(Tok::ColonColon))
    reportMissing(Tok::Dot);
  return parseCallIfAny(errorIfRecovering(make<SuperExpr>(Begin)), TypeArguments);
}

/// Arguments must follow if there are \p TypeArguments.
const Expr *JavaParser::parseCallIfAny(const Expr *Callee, List<Type> TypeArguments) {
  if (!at(Tok::LeftParen) && TypeArguments.empty())
    return Callee;
  List<Expr> Arguments = parseArguments();
  return errorIfRecovering(make<CallExpr>(Callee->Range.Begin, Callee, Arguments, TypeArguments));
}

// selector = "." after-dot | "[" expression "]" | method-reference
// A dotted name may also be a type, with dimensions or type arguments.
const Expr *JavaParser::parseSelectors(const Expr *Base) {
  for (;;) {
    NamedType *Named = nullptr;
    bool AtDimensions = (at(Tok::LeftBracket) || at(Tok::At)) && skipDimensions(0) != 0;
    if (AtDimensions || (at(Tok::Less) && atGenericReference()))
      Named = toTypeName(Base);

    if (Named)
      Base = parseAfterType(parseClassType(Named));
    else if (at(Tok::Dot))
      Base = parseAfterDot(Base);
    else if (at(Tok::LeftBracket))
      Base = parseIndex(Base);
    else if (at(Tok::ColonColon))
      Base = parseMethodReference(Base);
    else
      return Base;
  }
}

/// Reinterprets \p Dotted as a type name. Returns null unless it is a simple or qualified name.
NamedType *JavaParser::toTypeName(const Expr *Dotted) {
  if (const auto *Simple = dyn_cast<NameExpr>(Dotted))
    return syntax::make<NamedType>(Nodes, Dotted->Range, Name{Simple->Id, Simple->Range});
  const auto *Member = dyn_cast<MemberExpr>(Dotted);
  const NamedType *Qualifier = Member ? toTypeName(Member->Base) : nullptr;
  return Qualifier ? syntax::make<NamedType>(Nodes, Dotted->Range, Member->Member, Qualifier)
                   : nullptr;
}

// after-dot = [ type-arguments ] ( name [ arguments ] | "super" arguments ) | new
//           | "class" | "this" | "super", the last three after a type's name
const Expr *JavaParser::parseAfterDot(const Expr *Base) {
  SourceLoc Begin = Base->Range.Begin;
  consume();
  extendChain();
  if (at(Tok::KwNew))
    return parseNew(Begin, Base);
  List<Type> TypeArguments = parseTypeArguments();
  if (at(Tok::KwSuper) && peek().is(Tok::LeftParen)) {
    consume();
    return parseCallIfAny(make<SuperExpr>(Begin, nullptr, Base), TypeArguments);
  }

  bool NeedsType = at(Tok::KwClass) || at(Tok::KwThis) || at(Tok::KwSuper);
  const NamedType *Named = NeedsType && TypeArguments.empty() ? toTypeName(Base) : nullptr;
  if (!Named)
    return parseCallIfAny(make<MemberExpr>(Begin, Base, expectName()), TypeArguments);
  if (accept(Tok::KwClass))
    return make<ClassLiteralExpr>(Begin, Named);
  if (consume().is(Tok::KwThis))
    return make<ThisExpr>(Begin, Named);
  if (!at(Tok::Dot) && !at(Tok::ColonColon))
    reportMissing(Tok::Dot);
  return errorIfRecovering(make<SuperExpr>(Begin, Named));
}

// after-type = dimensions ( "." "class" | method-reference )
const Expr *JavaParser::parseAfterType(const Type *Named) {
  SourceLoc Begin = Named->Range.Begin;
  Named = parseDimensions(Named);
  if (at(Tok::ColonColon))
    return parseMethodReference(make<TypeExpr>(Begin, Named));
  if (!accept(Tok::Dot))
    reportAndRecover(Named->Range, diag::TypeAsValue);
  else
    expect(Tok::KwClass);
  rejectAnnotationsSince(Begin);
  return errorIfRecovering(make<ClassLiteralExpr>(Begin, Named));
}

// method-reference = "::" [ type-arguments ] ( name | "new" )
const Expr *JavaParser::parseMethodReference(const Expr *Base) {
  consume();
  extendChain();
  List<Type> TypeArguments = parseTypeArguments();
  Name Method = at(Tok::KwNew) ? consumeName() : expectName();
  return errorIfRecovering(
      make<MethodReferenceExpr>(Base->Range.Begin, Base, Method, TypeArguments));
}

// new = "new" [ type-arguments ] class-type [ "<" ">" ] arguments [ body ] | new-array
const Expr *JavaParser::parseNew(SourceLoc Begin, const Expr *Outer) {
  consume();
  List<Type> TypeArguments = parseTypeArguments();
  const Type *Created = parseElementType();
  bool MustBeArray = PrimitiveTypes.has(Previous.Kind);
  if (!Outer && TypeArguments.empty() &&
      (MustBeArray || peek(skipAnnotations(0)).is(Tok::LeftBracket)))
    return parseNewArray(Begin, Created);

  const auto *Class = dyn_cast<NamedType>(Created);
  if (Class && Outer && Class->Qualifier) {
    report(Class->Range, diag::QualifiedInnerClass);
    Class = nullptr;
  }
  if (Class && at(Tok::Less) && peek().is(Tok::Greater)) {
    consume();
    consume();
    auto *Diamond = Nodes.make<NamedType>(*Class);
    Diamond->Range = rangeFrom(Class->Range.Begin);
    Diamond->IsDiamond = true;
    Class = Diamond;
  }
  List<Expr> Arguments = parseArguments();
  const ClassDecl *Body = parseAnonymousClass();
  if (!Class || IsRecovering)
    return make<ErrorExpr>(Begin);
  return make<NewExpr>(Begin, Class, Arguments, Body, Outer, TypeArguments);
}

// new-array = "new" element-type ( "[" expression "]" { "[" expression "]" } dimensions
//                                | "[" "]" dimensions array-initializer )
const Expr *JavaParser::parseNewArray(SourceLoc Begin, const Type *Element) {
  auto AtBracket = [&] { return peek(skipAnnotations(0)).is(Tok::LeftBracket); };
  if (!AtBracket())
    reportMissing(Tok::LeftBracket);
  SmallVector<const Expr *, 2> Lengths;
  const Type *Array = Element;
  while (AtBracket() && skipDimensions(0) == 0) {
    const syntax::Modifiers *Annotations = parseAnnotations();
    Token Open = consume();
    Lengths.push_back(parseExpression());
    expectClosing(Tok::RightBracket, Open);
    Array = makeArrayType(Array, Annotations);
    extendChain();
  }
  Array = parseDimensions(Array);

  if (at(Tok::LeftBrace) != Lengths.empty())
    reportAndRecover(Lengths.empty() ? rangeFrom(Begin) : Current.Range,
                     Lengths.empty() ? diag::ArraySizeMissing : diag::ArraySizeAndInitializer);
  const ArrayInitializerExpr *Initializer = nullptr;
  if (at(Tok::LeftBrace))
    Initializer = parseArrayInitializer([&] { return parseVariableInitializer(); });
  return errorIfRecovering(make<NewArrayExpr>(Begin, Array, Nodes.copy(Lengths), Initializer));
}

} // namespace mincc::java
