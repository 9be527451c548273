// Everything in Java that declares a variable: fields, locals, parameters and patterns.
#include "Parser.h"

namespace mincc::java {

// variables = declarator [ "=" initializer ] { "," declarator [ "=" initializer ] }
// Declared is null for `var`.
void JavaParser::parseVariables(StmtList &Declarations, SourceLoc Begin,
                                const syntax::Modifiers *Mods, const Type *Declared,
                                VariableKind Kind) {
  for (;;) {
    VarDecl *Variable = parseDeclarator(Begin, Mods, Declared, Kind);
    // Without a name, the "type" is as likely to be a misspelt keyword.
    bool IsNamed = Variable->Name.Id || !IsRecovering;
    parseOptionalInitializer(*Variable, Kind);
    if (IsNamed)
      Declarations.push_back(Variable);
    if (!at(Tok::Comma))
      return;
    if (!Declared)
      report(Current.Range, diag::VarInList);
    consume();
  }
}

// modifiers ( "var" | type ) variables
void JavaParser::parseLocalVariables(StmtList &Declarations) {
  SourceLoc Begin = getLoc();
  const syntax::Modifiers *Mods = parseModifiers();
  parseVariables(Declarations, Begin, Mods, parseLocalType(), VariableKind::Local);
}

// modifiers ( "var" | type ) declarator
VarDecl *JavaParser::parseLocalWithoutInitializer() {
  SourceLoc Begin = getLoc();
  const syntax::Modifiers *Mods = parseModifiers();
  return parseDeclarator(Begin, Mods, parseLocalType(), VariableKind::Local);
}

/// Returns null for `var`.
const Type *JavaParser::parseLocalType() {
  if (!atVar())
    return parseType();
  consume();
  return nullptr;
}

// declarator = name dimensions | "_"
VarDecl *JavaParser::parseDeclarator(SourceLoc Begin, const syntax::Modifiers *Mods,
                                     const Type *Declared, VariableKind Kind) {
  if (at(Tok::KwUnderscore)) {
    if (Kind != VariableKind::Local)
      report(Current.Range, diag::UnnamedNotAllowed);
    return make<VarDecl>(Begin, Name{{}, consume().Range}, Declared, nullptr, Mods);
  }
  Name Variable = expectName();
  if (!Declared && at(Tok::LeftBracket)) {
    report(Current.Range, diag::VarNotAllowed);
    Declared = make<ErrorType>(Begin);
  }
  return make<VarDecl>(Begin, Variable, Declared ? parseDimensions(Declared) : nullptr, nullptr,
                       Mods);
}

// [ "=" initializer ]
void JavaParser::parseOptionalInitializer(VarDecl &Variable, VariableKind Kind) {
  bool NeedsValue =
      Kind == VariableKind::InterfaceField || (Kind == VariableKind::Local && !Variable.Name.Id);
  if (NeedsValue ? expect(Tok::Equal) : accept(Tok::Equal))
    Variable.Initializer = errorIfRecovering(parseVariableInitializer());
  else if (IsRecovering)
    Variable.Initializer = make<ErrorExpr>(Variable.Range.End);
  if (!Variable.Type &&
      (!Variable.Initializer || isa<ArrayInitializerExpr>(Variable.Initializer))) {
    report(Variable.Name.Range, diag::VarNeedsValue);
    Variable.Initializer = make<ErrorExpr>(Variable.Range.End);
  }
  Variable.Range = rangeFrom(Variable.Range.Begin);
}

// initializer = expression | array-initializer
const Expr *JavaParser::parseVariableInitializer() {
  if (!at(Tok::LeftBrace))
    return parseExpression();
  return parseArrayInitializer([&] { return parseVariableInitializer(); });
}

// array-initializer = "{" [ element { "," element } ] [ "," ] "}"
const ArrayInitializerExpr *
JavaParser::parseArrayInitializer(llvm::function_ref<const Expr *()> ParseElement) {
  DepthGuard Level(*this);
  Token Open = consume();
  SmallVector<const Expr *, 8> Elements;
  if (!accept(Tok::Comma)) {
    while (!at(Tok::RightBrace)) {
      Elements.push_back(ParseElement());
      if (!accept(Tok::Comma))
        break;
    }
  }
  expectClosing(Tok::RightBrace, Open);
  return make<ArrayInitializerExpr>(Open.Range.Begin, Nodes.copy(Elements));
}

// parameters = "(" [ parameter { "," parameter } ] ")"
List<VarDecl> JavaParser::parseParameters(ParameterKind Kind, FunctionDecl *Method) {
  List<VarDecl> Parameters =
      parseParenList([&] { return parseParameter(Kind, std::exchange(Method, nullptr)); });
  if (!Parameters.empty() && !Parameters.front())
    Parameters = Parameters.drop_front();
  for (const VarDecl *Parameter : Parameters)
    if (Parameter->IsVariadic && Parameter != Parameters.back())
      report(Parameter->Range, diag::VariadicNotLast);
  return Parameters;
}

// receiver-name = [ qualified-name "." ] "this"
const ThisExpr *JavaParser::parseReceiverName() {
  SourceLoc Begin = getLoc();
  const NamedType *Qualifier = at(Tok::KwThis) ? nullptr : parseQualifiedName();
  accept(Tok::Dot);
  consume();
  return make<ThisExpr>(Begin, Qualifier);
}

// parameter = modifiers type [ annotations "..." ] declarator | modifiers type receiver-name
// The second form needs a Method to store it in, and returns null.
const VarDecl *JavaParser::parseParameter(ParameterKind Kind, FunctionDecl *Method) {
  SourceLoc Begin = getLoc();
  static constexpr TokenSet AfterBareName = {Tok::Comma, Tok::RightParen, Tok::Arrow};
  if (Kind == ParameterKind::Lambda && at(VariableNames) && AfterBareName.has(peek().Kind))
    return parseDeclarator(Begin, nullptr, nullptr, VariableKind::Local);
  const syntax::Modifiers *Mods = parseModifiers();
  const Type *Declared = Kind == ParameterKind::Lambda ? parseLocalType() : parseType();
  if (Method && atReceiverName()) {
    Method->Receiver = Nodes.make<ReceiverParameter>(Mods, Declared, parseReceiverName());
    return nullptr;
  }

  bool IsVariadic = peek(skipAnnotations(0)).is(Tok::Ellipsis);
  if (IsVariadic) {
    const syntax::Modifiers *Annotations = parseAnnotations();
    expect(Tok::Ellipsis);
    Declared = makeArrayType(Declared, Annotations);
  }
  if ((IsVariadic || Kind == ParameterKind::Component) && peek().is(Tok::LeftBracket))
    report(peek().Range, diag::BracketsAfterName);
  VarDecl *Parameter =
      parseDeclarator(Begin, Mods, Declared,
                      Kind == ParameterKind::Lambda ? VariableKind::Local : VariableKind::Field);
  Parameter->IsVariadic = IsVariadic;
  if (IsRecovering && !Parameter->Name.Id)
    Parameter->Type = make<ErrorType>(Begin);
  return Parameter;
}

// pattern = modifiers type ( name | "_" ) | type "(" [ component { "," component } ] ")"
// component = pattern | modifiers "var" ( name | "_" ) | "_"
const Pattern *JavaParser::parsePattern() {
  DepthGuard Level(*this);
  SourceLoc Begin = getLoc();
  bool IsComponent = Previous.is(Tok::LeftParen) || (Previous.is(Tok::Comma) && !IsInCaseLabel);
  const syntax::Modifiers *Mods = parseModifiers();
  const Type *Declared = nullptr;
  if (!IsComponent)
    Declared = parseType();
  else if (Mods || !at(Tok::KwUnderscore))
    Declared = parseLocalType();

  if (!Mods && at(Tok::LeftParen)) {
    rejectAnnotationsSince(Begin);
    llvm::SaveAndRestore Inside(IsInCaseLabel, false);
    List<Pattern> Components = parseParenList([&] { return parsePattern(); });
    return Nodes.make<Pattern>(rangeFrom(Begin), nullptr, Declared, Components);
  }
  Name Variable = at(Tok::KwUnderscore) ? Name{{}, consume().Range} : expectName();
  return Nodes.make<Pattern>(rangeFrom(Begin),
                             make<VarDecl>(Begin, Variable, Declared, nullptr, Mods));
}

} // namespace mincc::java
