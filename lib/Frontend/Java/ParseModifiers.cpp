// Java's modifiers and annotations.
#include "Parser.h"

namespace mincc::java {

// modifiers = { modifier | annotation }; returns null if there are none
const syntax::Modifiers *JavaParser::parseModifiers() {
  SourceLoc Begin = getLoc();
  ModifierSet Keywords;
  SmallVector<Annotation, 2> Annotations;
  for (;;) {
    if (at(Tok::At) && !peek().is(Tok::KwInterface)) {
      Annotations.push_back(parseAnnotation());
      continue;
    }
    std::optional<Modifier> Mod = getModifier(0);
    if (!Mod)
      break;
    SourceLoc ModBegin = consume().Range.Begin;
    if (Mod == Modifier::NonSealed) {
      consume();
      consume();
    }
    if (Keywords.has(*Mod))
      report(rangeFrom(ModBegin), diag::RepeatedModifier, *Mod).fix(rangeFrom(ModBegin), "");
    Keywords.add(*Mod);
  }
  if (getLoc() == Begin)
    return nullptr;
  return Nodes.make<syntax::Modifiers>(Keywords, rangeFrom(Begin), Nodes.copy(Annotations));
}

// annotations = { annotation }; returns null if there are none
const syntax::Modifiers *JavaParser::parseAnnotations() { return appendAnnotations(nullptr); }

/// Returns \p Mods, which is optional, extended by the annotations at the current token.
const syntax::Modifiers *JavaParser::appendAnnotations(const syntax::Modifiers *Mods) {
  if (!at(Tok::At))
    return Mods;
  syntax::Modifiers Extended = Mods ? *Mods : syntax::Modifiers{.Range = Current.Range};
  SmallVector<Annotation, 2> Annotations(Extended.Annotations);
  while (at(Tok::At))
    Annotations.push_back(parseAnnotation());
  return Nodes.make<syntax::Modifiers>(Extended.Keywords, rangeFrom(Extended.Range.Begin),
                                       Nodes.copy(Annotations));
}

// annotation = "@" qualified-name [ "(" [ value | name "=" value { "," name "=" value } ] ")" ]
Annotation JavaParser::parseAnnotation() {
  DepthGuard Level(*this);
  SourceLoc Begin = consume().Range.Begin;
  Annotation Result = {parseQualifiedName()};
  if (at(Tok::LeftParen))
    Result.Values = parseParenList([&]() -> const Expr * {
      if (!at(Tok::Identifier) || !peek().is(Tok::Equal))
        return parseAnnotationValue();
      const Expr *Element = parseNameExpr();
      consume();
      return make<AssignExpr>(Element->Range.Begin, Element, parseAnnotationValue());
    });
  const auto *Unnamed = llvm::find_if_not(Result.Values, llvm::IsaPred<AssignExpr>);
  bool LacksName = Result.Values.size() > 1 && Unnamed != Result.Values.end();
  if (LacksName)
    report((*Unnamed)->Range, diag::MissingElementName);
  if (IsRecovering || LacksName)
    Result.Values = Nodes.list<const Expr *>({make<ErrorExpr>(getLoc())});
  LastAnnotation = rangeFrom(Begin);
  return Result;
}

// value = conditional | annotation | "{" [ value { "," value } ] [ "," ] "}"
const Expr *JavaParser::parseAnnotationValue() {
  if (at(Tok::LeftBrace))
    return parseArrayInitializer([&] { return parseAnnotationValue(); });
  if (!at(Tok::At))
    return parseConditional();
  SourceLoc Begin = getLoc();
  Annotation Inner = parseAnnotation();
  return make<CallExpr>(Begin, syntax::make<TypeExpr>(Nodes, Inner.Class->Range, Inner.Class),
                        Inner.Values);
}

/// Reports an annotation in the construct that starts at \p Begin and has just been parsed.
void JavaParser::rejectAnnotationsSince(SourceLoc Begin) {
  if (LastAnnotation.isValid() && Begin <= LastAnnotation.Begin)
    report(LastAnnotation, diag::AnnotationNotAllowed);
}

} // namespace mincc::java
