// Omits parentheses where all three languages, and their courses' parsers, agree on precedence.
#include "BracePrinter.h"

namespace mincc::smith {
namespace {

struct Spelling {
  StringRef Text;
  int Precedence;
};

/// Indexed by Op. SimpleJava's `!` has lower precedence than a comparison, and one minim parser
/// applies unary `-` to a whole product.
constexpr Spelling Operators[] = {
    {"", 0},   {"+", 10}, {"-", 10}, {"*", 11},  {"/", 11}, {"%", 11}, {"&", 7},  {"|", 5},
    {"^", 6},  {"<<", 9}, {">>", 9}, {">>>", 9}, {"<", 8},  {"<=", 8}, {">", 8},  {">=", 8},
    {"==", 8}, {"!=", 8}, {"&&", 3}, {"||", 2},  {"!", 4},  {"-", 8},  {"~", 12},
};

} // namespace

static const Spelling &getSpelling(Op Operator) { return Operators[static_cast<int>(Operator)]; }

static std::string quote(StringRef Text) {
  std::string Quoted = "\"";
  for (char C : Text)
    Quoted += C == '\n' ? "\\n" : C == '\t' ? "\\t" : C == '"' ? "\\\"" : std::string(1, C);
  return Quoted + '"';
}

static std::string spellLiteral(const Node &N) {
  if (N.Ty->Kind == TypeKind::Bool)
    return N.Number ? "true" : "false";
  if (N.Ty->Kind == TypeKind::String)
    return quote(getStringLiterals()[N.Number]);
  if (N.Ty->isReference())
    return "null";
  return N.Number == INT32_MIN ? "-2147483647 - 1" : std::to_string(N.Number);
}

std::string BracePrinter::spellType(const Type *T) const {
  return !T ? "void" : T->isArray() ? spellType(T->Element) + "[]" : T->Name;
}

std::string BracePrinter::spellDeclarator(const Symbol *S) const {
  return spellType(S->Ty) + " " + S->Name;
}

std::string BracePrinter::spellParameters(const Type *Signature) const {
  return "(" + join(Signature->Members, [&](const Symbol *S) { return spellDeclarator(S); }) + ")";
}

std::string BracePrinter::spellHeader(const Node &Function) const {
  const Symbol *S = Function.Sym;
  std::string Result = S->Kind == SymbolKind::Constructor ? "" : spellType(S->Ty->Element) + " ";
  return Result + S->Name + spellParameters(S->Ty);
}

std::string BracePrinter::spellOperand(const Node &N, int MinPrecedence) const {
  std::string Text = spell(N);
  int Precedence = PrimaryPrecedence;
  if (N.Kind == NodeKind::Unary || N.Kind == NodeKind::Binary)
    Precedence = getSpelling(N.Operator).Precedence;
  else if (N.Kind == NodeKind::Assign || N.Kind == NodeKind::Conditional ||
           N.Kind == NodeKind::InstanceOf || N.Kind == NodeKind::Convert ||
           (N.Kind == NodeKind::Literal && (Text[0] == '-' || Text[0] == '(')))
    Precedence = 0;
  else if (N.Kind == NodeKind::New || N.Kind == NodeKind::Aggregate ||
           N.Kind == NodeKind::Increment)
    Precedence = PrimaryPrecedence - 1;
  return Precedence < MinPrecedence ? "(" + Text + ")" : Text;
}

std::string BracePrinter::spellArguments(ArrayRef<Node> Arguments) const {
  return "(" + join(Arguments, [&](const Node &N) { return spell(N, SiteKind::Converting); }) + ")";
}

std::string BracePrinter::spellNew(const Node &N) const {
  if (!N.Ty->isArray())
    return "new " + N.Ty->Name + spellArguments(N.Children);
  std::string Brackets;
  const Type *T = N.Ty;
  for (size_t I = 0; T->isArray(); T = T->Element, ++I)
    Brackets += "[" + (I < N.Children.size() ? spell(N.Children[I]) : "") + "]";
  return "new " + T->Name + Brackets;
}

std::string BracePrinter::spell(const Node &N, SiteKind UseSite) const {
  auto [Token, Precedence] = getSpelling(N.Operator);
  switch (N.Kind) {
  case NodeKind::Name:
    return N.Sym->Name;
  case NodeKind::Field:
    return spellOperand(N.Children[0], PrimaryPrecedence) + "." + N.Sym->Name;
  case NodeKind::Index:
    return spellOperand(N.Children[0], PrimaryPrecedence) + "[" + spell(N.Children[1]) + "]";
  case NodeKind::Literal:
    return spellLiteral(N);
  case NodeKind::Read:
    return "Read()";
  case NodeKind::Load:
  case NodeKind::Convert:
    return spell(N.Children[0], UseSite);
  case NodeKind::Unary:
    return Token.str() + spellOperand(N.Children[0], PrimaryPrecedence);
  case NodeKind::Binary:
    return spellOperand(N.Children[0], Precedence + isComparison(N.Operator)) + " " + Token.str() +
           " " + spellOperand(N.Children[1], Precedence + 1);
  case NodeKind::New:
    return spellNew(N);
  case NodeKind::Call:
    return N.Sym->Name + spellArguments(N.Children);
  case NodeKind::MethodCall:
  case NodeKind::SuperCall: {
    std::string Receiver =
        N.Kind == NodeKind::SuperCall ? "super" : spellOperand(N.Children[0], PrimaryPrecedence);
    return (Receiver == "this" && N.Sym->Order % 2 ? "" : Receiver + ".") + N.Sym->Name +
           spellArguments(ArrayRef(N.Children).drop_front());
  }
  case NodeKind::Assign:
    return spell(N.Children[0]) + " " + Token.str() + "= " +
           spell(N.Children[1], N.Operator == Op::None ? SiteKind::Converting : SiteKind::Exact);
  case NodeKind::Increment:
    return spell(N.Children[0]) + Token.str() + Token.str();
  default:
    llvm_unreachable("not in this language");
  }
}

std::string BracePrinter::spellSimpleStatement(const Node &Statement) const {
  if (Statement.Kind != NodeKind::Variable)
    return spell(Statement);
  return spellDeclarator(Statement.Sym) +
         (Statement.Children.empty() ? ""
                                     : " = " + spell(Statement.Children[0], SiteKind::Converting));
}

void BracePrinter::printBlockBody(const Node &Block) {
  ++Indent;
  for (const Node &Statement : Block.Children) {
    recordErrorLine(Statement);
    printStatement(Statement);
  }
  --Indent;
}

void BracePrinter::printBraced(const llvm::Twine &Header, const Node &Block) {
  printLine(Header + "{");
  printBlockBody(Block);
  printLine("}");
}

void BracePrinter::printFunction(const Node &N) {
  printLine(spellHeader(N) + " {");
  if (N.Sym->Kind == SymbolKind::Constructor && Class->Parent && !Class->Parent->Implementer)
    printLine("  super(" + N.Sym->Ty->Members[0]->Name + ");");
  printBlockBody(N.Children[0]);
  if (N.Children.size() > 1)
    printLine("  return " + spell(N.Children[1], SiteKind::Converting) + ";");
  printLine("}");
}

void BracePrinter::printClass(const Node &N, StringRef Modifiers) {
  Class = N.Sym->Ty;
  std::string Header = (Class->Implementer ? "interface " : "class ") + Class->Name;
  if (const Type *Parent = Class->Parent)
    Header += (Parent->Implementer ? " implements " : " extends ") + Parent->Name;
  printBraced(Modifiers + Header + " ", N);
  Class = nullptr;
}

void BracePrinter::printStatement(const Node &N) {
  switch (N.Kind) {
  case NodeKind::Function:
    return printFunction(N);
  case NodeKind::TypeDecl:
    return printClass(N, "");
  case NodeKind::Block:
    return printBraced("", N);
  case NodeKind::Print:
    return printLine(spellOutput(N.Children[0]));
  case NodeKind::If:
    printLine("if " + spellCondition(N.Children[0]) + " {");
    printBlockBody(N.Children[1]);
    return N.Children[2].Children.empty() ? printLine("}") : printBraced("} else ", N.Children[2]);
  case NodeKind::While:
    return printBraced("while " + spellCondition(N.Children[0]) + " ", N.Children[1]);
  case NodeKind::DoWhile:
    printBraced("do ", N.Children[1]);
    return appendToLine(" while " + spellCondition(N.Children[0]) + ";");
  case NodeKind::For:
    return printBraced("for (" + spellSimpleStatement(N.Children[3]) + "; " + spell(N.Children[0]) +
                           "; " + spell(N.Children[2]) + ") ",
                       N.Children[1]);
  case NodeKind::Return:
    return printLine(
        "if " + spellCondition(N.Children[0]) + " { return" +
        (N.Children.size() > 1 ? " " + spell(N.Children[1], SiteKind::Converting) : "") + "; }");
  default:
    return printLine(spellSimpleStatement(N) + ";");
  }
}

Listing BracePrinter::run() {
  for (const Node &Declaration : P.Root.Children) {
    recordErrorLine(Declaration);
    printStatement(Declaration);
  }
  return std::move(Result);
}

} // namespace mincc::smith
