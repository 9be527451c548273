// Triangle's declarations, parameters and types.
#include "Parser.h"

namespace mincc::triangle {

constexpr syntax::Modifiers Constant = {.Keywords = {Modifier::Final}};

// "let" declaration { ";" declaration } "in"
void TriangleParser::parseDeclarations(StmtList &Declarations) {
  Token Let = consume();
  for (;;) {
    resume();
    parseDeclaration(Declarations);
    if (!at(Tok::Semicolon) && !at(Tok::KwIn)) {
      if (at(DeclarationStarts) && !IsRecovering) {
        reportMissing(Tok::Semicolon).fix(getInsertionPoint(), ";");
        continue;
      }
      reportUnclosed(Tok::KwIn, Let);
      if (at(Tok::KwBegin))
        return;
      skipTo({Tok::Semicolon, Tok::KwIn});
    }
    if (!accept(Tok::Semicolon))
      break;
    if (at(Tok::KwIn)) {
      report(Current.Range, diag::SemicolonBefore, Tok::KwIn).fix(Previous.Range, "");
      break;
    }
    if (at(Tok::KwBegin)) {
      reportUnclosed(Tok::KwIn, Let);
      return;
    }
    // The tokens after an error may be the rest of a procedure's body.
    Current.FollowsError |= IsRecovering;
  }
  if (accept(Tok::KwIn))
    resume();
}

// declaration = "const" name "~" expression | "type" name "~" type | variable | routine
void TriangleParser::parseDeclaration(StmtList &Declarations) {
  SourceLoc Begin = getLoc();
  if (at(Tok::KwVar)) {
    parseVariable(Declarations);
  } else if (at(Tok::KwProc) || at(Tok::KwFunc)) {
    Declarations.push_back(parseRoutine());
  } else if (accept(Tok::KwConst)) {
    Name Declared = expectName();
    expectTilde();
    Declarations.push_back(
        make<VarDecl>(Begin, Declared, nullptr, errorIfRecovering(parseExpression()), &Constant));
  } else if (accept(Tok::KwType)) {
    Name Declared = expectName();
    expectTilde();
    Declarations.push_back(make<TypeAliasDecl>(Begin, Declared, parseType()));
  } else {
    reportUnexpected(Construct::Declaration);
  }
}

void TriangleParser::expectTilde() {
  expectOrCorrect(Tok::Tilde, at(Equals) || at(Tok::ColonEqual));
}

// variable = "var" name ":" type
void TriangleParser::parseVariable(StmtList &Declarations) {
  SourceLoc Begin = consume().Range.Begin;
  SmallVector<Name, 1> Variables = {expectName()};
  if (at(Tok::Comma))
    report(Current.Range, diag::OneVariableEach);
  while (accept(Tok::Comma))
    Variables.push_back(expectName());
  const Type *Declared = parseTypeAnnotation();
  if (at(Tok::ColonEqual) || at(Tok::Tilde) || at(Equals))
    reportAndRecover(Current.Range, diag::VariableInitializer);
  for (Name Variable : Variables)
    Declarations.push_back(make<VarDecl>(Begin, Variable, Declared));
}

// routine = "proc" name parameters "~" command | "func" name parameters ":" type "~" expression
const Stmt *TriangleParser::parseRoutine() {
  Token Keyword = consume();
  SourceLoc Begin = Keyword.Range.Begin;
  Name Routine = expectName();
  List<VarDecl> Parameters = parseParameters();
  recordNameIfRecovering(Routine.Id);
  const Type *Result = Keyword.is(Tok::KwFunc) ? parseTypeAnnotation() : nullptr;
  if (IsRecovering)
    skipTo({Tok::Tilde, Tok::KwBegin, Tok::KwLet, Tok::KwIn, Tok::Semicolon});
  expectTilde();
  if (Previous.is(Tok::Tilde))
    resume();
  if (!Result)
    return make<FunctionDecl>(Begin, Routine, Parameters, nullptr, parseCommand());
  return make<FunctionDecl>(Begin, Routine, Parameters, Result, nullptr,
                            errorIfRecovering(parseExpression()));
}

List<VarDecl> TriangleParser::parseParameters() {
  DepthGuard Level(*this);
  return parseParenList([&] { return parseParameter(); });
}

// parameter = [ "var" ] name ":" type | "proc" name parameters | "func" name parameters ":" type
const VarDecl *TriangleParser::parseParameter() {
  SourceLoc Begin = getLoc();
  PassingMode Mode = PassingMode::Value;
  if (accept(Tok::KwVar))
    Mode = PassingMode::Variable;
  else if (accept(Tok::KwProc))
    Mode = PassingMode::Procedure;
  else if (accept(Tok::KwFunc))
    Mode = PassingMode::Function;
  else if (!at(Tok::Identifier) && !isKeyword(Current.Kind))
    reportMissing(Construct::Parameter);

  Name Parameter = expectName();
  const Type *Declared = nullptr;
  if (Mode == PassingMode::Value || Mode == PassingMode::Variable) {
    Declared = parseTypeAnnotation();
  } else {
    SourceLoc Signature = getLoc();
    List<VarDecl> Parameters = parseParameters();
    Declared = make<RoutineType>(Signature, Parameters,
                                 Mode == PassingMode::Function ? parseTypeAnnotation() : nullptr);
  }
  const VarDecl *Result = make<VarDecl>(Begin, Parameter, Declared, nullptr, nullptr, Mode);
  if (at(Tok::Semicolon) && (peek().is(Tok::KwVar) || peek(2).is(Tok::Colon))) {
    report(Current.Range, diag::WrongToken, Tok::Comma, Current).fix(Current.Range, ",");
    Current.Kind = Tok::Comma;
  }
  return Result;
}

// ":" type
const Type *TriangleParser::parseTypeAnnotation() {
  if (!expect(Tok::Colon))
    return make<ErrorType>(Previous.Range.End);
  return parseType();
}

// type = name | array | record
const Type *TriangleParser::parseType() {
  DepthGuard Level(*this);
  switch (Current.Kind) {
  case Tok::Identifier:
    return parseTypeName();
  case Tok::KwArray:
    return parseArrayType();
  case Tok::KwRecord:
    return parseRecordType();
  default:
    return reportMissingType();
  }
}

// array = "array" integer "of" type
const Type *TriangleParser::parseArrayType() {
  SourceLoc Begin = consume().Range.Begin;
  Token Length = Current;
  if (!accept(Tok::Integer))
    reportAndRecover(Current.Range, diag::LengthNotLiteral);
  if (!Length.is(Tok::Integer) || !expect(Tok::KwOf))
    return make<ErrorType>(Begin);
  return make<FixedArrayType>(Begin, static_cast<uint64_t>(Length.Bits), Length.Range, parseType());
}

// record = "record" field { "," field } "end"
const Type *TriangleParser::parseRecordType() {
  Token Open = consume();
  List<VarDecl> Fields = parseCommaList([&] { return parseField(); });
  if (accept(Tok::KwEnd))
    return make<RecordType>(Open.Range.Begin, Fields);
  reportUnclosed(Tok::KwEnd, Open);
  skipTo(DeclarationStarts);
  accept(Tok::KwEnd);
  return make<ErrorType>(Open.Range.Begin);
}

// field = name ":" type
const VarDecl *TriangleParser::parseField() {
  SourceLoc Begin = getLoc();
  Name Field = expectName();
  return make<VarDecl>(Begin, Field, parseTypeAnnotation());
}

} // namespace mincc::triangle
