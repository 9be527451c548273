// Lists the syntax tree. Its node kinds are shared by all languages, so a row also quotes the
// keyword or operator that the program uses.
#include "Views.h"

namespace mincc::inspect {
namespace {

namespace tree = syntax;

class SyntaxLister {
public:
  SyntaxLister(Listing &Out, const SourceManager &Sources) : Out(Out), Sources(Sources) {}

  void list(const tree::Unit *File) {
    listChild("package", File->PackageAnnotations);
    listChild("package", File->Package);
    listChild("", File->Imports);
    listChild("", File->Declarations);
    listChild("", File->Command);
  }

private:
  /// Adds a row, to which \p ListContents adds attributes and then children.
  void listNode(StringRef Role, StringRef Kind, SourceRange Range,
                llvm::function_ref<void()> ListContents) {
    Out.addRow(Depth++, Range)
        .add(Role.empty() ? "" : Role.str() + ":", Style::Muted)
        .add(Kind.str(), Kind == "Error" ? Style::Error : Style::Keyword);
    ListContents();
    --Depth;
  }
  void addText(StringRef Text, Style TextStyle = Style::Plain) {
    Out.Rows.back().add(Text.str(), TextStyle);
  }
  void addName(const tree::Name &Name) { addText(Name.Id.str(), Style::Name); }
  void addSourceText(SourceRange Range, Style TextStyle) {
    if (Range.isValid())
      addText(escapeAndTruncate(Sources.getText(Range)), TextStyle);
  }
  void addQuoted(StringRef Text) {
    addText(Text.empty() ? "" : "'" + escapeAndTruncate(Text) + "'");
  }
  void addQuoted(const tree::Name &Operator) { addQuoted(Sources.getText(Operator.Range)); }
  void addLeadingKeyword(SourceRange Range) {
    if (Range.isValid())
      addQuoted(Sources.getText(Range).take_while(llvm::isAlpha));
  }
  void addModifiers(const tree::Modifiers *Mods) {
    if (Mods)
      addSourceText(Mods->Range, Style::Muted);
  }
  void addPassingMode(PassingMode Mode) { addText(Mode == PassingMode::Value ? "" : spell(Mode)); }

  //===--- Children ---===//

#define MINCC_LIST_NODE(Name, Class)                                                               \
  case Class::StaticKind:                                                                          \
    return listNode(Role, #Name, N->Range, [&] { list(cast<Class>(N)); });

  void listChild(StringRef Role, const tree::Type *N) {
    if (!N)
      return;
    switch (N->Kind) {
#define TYPE(Name) MINCC_LIST_NODE(Name##Type, tree::Name##Type)
#include "mincc/Syntax/Nodes.def"
    }
  }
  void listChild(StringRef Role, const tree::Expr *N) {
    if (!N)
      return;
    switch (N->Kind) {
#define EXPR(Name) MINCC_LIST_NODE(Name, tree::Name##Expr)
#include "mincc/Syntax/Nodes.def"
    }
  }
  void listChild(StringRef Role, const tree::Stmt *N) {
    if (!N)
      return;
    switch (N->Kind) {
      MINCC_LIST_NODE(Error, tree::ErrorStmt)
      MINCC_LIST_NODE(Block, tree::BlockStmt)
      MINCC_LIST_NODE(Statement, tree::ExprStmt)
      MINCC_LIST_NODE(If, tree::IfStmt)
      MINCC_LIST_NODE(Loop, tree::LoopStmt)
      MINCC_LIST_NODE(ForEach, tree::ForEachStmt)
      MINCC_LIST_NODE(Switch, tree::SwitchStmt)
      MINCC_LIST_NODE(Labeled, tree::LabeledStmt)
      MINCC_LIST_NODE(Break, tree::BreakStmt)
      MINCC_LIST_NODE(Continue, tree::ContinueStmt)
      MINCC_LIST_NODE(Yield, tree::YieldStmt)
      MINCC_LIST_NODE(Return, tree::ReturnStmt)
      MINCC_LIST_NODE(Throw, tree::ThrowStmt)
      MINCC_LIST_NODE(Try, tree::TryStmt)
      MINCC_LIST_NODE(Synchronized, tree::SynchronizedStmt)
      MINCC_LIST_NODE(Assert, tree::AssertStmt)
      MINCC_LIST_NODE(Declaration, tree::VarDecl)
      MINCC_LIST_NODE(TypeDeclaration, tree::TypeAliasDecl)
      MINCC_LIST_NODE(Struct, tree::StructDecl)
      MINCC_LIST_NODE(Routine, tree::FunctionDecl)
      MINCC_LIST_NODE(Class, tree::ClassDecl)
    }
  }
#undef MINCC_LIST_NODE

  template <typename T>
  void listChild(StringRef Role, ArrayRef<T> Nodes) {
    for (const T &Node : Nodes)
      listChild(Role, Node);
  }
  void listChild(StringRef Role, const tree::Pattern *P) {
    if (P)
      listNode(Role, "Pattern", P->Range,
               [&] { listChildren(P->Variable, P->Record, P->Components); });
  }
  void listChild(StringRef Role, const tree::SwitchCase &Case) {
    listNode(Role, "Case", Case.Range, [&] {
      addQuoted(Case.IsDefault ? "default" : "");
      addQuoted(Case.IsArrow ? "->" : "");
      listChild("label", Case.Constants);
      listChild("label", Case.Patterns);
      listChild("when", Case.Guard);
      listChildren(Case.Body);
    });
  }
  void listChild(StringRef Role, const tree::CatchClause &Clause) {
    listNode(Role, "Catch", Clause.Parameter->Range.to(Clause.Body->Range),
             [&] { listChildren(Clause.Parameter, Clause.Body); });
  }
  template <typename... Children>
  void listNamedNode(StringRef Role, StringRef Kind, const tree::Name &Name,
                     const Children &...Nodes) {
    listNode(Role, Kind, Name.Range, [&] {
      addName(Name);
      listChildren(Nodes...);
    });
  }
  void listChild(StringRef Role, const tree::FieldValue &F) {
    listNamedNode(Role, "Field", F.Field, F.Value);
  }
  void listChild(StringRef Role, const tree::TypeParameter &P) {
    listNamedNode(Role, "TypeParameter", P.Name, P.Annotations, P.Bounds);
  }
  void listChild(StringRef Role, const tree::EnumConstant &C) {
    listNamedNode(Role, "EnumConstant", C.Name, C.Annotations, C.Arguments, C.Body);
  }
  void listChild(StringRef Role, const tree::Modifiers *Annotations) {
    if (Annotations)
      listNode(Role, "Annotations", Annotations->Range, [&] { addModifiers(Annotations); });
  }
  void listChild(StringRef Role, const tree::ReceiverParameter *P) {
    if (P)
      listNode(Role, "Receiver", P->Type->Range.to(P->Name->Range),
               [&] { listChildren(P->Mods, P->Type, P->Name); });
  }
  void listChild(StringRef Role, const tree::Import &Import) {
    listNode(Role, "Import", Import.Path->Range, [&] {
      addQuoted(Import.IsStatic ? "static" : "");
      addQuoted(Import.IsWildcard ? "*" : "");
      listChildren(Import.Path);
    });
  }
  template <typename... Children>
  void listChildren(const Children &...Nodes) {
    (listChild("", Nodes), ...);
  }

  //===--- Types ---===//

  void list(const tree::ErrorType *) {}
  void list(const tree::NamedType *T) {
    addQuoted(T->IsStructTag ? "struct" : "");
    addText(T->Name.Id.str(), Style::Type);
    addQuoted(T->IsDiamond ? "<>" : "");
    listChildren(T->Annotations);
    listChild("in", T->Qualifier);
    listChild("argument", T->Arguments);
  }
  void list(const tree::ArrayType *T) { listChildren(T->Annotations, T->Element); }
  void list(const tree::FixedArrayType *T) {
    addSourceText(T->LengthRange, Style::Literal);
    listChildren(T->Element);
  }
  void list(const tree::RecordType *T) { listChild("field", T->Fields); }
  void list(const tree::RoutineType *T) {
    listChild("parameter", T->Parameters);
    listChild("result", T->Result);
  }
  void list(const tree::WildcardType *T) {
    listChildren(T->Annotations);
    listChild(T->Direction == WildcardKind::Super ? "super" : "extends", T->Bound);
  }
  void list(const tree::CompoundType *T) { listChildren(T->Parts); }

  //===--- Expressions ---===//

  void list(const tree::ErrorExpr *) {}
  void list(const tree::LiteralExpr *E) { addSourceText(E->Range, Style::Literal); }
  void list(const tree::StringExpr *E) { addSourceText(E->Range, Style::Literal); }
  void list(const tree::NameExpr *E) { addText(E->Id.str(), Style::Name); }
  void list(const tree::ThisExpr *E) { listChildren(E->Qualifier); }
  void list(const tree::SuperExpr *E) { listChildren(E->Qualifier, E->Outer); }
  void list(const tree::ParenExpr *E) { listChildren(E->Inner); }
  void list(const tree::MemberExpr *E) {
    addName(E->Member);
    listChildren(E->Base);
  }
  void list(const tree::IndexExpr *E) { listChildren(E->Base, E->Index); }
  void list(const tree::CallExpr *E) {
    listChildren(E->Callee, E->TypeArguments);
    listChild("argument", E->Arguments);
  }
  void list(const tree::ArgumentExpr *E) {
    addPassingMode(E->Mode);
    listChildren(E->Operand);
  }
  void list(const tree::UnaryExpr *E) {
    addQuoted(E->Operator);
    listChildren(E->Operand);
  }
  void list(const tree::BinaryExpr *E) {
    addQuoted(E->Operator);
    listChildren(E->Left, E->Right);
  }
  void list(const tree::AssignExpr *E) { listChildren(E->Target, E->Value); }
  void list(const tree::CompoundAssignExpr *E) {
    addQuoted(E->Operator);
    listChildren(E->Target, E->Value);
  }
  void list(const tree::UpdateExpr *E) {
    addQuoted(E->Operator);
    addText(E->IsPostfix ? "postfix" : "prefix", Style::Muted);
    listChildren(E->Target);
  }
  template <typename NodeType>
  void listConditional(const NodeType *N) {
    listChildren(N->Condition);
    listChild("then", N->Then);
    listChild("else", N->Else);
  }
  void list(const tree::ConditionalExpr *E) { listConditional(E); }
  void list(const tree::LetExpr *E) {
    listChildren(E->Declarations);
    listChild("in", E->Body);
  }
  void list(const tree::ArrayAggregateExpr *E) { listChildren(E->Elements); }
  void list(const tree::RecordAggregateExpr *E) { listChildren(E->Fields); }
  void list(const tree::ArrayInitializerExpr *E) { listChildren(E->Elements); }
  void list(const tree::NewExpr *E) {
    listChild("outer", E->Outer);
    listChildren(E->TypeArguments, E->Class);
    listChild("argument", E->Arguments);
    listChildren(E->Body);
  }
  void list(const tree::NewArrayExpr *E) {
    listChildren(E->ArrayType);
    listChild("length", E->Lengths);
    listChildren(E->Initializer);
  }
  void list(const tree::CastExpr *E) { listChildren(E->Target, E->Operand); }
  void list(const tree::InstanceOfExpr *E) { listChildren(E->Operand, E->Target, E->Match); }
  void list(const tree::LambdaExpr *E) {
    listChild("parameter", E->Parameters);
    listChildren(E->Value, E->Body);
  }
  void list(const tree::MethodReferenceExpr *E) {
    addName(E->Method);
    listChildren(E->Base, E->TypeArguments);
  }
  void list(const tree::TypeExpr *E) { listChildren(E->Named); }
  void list(const tree::ClassLiteralExpr *E) { listChildren(E->Named); }
  void list(const tree::SwitchExpr *E) { listChildren(E->Selector, E->Cases); }

  //===--- Statements ---===//

  void list(const tree::ErrorStmt *) {}
  void list(const tree::BlockStmt *S) {
    if (!S->Body.empty() && S->Body.front()->Range.Begin != S->Range.Begin)
      addLeadingKeyword(S->Range);
    listChildren(S->Body);
  }
  void list(const tree::ExprStmt *S) { listChildren(S->Value); }
  void list(const tree::IfStmt *S) { listConditional(S); }
  void list(const tree::LoopStmt *S) {
    addLeadingKeyword(S->Range);
    listChild("first", S->Init);
    listChild("body", S->Before);
    listChild(S->IsUntil ? "until" : "while", S->Condition);
    listChild("step", S->Steps);
    listChild("body", S->After);
  }
  void list(const tree::ForEachStmt *S) { listChildren(S->Variable, S->Sequence, S->Body); }
  void list(const tree::SwitchStmt *S) { listChildren(S->Selector, S->Cases); }
  void list(const tree::LabeledStmt *S) {
    addName(S->Label);
    listChildren(S->Body);
  }
  void list(const tree::BreakStmt *S) { addName(S->Label); }
  void list(const tree::ContinueStmt *S) { addName(S->Label); }
  void list(const tree::YieldStmt *S) { listChildren(S->Value); }
  void list(const tree::ReturnStmt *S) { listChildren(S->Value); }
  void list(const tree::ThrowStmt *S) { listChildren(S->Value); }
  void list(const tree::TryStmt *S) {
    listChild("resource", S->Resources);
    listChildren(S->Body, S->Catches);
    listChild("finally", S->Finally);
  }
  void list(const tree::SynchronizedStmt *S) { listChildren(S->Lock, S->Body); }
  void list(const tree::AssertStmt *S) { listChildren(S->Condition, S->Message); }

  //===--- Declarations ---===//

  void list(const tree::VarDecl *D) {
    addModifiers(D->Mods);
    addPassingMode(D->Mode);
    addName(D->Name);
    addQuoted(D->IsVariadic ? "..." : "");
    listChildren(D->Type);
    listChild("value", D->Initializer);
  }
  void list(const tree::TypeAliasDecl *D) {
    addName(D->Name);
    listChildren(D->Aliased);
  }
  void list(const tree::StructDecl *D) {
    addName(D->Name);
    listChild("field", D->Fields);
  }
  void list(const tree::FunctionDecl *D) {
    addModifiers(D->Mods);
    addName(D->Name);
    listChildren(D->TypeParameters, D->Receiver);
    listChild("parameter", D->Parameters);
    listChild("result", D->Result);
    listChild("throws", D->Throws);
    listChild("body", D->Body);
    listChild("body", D->Value);
  }
  void list(const tree::ClassDecl *D) {
    static constexpr const char *Keywords[] = {"", "interface", "enum", "record", "@interface"};
    addModifiers(D->Mods);
    addQuoted(Keywords[std::to_underlying(D->TagKind)]);
    addName(D->Name);
    listChildren(D->TypeParameters);
    listChild("component", D->Components);
    listChild("extends", D->Extends);
    listChild(D->TagKind == ClassKind::Interface ? "extends" : "implements", D->Interfaces);
    listChild("permits", D->Permits);
    listChildren(D->Constants, D->Members);
  }

  Listing &Out;
  const SourceManager &Sources;
  unsigned Depth = 0;
};

} // namespace

Listing listSyntaxTree(const CheckedProgram &Program) {
  return listEachFile(Program, [&](Listing &Out, const SourceFile &File, auto &Context) {
    SyntaxLister(Out, Context.Sources).list(Program.Lang.Parse(File, Context));
  });
}

} // namespace mincc::inspect
