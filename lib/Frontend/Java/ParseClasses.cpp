// Java's classes, interfaces, enums and records, and their members.
#include "Parser.h"

namespace mincc::java {

// class = keyword name [ type-parameters ] [ components ] supertypes body
const Stmt *JavaParser::parseClass(SourceLoc Begin, const syntax::Modifiers *Mods) {
  ClassKind TagKind = parseClassKeyword();
  auto *Class = make<ClassDecl>(Begin, expectTypeName());
  Class->TagKind = TagKind;
  Class->Mods = Mods;
  if (TagKind != ClassKind::Enum && TagKind != ClassKind::Annotation)
    Class->TypeParameters = parseTypeParameters();
  if (TagKind == ClassKind::Record)
    Class->Components = parseParameters(ParameterKind::Component);
  parseSupertypes(*Class);
  parseClassBody(*Class);
  return Class;
}

// keyword = "class" | "interface" | "enum" | "record" | "@" "interface"
ClassKind JavaParser::parseClassKeyword() {
  switch (consume().Kind) {
  case Tok::KwClass:
    return ClassKind::Class;
  case Tok::KwInterface:
    return ClassKind::Interface;
  case Tok::KwEnum:
    return ClassKind::Enum;
  case Tok::At:
    consume();
    return ClassKind::Annotation;
  default:
    return ClassKind::Record;
  }
}

// supertypes = [ "extends" types ] [ "implements" types ] [ "permits" types ]
void JavaParser::parseSupertypes(ClassDecl &Class) {
  bool IsClass = Class.TagKind == ClassKind::Class;
  bool IsInterface = Class.TagKind == ClassKind::Interface;
  auto ParseClause = [&](bool IsAllowed) {
    if (!IsAllowed)
      report(Current.Range, diag::MisplacedClause, Current);
    consume();
    return parseTypeList();
  };

  if (at(Tok::KwExtends)) {
    List<Type> Parents = ParseClause(IsClass || IsInterface);
    if (IsInterface)
      Class.Interfaces = Parents;
    else if (IsClass)
      Class.Extends = Parents.front();
    if (IsClass && Parents.size() > 1)
      report(Parents[1]->Range, diag::OneSuperclass);
  }
  if (at(Tok::KwImplements))
    Class.Interfaces = ParseClause(!IsInterface && Class.TagKind != ClassKind::Annotation);
  if (at(Permits)) {
    SourceLoc Begin = getLoc();
    Class.Permits = ParseClause(IsClass || IsInterface);
    rejectAnnotationsSince(Begin);
  }
}

// body = "{" [ enum-constants ] { member | ";" } "}"
void JavaParser::parseClassBody(ClassDecl &Class) {
  DepthGuard Level(*this);
  unsigned InitialErrorCount = ErrorCount;
  Class.HasErrors = IsRecovering;
  bool AtConstants = Class.TagKind == ClassKind::Enum;
  StmtList Members;
  parseBraced([&] {
    if (std::exchange(AtConstants, false))
      Class.Constants = parseEnumConstants();
    else if (!accept(Tok::Semicolon))
      parseMemberDeclaration(Members, &Class);
  });
  Class.Members = Nodes.copy(Members);
  Class.Range = rangeFrom(Class.Range.Begin);
  Class.HasErrors |= ErrorCount != InitialErrorCount;
}

/// Returns null if no body follows.
const ClassDecl *JavaParser::parseAnonymousClass() {
  if (!at(Tok::LeftBrace) || IsRecovering)
    return nullptr;
  auto *Class = make<ClassDecl>(getLoc());
  parseClassBody(*Class);
  return Class;
}

// enum-constants = [ constant { "," constant } ] [ "," ] [ ";" ]
// constant = { annotation } name [ arguments ] [ body ]
ArrayRef<EnumConstant> JavaParser::parseEnumConstants() {
  SmallVector<EnumConstant> Constants;
  if (!accept(Tok::Comma)) {
    do {
      if (at(Tok::Semicolon) || at(Tok::RightBrace))
        break;
      const syntax::Modifiers *Annotations = parseAnnotations();
      Name Constant = expectName();
      List<Expr> Arguments = at(Tok::LeftParen) ? parseArguments() : List<Expr>();
      if (Constant.Id)
        Constants.push_back({Constant, Arguments, parseAnonymousClass(), Annotations});
    } while (accept(Tok::Comma));
  }
  if (!at(Tok::RightBrace))
    expectSemicolon();
  return Nodes.copy(Constants);
}

static bool isStatic(const syntax::Modifiers *Mods) {
  return Mods && Mods->Keywords.has(Modifier::Static);
}

static bool isInterface(const ClassDecl *Class) {
  return Class &&
         (Class->TagKind == ClassKind::Interface || Class->TagKind == ClassKind::Annotation);
}

/// Returns true if the current token starts a statement and cannot start a member.
bool JavaParser::atMisplacedStatement() {
  static constexpr TokenSet Keywords = {Tok::KwIf,  Tok::KwFor,    Tok::KwWhile,  Tok::KwDo,
                                        Tok::KwTry, Tok::KwSwitch, Tok::KwReturn, Tok::KwThrow};
  static constexpr TokenSet AfterVariable = {Tok::Equal, Tok::PlusPlus, Tok::MinusMinus};
  if (!at(Tok::Identifier))
    return at(Keywords);
  std::optional<size_t> After = skipType(0);
  if (!After)
    return false;
  Tok Next = peek(*After).Kind;
  return AfterVariable.has(Next) || CompoundAssignments.has(Next) ||
         (Next == Tok::LeftParen && peek(skipParentheses(*After)).is(Tok::Semicolon));
}

// member = modifiers ( class | block | method | type variables ";" )
// Class is null at the top level of a file.
void JavaParser::parseMemberDeclaration(StmtList &Members, const ClassDecl *Class) {
  SourceLoc Begin = getLoc();
  const syntax::Modifiers *Mods = parseModifiers();
  if (startsClass(0)) {
    Members.push_back(parseClass(Begin, Mods));
    return;
  }
  if (at(Tok::LeftBrace)) {
    parseInitializerBlock(Members, Begin, Mods, Class);
    return;
  }
  if (!Mods && atMisplacedStatement()) {
    reportAndRecover(Current.Range, diag::StatementInClass);
    return;
  }
  if (!at(Tok::Identifier) && !at(PrimitiveTypes) && !at(Tok::KwVoid) && !at(Tok::Less)) {
    reportUnexpected(Class ? Construct::Member : Construct::Declaration);
    return;
  }

  FunctionDecl Method = {{{StmtKind::Function, {Begin, Begin}}}};
  Method.TypeParameters = parseTypeParameters();
  // JLS 8.4: annotations after the type parameters of a method count as modifiers.
  Method.Mods = appendAnnotations(Mods);
  parseReturnType(Method, Class);
  if (Method.Role != FunctionKind::Function && Method.Mods != Mods)
    report(LastAnnotation, diag::AnnotationNotAllowed);
  bool IsField = Method.Role == FunctionKind::Function && Method.TypeParameters.empty() &&
                 !Previous.is(Tok::KwVoid) && !peek().is(Tok::LeftParen);
  if (!IsField) {
    parseMethod(Method, Class);
    if (Method.Name.Id)
      Members.push_back(Nodes.make<FunctionDecl>(Method));
    return;
  }

  parseVariables(Members, Begin, Mods, Method.Result,
                 isInterface(Class) ? VariableKind::InterfaceField : VariableKind::Field);
  expectSemicolon();
}

// [ "static" ] block
void JavaParser::parseInitializerBlock(StmtList &Members, SourceLoc Begin,
                                       const syntax::Modifiers *Mods, const ClassDecl *Class) {
  Name Brace = {{}, Current.Range};
  bool IsAllowed =
      Class && !isInterface(Class) && (Class->TagKind != ClassKind::Record || isStatic(Mods));
  if (!IsAllowed)
    report(Current.Range, diag::InitializerNotAllowed);
  rejectAnnotationsSince(Begin);
  const Stmt *Body = parseBlock();
  if (IsAllowed)
    Members.push_back(make<FunctionDecl>(Begin, Brace, List<VarDecl>(), nullptr, Body, nullptr,
                                         FunctionKind::Initializer, Mods));
}

/// Parses the type before a member's name, or classifies the member as a constructor.
void JavaParser::parseReturnType(FunctionDecl &Method, const ClassDecl *Class) {
  bool HasClassName = Class && !isInterface(Class) && at(Tok::Identifier) &&
                      (at(Class->Name.Id) || (!Class->Name.Id && Class->HasErrors));
  if (HasClassName && Class->TagKind == ClassKind::Record && peek().is(Tok::LeftBrace)) {
    Method.Role = FunctionKind::CompactConstructor;
  } else if (at(Tok::KwVoid)) {
    Method.Result = parseTypeName();
  } else if (!at(Tok::Identifier) || !peek().is(Tok::LeftParen)) {
    Method.Result = parseType();
  } else if (HasClassName) {
    Method.Role = FunctionKind::Constructor;
  } else {
    report(Current.Range, diag::MissingReturnType);
    Method.Result = make<ErrorType>(getLoc());
  }
}

// method = name parameters dimensions [ "throws" types ] ( block | [ "default" value ] ";" )
void JavaParser::parseMethod(FunctionDecl &Method, const ClassDecl *Class) {
  bool IsVoid = Previous.is(Tok::KwVoid);
  Method.Name = expectName();
  if (Method.Role != FunctionKind::CompactConstructor)
    Method.Parameters = parseParameters(ParameterKind::Method, &Method);
  recordNameIfRecovering(Method.Name.Id);
  if (Method.Result && !IsVoid)
    Method.Result = parseDimensions(Method.Result);
  if (accept(Tok::KwThrows))
    Method.Throws = parseTypeList();
  if (Class && Class->TagKind == ClassKind::Annotation && accept(Tok::KwDefault))
    Method.Value = errorIfRecovering(parseAnnotationValue());

  bool NeedsNoBody =
      isInterface(Class) ||
      (Method.Mods && Method.Mods->Keywords.hasAny({Modifier::Abstract, Modifier::Native}));
  if (at(Tok::Semicolon) && peek().is(Tok::LeftBrace) && !NeedsNoBody) {
    report(Current.Range, diag::SemicolonBeforeBody).fix(Current.Range, "");
    consume();
  }
  if (at(Tok::Semicolon) || (NeedsNoBody && !at(Tok::LeftBrace)))
    expectSemicolon();
  else if (Bodies == BodyParsing::Deferred && at(Tok::LeftBrace))
    deferBody(Method);
  else
    Method.Body = parseBlock();
  Method.Range = rangeFrom(Method.Range.Begin);
}

/// Skips the current block, which is the body of \p Method, and sets Method.ParseDeferredBody.
void JavaParser::deferBody(FunctionDecl &Method) {
  SourceLoc Begin = getLoc();
  seek(JavaSource.findClosingBrace(Begin));
  expect(Tok::RightBrace);
  auto *Body = make<BlockStmt>(Begin);
  auto Parse = [this, Body] { parseDeferredBody(*Body); };
  Method.Body = Body;
  Method.ParseDeferredBody = *Nodes.make<decltype(Parse)>(Parse);
}

void JavaParser::parseDeferredBody(BlockStmt &Body) {
  // The methods of a local class are checked together with the enclosing method.
  Bodies = BodyParsing::Immediate;
  NoGenericReferenceUntil = {};
  LastAnnotation = {};
  Source.InitialErrorCount = Source.Context.Diags.getErrorCount();
  seek(Body.Range.Begin);
  Body = *parseBlock();
}

} // namespace mincc::java
