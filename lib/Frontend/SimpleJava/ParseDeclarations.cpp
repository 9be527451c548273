// SimpleJava's classes, functions and variables.
#include "../FrontEnds.h"
#include "Lexer.h"
#include "Parser.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::simplejava {

const Unit *parse(const SourceFile &File, const ParseContext &Context) {
  simplejava::Lexer Source(File, Context);
  return SimpleJavaParser(Source).parse();
}

/// Returns the distance past the type at the current token, including any misplaced brackets.
size_t SimpleJavaParser::skipType() {
  size_t Distance = 1;
  while (peek(Distance).is(Tok::LeftBracket) && peek(Distance + 1).is(Tok::RightBracket))
    Distance += 2;
  return Distance;
}

bool SimpleJavaParser::atVariable() {
  return at(Tok::Identifier) && peek(skipType()).is(Tok::Identifier);
}

bool SimpleJavaParser::atFunction() {
  return atVariable() && peek(skipType() + 1).is(Tok::LeftParen);
}

// program = { class } { function }
void SimpleJavaParser::parseFile(Unit &Result) {
  StmtList Declarations;
  parseTopLevel([&] { parseGlobal(Declarations); });
  Result.Declarations = Nodes.copy(Declarations);
}

void SimpleJavaParser::parseGlobal(StmtList &Declarations) {
  skipJavaModifiers();
  if (at(Tok::KwClass)) {
    Declarations.push_back(parseClass());
  } else if (!at(Tok::Identifier)) {
    reportUnexpected(Construct::Declaration);
  } else if (atVariable() && (peek(2).is(Tok::Semicolon) || peek(2).is(Tok::Equal))) {
    report(peek(2).Range, diag::GlobalVariable);
    parseVariable(Declarations);
    expectSemicolon();
  } else {
    if (!FirstFunction.isValid())
      FirstFunction = Current.Range;
    Declarations.push_back(parseFunction(getLoc(), nullptr));
  }
}

/// Reports and skips modifiers such as `static` before a declaration, where they cannot be its
/// type.
void SimpleJavaParser::skipJavaModifiers() {
  while (at(Tok::Identifier) &&
         (peek().is(Tok::KwClass) || (peek().is(Tok::Identifier) && peek(2).is(Tok::Identifier)))) {
    if (at(Public) || at(Protected) || at(Private))
      report(Current.Range, diag::ClassModifier, Current).fix(Current.Range, "");
    else if (llvm::is_contained<StringRef>({"static", "final", "abstract"}, Current.Id.str()))
      report(Current.Range, diag::JavaOnly, Current).fix(Current.Range, "");
    else
      return;
    consume();
  }
}

// class = "class" name [ "extends" name ] "{" { member } "}"
const Stmt *SimpleJavaParser::parseClass() {
  if (FirstFunction.isValid())
    report(Current.Range, diag::LateClass)
        .note(std::exchange(FirstFunction, {}), diag::FirstFunction);
  SourceLoc Begin = consume().Range.Begin;
  Name Class = expectName();
  const Type *Parent = nullptr;
  if (accept(Extends))
    Parent = at(Tok::Identifier) ? parseTypeName() : reportMissingType();

  llvm::SaveAndRestore InClass(IsInClass, true);
  ClassName = Class.Id;
  StmtList Members;
  parseBraced([&] { parseMemberDeclaration(Members); });
  auto *Result = make<ClassDecl>(Begin, Class, Nodes.copy(Members), Parent);
  Result->HasErrors = hasErrors();
  if (at(Tok::Semicolon)) {
    report(Current.Range, diag::SemicolonAfterClass).fix(Current.Range, "");
    consume();
  }
  return Result;
}

// member = [ access ] ( typed ";" | function | constructor )
void SimpleJavaParser::parseMemberDeclaration(StmtList &Members) {
  SourceLoc Begin = getLoc();
  const syntax::Modifiers *Access = parseAccess();
  skipJavaModifiers();
  if (!at(Tok::Identifier)) {
    reportUnexpected(Construct::Member);
  } else if (atFunction() || peek().is(Tok::LeftParen)) {
    Members.push_back(parseFunction(Begin, Access));
  } else {
    VarDecl *Field = parseTypedName();
    Field->Mods = Access;
    Members.push_back(Field);
    if (at(Tok::Equal))
      reportAndRecover(Current.Range, diag::FieldInitializer);
    else if (at(Tok::Comma))
      reportAndRecover(Current.Range, diag::OneVariableEach);
    expectSemicolon();
  }
}

// access = "public" | "protected" | "private"
const syntax::Modifiers *SimpleJavaParser::parseAccess() {
  if (!at(Public) && !at(Protected) && !at(Private))
    return nullptr;
  // In `private x;`, `private` is the name of a class.
  bool IsType = !peek().is(Tok::Identifier) || peek(2).is(Tok::Semicolon) ||
                (peek(2).is(Tok::LeftBracket) && peek(4).is(Tok::Semicolon));
  if (IsType)
    return nullptr;
  Modifier Access = Modifier::Public;
  if (!at(Public))
    Access = at(Private) ? Modifier::Private : Modifier::Protected;
  return Nodes.make<syntax::Modifiers>(ModifierSet{Access}, consume().Range);
}

// function = name name parameters ( ";" | block )      constructor = name parameters block
const Stmt *SimpleJavaParser::parseFunction(SourceLoc Begin, const syntax::Modifiers *Access) {
  const Type *Result = nullptr;
  if (!peek().is(Tok::LeftParen)) {
    Result = parseTypeName();
    if (at(Tok::LeftBracket))
      report(Current.Range, diag::ArrayResult);
    Result = parseDimensions(Result);
  } else if (!IsInClass || !at(ClassName)) {
    report(Current.Range, diag::MissingReturnType);
    Result = make<ErrorType>(getLoc());
  }
  Name Function = expectName();
  List<VarDecl> Parameters = parseParenList([&]() -> const VarDecl * { return parseTypedName(); });
  recordNameIfRecovering(Function.Id);
  if (at(Tok::LeftBracket))
    reportAndRecover(Current.Range, diag::ArrayResult);
  const Stmt *Body = Result && accept(Tok::Semicolon) ? nullptr : parseBlock();
  return make<FunctionDecl>(Begin, Function, Parameters, Result, Body, nullptr,
                            Result ? FunctionKind::Function : FunctionKind::Constructor, Access);
}

// typed = name name { "[" "]" }
VarDecl *SimpleJavaParser::parseTypedName() {
  SourceLoc Begin = getLoc();
  const Type *Declared = at(Tok::Identifier) ? parseTypeName() : reportMissingType();
  if (at(Tok::LeftBracket)) {
    report(Current.Range, diag::BracketsAfterType);
    Declared = parseDimensions(Declared);
  }
  Name Variable = expectName();
  if (!Variable.Id)
    Declared = make<ErrorType>(Begin);
  return make<VarDecl>(Begin, Variable, parseDimensions(Declared));
}

// { "[" "]" }
const Type *SimpleJavaParser::parseDimensions(const Type *Element) {
  if (!at(Tok::LeftBracket))
    return Element;
  DepthGuard Level(*this);
  Token Open = consume();
  if (at(Tok::Integer) || at(Tok::Identifier))
    reportAndRecover(Current.Range, diag::SizeInDeclaration);
  expectClosing(Tok::RightBracket, Open);
  return parseDimensions(make<ArrayType>(Element->Range.Begin, Element));
}

// variable = typed [ "=" expression ]
void SimpleJavaParser::parseVariable(StmtList &Declarations) {
  VarDecl *Variable = parseTypedName();
  const Type *Declared = Variable->Type;
  for (;;) {
    if (accept(Tok::Equal))
      Variable->Initializer = errorIfRecovering(parseExpression());
    Variable->Range = rangeFrom(Variable->Range.Begin);
    Declarations.push_back(Variable);
    if (!at(Tok::Comma))
      return;
    reportAndRecover(Current.Range, diag::OneVariableEach);
    consume();
    Name NextName = expectName();
    Variable = make<VarDecl>(NextName.Range.Begin, NextName, parseDimensions(Declared));
  }
}

} // namespace mincc::simplejava
