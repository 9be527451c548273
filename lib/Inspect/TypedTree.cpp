// Lists the typed AST before desugaring: each expression with its type, each name with its
// declaration, and the implicit loads, conversions and calls.
#include "Views.h"

#include "mincc/AST/Sugar.h"
#include "mincc/AST/Walk.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/SaveAndRestore.h"

#include <charconv>

namespace mincc::inspect {
namespace {

StringRef getName(BinaryOp Op) {
  static constexpr const char *Names[] = {
      "Add",       "Subtract",    "Multiply",           "Divide", "Remainder",
      "ShiftLeft", "ShiftRight",  "ShiftRightUnsigned", "And",    "Or",
      "Xor",       "Equal",       "NotEqual",           "Less",   "LessEqual",
      "Greater",   "GreaterEqual"};
  static_assert(std::size(Names) == std::to_underlying(BinaryOp::GreaterEqual) + 1);
  return Names[std::to_underlying(Op)];
}

StringRef getName(const Expr *E) {
  if (const auto *Binary = dyn_cast<BinaryExpr>(E))
    return getName(Binary->Op);
  if (const auto *Unary = dyn_cast<UnaryExpr>(E))
    return Unary->Op == UnaryOp::Negate ? "Negate" : "Not";
  if (const auto *Logical = dyn_cast<LogicalExpr>(E))
    return Logical->Op == LogicalOp::And ? "AndThen" : "OrElse";
  if (isa<InstanceOfPatternExpr>(E))
    return "InstanceOf";
  static constexpr const char *Names[] = {
#define EXPR(Name) #Name,
#include "mincc/AST/Nodes.def"
  };
  return Names[std::to_underlying(E->Kind)];
}

StringRef getName(const Stmt *S) {
  if (isa<SourceSwitchStmt>(S))
    return "Switch";
  static constexpr const char *Names[] = {
#define STMT(Name) #Name,
#include "mincc/AST/Nodes.def"
  };
  return Names[std::to_underlying(S->Kind)];
}

std::string spellText(std::u16string_view Units, bool AreBytes) {
  std::string Text;
  SmallVector<llvm::UTF16> Wide(Units.begin(), Units.end());
  if (AreBytes || !llvm::convertUTF16ToUTF8String(Wide, Text))
    Text.assign(Units.begin(), Units.end());
  return escapeAndTruncate(Text);
}

std::string spellConstant(const ConstantExpr *E) {
  const auto *T = cast<BuiltinType>(E->Type);
  if (T->isBoolean())
    return E->Bits ? "true" : "false";
  if (T->Kind == TypeKind::Float) {
    char Digits[32];
    char *End = T->Bits == 32
                    ? std::to_chars(Digits, std::end(Digits), static_cast<float>(E->getFloat())).ptr
                    : std::to_chars(Digits, std::end(Digits), E->getFloat()).ptr;
    return {Digits, End};
  }
  if (T->IsSigned || T->Bits > 16)
    return std::to_string(E->Bits);
  auto Unit = static_cast<char16_t>(E->Bits);
  return "'" + spellText({&Unit, 1}, T->Bits == 8) + "'";
}

class TreeLister {
public:
  explicit TreeLister(const CheckedProgram &Program) : Program(Program), Locations(Program) {
    for (const FunctionDecl *Function : Program.Names.getFunctions())
      FunctionsByClass[Function->Class].push_back(Function);
  }

  Listing run() {
    const SourceManager &Sources = Program.Parsing.Sources;
    const SourceFile *File = nullptr;
    for (const SymbolIndex::Entry *Entry : Program.Names.getTopLevel().Entries) {
      const SourceFile *Before = std::exchange(File, &Sources.getFile(Entry->Loc));
      if (Locations.hasSeveralFiles() && File != Before)
        Out.addHeading(escapeAndTruncate(File->getPath()));
      list(Entry->Declaration);
    }
    for (const FunctionDecl *Function : FunctionsByClass.lookup(nullptr))
      if (!Function->Name)
        list(Function->getCheckedBody());
    if (Program.ShowsLibrary && Program.WholeProgram)
      listLibrary();
    return std::move(Out);
  }

private:
  void listLibrary() {
    for (const FunctionDecl *Function : Program.WholeProgram->Functions)
      if (Function->Class && Function->Class->IsLibrary) {
        Out.addHeading(Function->Class->BinaryName.str());
        list(Function);
      }
  }

  Row &addNode(StringRef Kind, SourceRange Range, StringRef Role = "") {
    return Out.addRow(Depth, Range)
        .add(Role.empty() ? "" : Role.str() + ":", Style::Muted)
        .add(Kind.str(), Kind == "Error" ? Style::Error : Style::Keyword);
  }
  Row &getLastRow() { return Out.Rows.back(); }
  void appendType(const Type *T) {
    getLastRow().add(":", Style::Muted).add(toString(T), Style::Type);
  }
  void appendVariable(const VarDecl *Variable) {
    // An unnamed variable that is not synthetic was written as `_`.
    bool IsUnderscore = !Variable->Name && Variable->Range.isValid();
    getLastRow().add(IsUnderscore ? "_" : getFullName(Variable), Style::Name);
    appendType(Variable->Type);
  }
  void appendName(const Decl *D) {
    SourceLoc Loc = D->Range.Begin;
    const auto *Function = dyn_cast<FunctionDecl>(D);
    getLastRow().add(Function ? getFullSignature(Function) : getFullName(D), Style::Name,
                     Locations.isInUserFile(Loc) ? Loc : SourceLoc());
  }

  //===--- Declarations ---===//

  void list(const Decl *D) {
    if ((isLibraryHook(D) && !Program.ShowsLibrary) || !Listed.insert(D).second)
      return;
    std::string Kind = describeKind(D, Program.Env);
    Kind.front() = llvm::toUpper(Kind.front());
    addNode(Kind, D->Range).add(getFullName(D), Style::Name);
    if (isa<ValueDecl, TypeAliasDecl>(D))
      getLastRow().add(isa<ValueDecl>(D) ? ":" : "=", Style::Muted);
    getLastRow().add(describeType(D, Program.Env), Style::Type);
    llvm::SaveAndRestore Indent(Depth, Depth + 1);
    if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
      for (const VarDecl *Parameter : Function->Parameters)
        list(Parameter);
      list(Function->getCheckedBody());
    } else if (const auto *Class = dyn_cast<ClassDecl>(D)) {
      listMembers(Class);
    }
  }

  void listMembers(const ClassDecl *Class) {
    SmallVector<const Decl *> Members;
    llvm::append_range(Members, Class->Fields);
    for (const auto &[Name, SameName] : Class->Members)
      llvm::copy_if(SameName, std::back_inserter(Members), llvm::IsaPred<VarDecl, ClassDecl>);
    llvm::append_range(Members, FunctionsByClass.lookup(Class));
    llvm::stable_sort(Members,
                      [](const Decl *A, const Decl *B) { return A->Range.Begin < B->Range.Begin; });
    // A class initialiser is empty if all static fields are constants.
    for (const Decl *Member : Members) {
      const auto *Function = dyn_cast<FunctionDecl>(Member);
      const auto *Body =
          Function ? dyn_cast_if_present<BlockStmt>(Function->getCheckedBody()) : nullptr;
      if (!Body || Function->Role != FunctionRole::ClassInitializer || !Body->Body.empty())
        list(Member);
    }
  }

  /// Sema represents the declaration of a routine, type or class by an empty block. Returns that
  /// declaration if \p S is such a block.
  const Decl *findDeclared(const Stmt *S) const {
    const auto *Block = dyn_cast<BlockStmt>(S);
    if (!Block || !Block->Body.empty() || !S->Range.isValid())
      return nullptr;
    ArrayRef<const SymbolIndex::Entry *> Entries = Program.Names.getEntries();
    const auto *First = llvm::partition_point(
        Entries, [&](const SymbolIndex::Entry *Entry) { return Entry->Loc < S->Range.Begin; });
    return First != Entries.end() && S->Range.contains((*First)->Loc) ? (*First)->Declaration
                                                                      : nullptr;
  }

  //===--- Statements ---===//

  void list(const Stmt *S, StringRef Role = "") {
    if (!S)
      return;
    if (const Decl *Declared = findDeclared(S))
      return list(Declared);
    // An expression statement needs no row besides that of its expression.
    if (const auto *Evaluated = dyn_cast<ExprStmt>(S))
      return list(Evaluated->Value, Role, !isa<AssignExpr, UpdateExpr>(Evaluated->Value));
    // A synthetic block only groups statements.
    if (const auto *Block = dyn_cast<BlockStmt>(S);
        Block && !S->Range.isValid() && !Block->IsBreakTarget && Role.empty())
      return listChildren(Block);
    addNode(getName(S), S->Range, Role);
    if (const auto *Declare = dyn_cast<DeclareStmt>(S))
      appendVariable(Declare->Variable);
    else if (const auto *Loop = dyn_cast<ForEachStmt>(S))
      appendVariable(Loop->Variable);
    llvm::SaveAndRestore Indent(Depth, Depth + 1);
    visitWithSugar(S, [&](const auto *Node) { listChildren(Node); });
  }

  template <typename Node>
  void listChildren(const Node *N) {
    forEachChild(N, {[&](const Expr *E) { list(E); }, [&](const Stmt *S) { list(S); }});
  }
  void listChildren(const IfStmt *S) {
    list(S->Condition);
    list(S->Then, "then");
    list(S->Else, "else");
  }
  void listChildren(const LoopStmt *S) {
    list(S->Before, "body");
    list(S->Condition, "while");
    list(S->After, "body");
    list(S->Step, "step");
  }
  void listChildren(const SourceSwitchStmt *S) {
    list(S->Selector);
    for (const SourceCase &Case : S->Cases) {
      addNode(Case.IsDefault ? "Default" : "Case", Case.Range);
      llvm::SaveAndRestore Indent(Depth, Depth + 1);
      for (const CaseConstant &Constant : Case.Constants)
        list(Constant.Value);
      for (const Pattern *P : Case.Patterns)
        list(P);
      list(Case.Guard, "when");
      for (const Stmt *Child : Case.Body->Body)
        list(Child, Case.IsArrow ? "rule" : "");
    }
  }
  void listChildren(const TryStmt *S) {
    list(S->Body);
    for (const CatchClause &Clause : S->Catches) {
      std::string Label = "catch";
      for (const ClassType *Class : Clause.Classes)
        Label += " " + toString(Class);
      list(Clause.Body, Clause.Variable ? Label + " " + getFullName(Clause.Variable) : Label);
    }
    list(S->Finally, "finally");
  }

  void listChildren(const ForEachStmt *S) {
    list(S->Sequence, "in");
    list(S->Body, "body");
  }
  void listChildren(const AssertStmt *S) {
    list(S->Condition);
    list(S->Message, "message");
  }
  void listChildren(const SynchronizedStmt *S) {
    list(cast<ConvertExpr>(S->Lock)->Operand);
    list(S->Body, "body");
  }
  void listChildren(const TryWithResourcesStmt *S) {
    for (const Resource &Opened : S->Resources)
      if (Opened.Declaration->Range.isValid())
        list(Opened.Declaration, "resource");
      else
        list(Opened.Declaration->Initializer, "resource");
    list(S->Body, "body");
  }

  void list(const Pattern *P) {
    addNode(P->isRecordPattern() ? "RecordPattern" : "TypePattern", P->Range);
    if (P->isRecordPattern())
      appendType(P->Type);
    else
      appendVariable(P->Variable);
    llvm::SaveAndRestore Indent(Depth, Depth + 1);
    for (const PatternComponent &Component : P->Components)
      list(Component.Subpattern);
  }

  //===--- Expressions ---===//

  void listChildren(const ErrorExpr *E) {
    for (const Expr *Operand : E->Operands)
      list(Operand);
  }
  void listChildren(const SwitchExpr *E) { listChildren(E->Switch); }
  void listChildren(const InstanceOfPatternExpr *E) {
    list(E->Operand);
    list(E->Match);
  }

  void list(const Expr *E, StringRef Role = "", bool ShowsType = true) {
    if (!E)
      return;
    addNode(getName(E), E->Range, Role);
    const Decl *Named = visitWithSugar(E, [&](const auto *Node) { return describe(Node); });
    if ((ShowsType && !E->Type->isVoid()) || E->isError())
      appendType(E->Type);
    if (Named && Named->Name) {
      Span Location = Locations.describeLocation(Named, "declared at ");
      getLastRow().add("(" + Location.Text + ")", Location.TextStyle, Location.Link);
    }
    llvm::SaveAndRestore Indent(Depth, Depth + 1);
    visitWithSugar(E, [&](const auto *Node) { listChildren(Node); });
    if (const auto *New = dyn_cast<NewExpr>(E); New && !New->Class->Name && !New->Class->IsLibrary)
      list(New->Class);
  }

  // Each of these appends the node's attributes to its row, and returns the declaration it names.

  const Decl *describe(const Expr *) { return nullptr; }
  const Decl *describeName(const Decl *D) {
    appendName(D);
    return D;
  }
  /// Sema replaces a named constant by its value, so the name comes from the symbol index.
  const Decl *describeValue(const Expr *E, std::string Text) {
    getLastRow().add(std::move(Text), Style::Literal);
    const SymbolIndex::Occurrence *Use = Program.Names.findOccurrence(E->Range.Begin);
    const auto *Constant = Use ? dyn_cast<ValueDecl>(Use->Declaration) : nullptr;
    if (!Constant || !Constant->Constant || Use->Range.End != E->Range.End ||
        Use->Range.Begin != E->Range.Begin ||
        getFullName(Constant) == getLastRow().Spans.back().Text)
      return nullptr;
    getLastRow().add("from", Style::Muted);
    return describeName(Constant);
  }
  const Decl *describe(const ConstantExpr *E) { return describeValue(E, spellConstant(E)); }
  const Decl *describe(const StringExpr *E) {
    return describeValue(E, '"' + spellText(E->Text, E->Type->Kind == TypeKind::CString) + '"');
  }
  const Decl *describe(const ErrorExpr *E) {
    if (E->Name)
      getLastRow().add(E->Name.str().str(), Style::Name);
    return nullptr;
  }
  const Decl *describe(const VariableExpr *E) { return describeName(E->Variable); }
  /// A lambda or local class reads a captured variable from a synthetic field.
  const Decl *describe(const FieldExpr *E) {
    const SymbolIndex::Occurrence *Use = Program.Names.findOccurrence(E->Range.Begin);
    if (E->Field->Range.isValid() || !Use || Use->Declaration->Name != E->Field->Name)
      return describeName(E->Field);
    getLastRow().add("captured", Style::Muted);
    return describeName(Use->Declaration);
  }
  const Decl *describe(const RoutineExpr *E) { return describeName(E->Function); }
  const Decl *describe(const BinaryExpr *E) {
    if (E->OnOverflow == Overflow::Fail)
      getLastRow().add("checked", Style::Muted);
    return nullptr;
  }
  const Decl *describe(const ConvertExpr *E) {
    // Only an explicit cast has a wider range than its operand.
    SourceRange Outer = E->Range, Inner = E->Operand->Range;
    bool IsExplicit = Outer.Begin != Inner.Begin || Outer.End != Inner.End;
    getLastRow().add(IsExplicit ? "by a cast" : "implicitly", Style::Muted);
    if (llvm::is_contained({Conversion::Downcast, Conversion::NonNull, Conversion::Checked},
                           E->ConversionKind))
      getLastRow().add("with a check", Style::Muted);
    getLastRow().add("from", Style::Muted).add(toString(E->Operand->Type), Style::Type);
    return nullptr;
  }
  const Decl *describe(const CallExpr *E) {
    getLastRow().add(E->DispatchKind == Dispatch::Virtual ? "virtual" : "", Style::Muted);
    return describeName(E->Callee);
  }
  const Decl *describe(const NewExpr *E) {
    if (E->Constructor)
      return describeName(E->Constructor);
    return describeName(E->Class);
  }
  const Decl *describe(const InstanceOfExpr *E) {
    getLastRow().add(toString(E->Target), Style::Type);
    return nullptr;
  }
  const Decl *describe(const VTableExpr *E) {
    getLastRow().add(toString(E->Of), Style::Type);
    return nullptr;
  }

  const CheckedProgram &Program;
  LocationFormatter Locations;
  Listing Out;
  unsigned Depth = 0;
  llvm::DenseMap<const ClassDecl *, SmallVector<const FunctionDecl *>> FunctionsByClass;
  llvm::DenseSet<const Decl *> Listed;
};

} // namespace

Listing listTypedTree(const CheckedProgram &Program) { return TreeLister(Program).run(); }

} // namespace mincc::inspect
