// The cases of Java's switch statements and switch expressions.
#include "Parser.h"

namespace mincc::java {

// "{" { label "->" arrow-body } "}" | "{" { label ":" { item } } "}"
ArrayRef<SwitchCase> JavaParser::parseCases(SwitchKind Kind) {
  SmallVector<SwitchCase, 8> Cases;
  StmtList Body;
  bool HasMixedForms = false;
  auto FinishCase = [&] {
    if (!Cases.empty())
      Cases.back().Body = Nodes.copy(Body);
    Body.clear();
  };

  parseBraced([&] {
    if (!at(Tok::KwCase) && !at(Tok::KwDefault)) {
      if ((Cases.empty() || Cases.back().IsArrow) && classifyItem() != ItemKind::Method)
        reportAndRecover(Current.Range, diag::ExpectedToken, Tok::KwCase, Current);
      else
        parseBlockItem(Body);
      return;
    }
    FinishCase();
    const SwitchCase &Case = Cases.emplace_back(parseCaseLabel());
    if (Case.IsArrow != Cases[0].IsArrow && !IsRecovering && !std::exchange(HasMixedForms, true))
      report(Case.Range, diag::MixedCaseForms).note(Cases[0].Range, diag::FirstCase);
    if (Case.IsArrow)
      Body.push_back(parseArrowBody(Kind));
  });
  FinishCase();
  return Nodes.copy(Cases);
}

// label = "default" | "case" case-items [ "when" expression ], and then ":" or "->"
SwitchCase JavaParser::parseCaseLabel() {
  llvm::SaveAndRestore InLabel(IsInCaseLabel, true);
  SourceLoc Begin = getLoc();
  SwitchCase Case;
  Case.IsDefault = consume().is(Tok::KwDefault);
  if (!Case.IsDefault)
    parseCaseItems(Case);
  if (at(When)) {
    if (Case.Patterns.empty())
      report(Current.Range, diag::GuardWithoutPattern);
    consume();
    Case.Guard = errorIfRecovering(parseAssignment());
  }
  Case.Range = rangeFrom(Begin);
  static constexpr TokenSet LabelEnds = {Tok::Colon, Tok::Arrow};
  static constexpr TokenSet Barriers = {Tok::Semicolon, Tok::LeftBrace, Tok::RightBrace,
                                        Tok::EndOfFile};
  if (!at(LabelEnds))
    reportMissing(Tok::Colon);
  while (!at(LabelEnds) && !at(Barriers) && !startsLine())
    consume();
  Case.IsArrow = at(Tok::Arrow);
  accept(LabelEnds);
  return Case;
}

// case-items = constant { "," constant } | pattern { "," pattern } | "null" [ "," "default" ]
void JavaParser::parseCaseItems(SwitchCase &Case) {
  SourceLoc Begin = getLoc();
  SmallVector<const Expr *, 4> Constants;
  SmallVector<const Pattern *, 1> Patterns;
  bool HasNull = false;
  do {
    HasNull |= at(Tok::KwNull);
    if (accept(Tok::KwDefault))
      Case.IsDefault = true;
    else if (atPattern())
      Patterns.push_back(parsePattern());
    else
      Constants.push_back(errorIfRecovering(parseConditional()));
  } while (!Case.IsDefault && accept(Tok::Comma));

  if ((!Patterns.empty() && !Constants.empty()) || (HasNull && Constants.size() > 1) ||
      (Case.IsDefault && !HasNull))
    report(rangeFrom(Begin), diag::BadCaseLabel);
  Case.Constants = Nodes.copy(Constants);
  Case.Patterns = Nodes.copy(Patterns);
}

// arrow-body = block | throw | expression ";"
const Stmt *JavaParser::parseArrowBody(SwitchKind Kind) {
  SourceLoc Begin = getLoc();
  if (at(Tok::LeftBrace) || at(Tok::KwThrow))
    return parseNonDeclarationStatement();
  if (Kind == SwitchKind::Expression)
    return make<YieldStmt>(Begin, finishStatement(parseExpression()));
  const Stmt *Body = parseStatement();
  if (!isa<ExprStmt, ErrorStmt>(Body))
    report({Begin, Begin}, diag::ArrowBody);
  return Body;
}

} // namespace mincc::java
