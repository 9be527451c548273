// The parser of Java (JLS chapter 19). It never backtracks: where two productions share a prefix,
// it looks ahead over tokens that can be part of a type, so parsing takes linear time.
#pragma once

#include "Diagnostics.h"
#include "Lexer.h"

#include "mincc/Syntax/BraceParser.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::java {

using namespace syntax;

inline constexpr TokenSet PrimitiveTypes = {Tok::KwBoolean, Tok::KwByte,  Tok::KwShort,
                                            Tok::KwChar,    Tok::KwInt,   Tok::KwLong,
                                            Tok::KwFloat,   Tok::KwDouble};
inline constexpr TokenSet VariableNames = {Tok::Identifier, Tok::KwUnderscore};
inline constexpr TokenSet CompoundAssignments = {Tok::PlusEqual,
                                                 Tok::MinusEqual,
                                                 Tok::StarEqual,
                                                 Tok::SlashEqual,
                                                 Tok::PercentEqual,
                                                 Tok::AmpEqual,
                                                 Tok::BarEqual,
                                                 Tok::CaretEqual,
                                                 Tok::LessLessEqual,
                                                 Tok::GreaterGreaterEqual,
                                                 Tok::GreaterGreaterGreaterEqual};
inline constexpr TokenSet PrefixOperators = {Tok::Plus,  Tok::Minus,    Tok::Bang,
                                             Tok::Tilde, Tok::PlusPlus, Tok::MinusMinus};
/// The tokens that can start an operand, apart from signs and primitive types.
inline constexpr TokenSet OperandStarts = {
    Tok::Identifier, Tok::Integer, Tok::Long,   Tok::Float,       Tok::Double,
    Tok::Character,  Tok::String,  Tok::KwTrue, Tok::KwFalse,     Tok::KwNull,
    Tok::KwThis,     Tok::KwSuper, Tok::KwNew,  Tok::KwSwitch,    Tok::LeftParen,
    Tok::Bang,       Tok::Tilde,   Tok::KwVoid, Tok::KwUnderscore};

class JavaParser final : public BraceParser {
public:
  /// A parser that defers method bodies, and its lexer, must live as long as the tree.
  enum class BodyParsing : uint8_t { Immediate, Deferred };

  JavaParser(java::Lexer &Source, BodyParsing Bodies);

private:
  /// The kind of a block statement (JLS 14.2).
  enum class ItemKind : uint8_t { Statement, Variable, Class, Method };

  // LookAhead.cpp. A `skip` function takes and returns a distance from the current token.
  size_t skipAnnotations(size_t Distance);
  size_t skipModifiers(size_t Distance);
  size_t skipDimensions(size_t Distance);
  std::optional<size_t> skipType(size_t Distance);
  std::optional<Modifier> getModifier(size_t Distance);
  bool startsClass(size_t Distance);
  bool atForEachVariable();
  ItemKind classifyItem();
  bool atLambda();
  bool atCast();
  bool atPattern();
  bool atYield();
  bool atGenericReference();
  bool atAnnotatedReference();
  bool atReceiverName();
  bool atVar() { return at(Var) && VariableNames.has(peek().Kind); }

  // ParseTypes.cpp
  const Type *parseType();
  const Type *parseElementType();
  const Type *makeArrayType(const Type *Element, const syntax::Modifiers *Annotations);
  const Type *parseDimensions(const Type *Element);
  const Type *parseCompoundType(Tok Separator);
  NamedType *parseQualifiedName();
  NamedType *parseClassType(NamedType *First);
  NamedType *parseAnnotatedName(const syntax::Modifiers *Annotations, const NamedType *Qualifier);
  List<Type> parseTypeList();
  List<Type> parseTypeArguments();
  const Type *parseTypeArgument();
  ArrayRef<TypeParameter> parseTypeParameters();
  void expectClosingAngle(const Token &Open);
  Name expectTypeName();
  bool isRestricted(Identifier Id) const;

  // ParseModifiers.cpp
  const syntax::Modifiers *parseModifiers();
  const syntax::Modifiers *parseAnnotations();
  const syntax::Modifiers *appendAnnotations(const syntax::Modifiers *Mods);
  Annotation parseAnnotation();
  const Expr *parseAnnotationValue();
  void rejectAnnotationsSince(SourceLoc Begin);

  // ParseFile.cpp
  void parseFile(Unit &Result) override;
  void parsePackage(Unit &Result);
  Import parseImport();
  Name parseModuleImport();
  void parseTopLevelDeclaration(StmtList &Declarations);
  List<Stmt> wrapInImplicitClass(StmtList &Declarations, const Unit &Result);

  // ParseClasses.cpp
  const Stmt *parseClass(SourceLoc Begin, const syntax::Modifiers *Mods);
  ClassKind parseClassKeyword();
  void parseSupertypes(ClassDecl &Class);
  void parseClassBody(ClassDecl &Class);
  const ClassDecl *parseAnonymousClass();
  ArrayRef<EnumConstant> parseEnumConstants();
  void parseMemberDeclaration(StmtList &Members, const ClassDecl *Class);
  bool atMisplacedStatement();
  void parseInitializerBlock(StmtList &Members, SourceLoc Begin, const syntax::Modifiers *Mods,
                             const ClassDecl *Class);
  void parseReturnType(FunctionDecl &Method, const ClassDecl *Class);
  void parseMethod(FunctionDecl &Method, const ClassDecl *Class);
  void deferBody(FunctionDecl &Method);
  void parseDeferredBody(BlockStmt &Body);

  // ParseVariables.cpp
  enum class VariableKind : uint8_t { Local, Field, InterfaceField };
  void parseVariables(StmtList &Declarations, SourceLoc Begin, const syntax::Modifiers *Mods,
                      const Type *Declared, VariableKind Kind);
  void parseLocalVariables(StmtList &Declarations);
  VarDecl *parseLocalWithoutInitializer();
  void parseOptionalInitializer(VarDecl &Variable, VariableKind Kind);
  const Type *parseLocalType();
  VarDecl *parseDeclarator(SourceLoc Begin, const syntax::Modifiers *Mods, const Type *Declared,
                           VariableKind Kind);
  const Expr *parseVariableInitializer();
  const ArrayInitializerExpr *
  parseArrayInitializer(llvm::function_ref<const Expr *()> ParseElement);
  enum class ParameterKind : uint8_t { Method, Lambda, Component };
  List<VarDecl> parseParameters(ParameterKind Kind, FunctionDecl *Method = nullptr);
  const VarDecl *parseParameter(ParameterKind Kind, FunctionDecl *Method = nullptr);
  const ThisExpr *parseReceiverName();
  const Pattern *parsePattern();

  // ParseStatements.cpp
  void parseBlockItem(StmtList &Body) override;
  const Stmt *parseStatement() override;
  const Stmt *parseNonDeclarationStatement();
  const Stmt *parseOtherStatement();
  const Stmt *checkStatementExpression(const Expr *Value);
  List<Stmt> parseStatementExpressions();
  const Stmt *parseFor();
  const Stmt *parseJump();
  const Stmt *parseAssert();
  const Stmt *parseTry();
  List<Stmt> parseResources();
  CatchClause parseCatch();

  // ParseSwitch.cpp
  enum class SwitchKind : uint8_t { Statement, Expression };
  /// "switch" "(" expression ")" cases
  template <typename Node>
  const Node *parseSwitch(SwitchKind Kind) {
    SourceLoc Begin = consume().Range.Begin;
    const Expr *Selector = parseCondition();
    return make<Node>(Begin, Selector, parseCases(Kind));
  }
  ArrayRef<SwitchCase> parseCases(SwitchKind Kind);
  SwitchCase parseCaseLabel();
  void parseCaseItems(SwitchCase &Case);
  const Stmt *parseArrowBody(SwitchKind Kind);

  // ParseExpressions.cpp
  const Expr *parseExpression() override;
  const Expr *parseAssignment();
  const Expr *parseConditional();
  const Expr *parseInfix(const Expr *Left) override;
  const Expr *parseOperand() override;
  const Expr *parseCast();
  const Expr *parseLambda();
  void addHint(Diagnostic &Diag) override;

  // ParsePrimaries.cpp
  const Expr *parsePrimary();
  const Expr *parseInteger(LiteralKind Kind);
  const Expr *parseThisOrSuper(SourceLoc Begin, List<Type> TypeArguments);
  const Expr *parseCallIfAny(const Expr *Callee, List<Type> TypeArguments);
  const Expr *parseSelectors(const Expr *Base);
  const Expr *parseAfterDot(const Expr *Base);
  const Expr *parseAfterType(const Type *Named);
  const Expr *parseMethodReference(const Expr *Base);
  const Expr *parseNew(SourceLoc Begin, const Expr *Outer);
  const Expr *parseNewArray(SourceLoc Begin, const Type *Element);
  NamedType *toTypeName(const Expr *Dotted);

  // Contextual keywords (JLS 3.9).
  const Identifier Var = Names.get("var");
  const Identifier Yield = Names.get("yield");
  const Identifier Record = Names.get("record");
  const Identifier Sealed = Names.get("sealed");
  const Identifier Non = Names.get("non");
  const Identifier Permits = Names.get("permits");
  const Identifier When = Names.get("when");
  const Identifier Module = Names.get("module");

  java::Lexer &JavaSource;
  BodyParsing Bodies;
  /// Directly inside a `case` label, where `->` does not introduce a lambda.
  bool IsInCaseLabel = false;
  /// No `Name<...>::` starts before this location.
  SourceLoc NoGenericReferenceUntil;
  /// The range of the latest annotation.
  SourceRange LastAnnotation;
};

} // namespace mincc::java
