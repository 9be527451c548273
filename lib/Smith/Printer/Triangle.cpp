// Prints a program as Triangle. A block becomes a `let`, and `main` the program's command.
#include "Printer.h"

namespace mincc::smith {
namespace {

class TrianglePrinter : Printer {
public:
  explicit TrianglePrinter(const Program &P) : Printer(P) {}
  Listing run();

private:
  std::string spellType(const Type *T) const;
  std::string spellStructure(const Type *T) const;
  std::string spellTypeOf(const Symbol *S) const;
  std::string spellRoutine(const Symbol *S) const;
  std::string spellParameter(const Symbol *S) const;
  std::string spellConstant(const Node &N) const;
  std::string spellLiteral(const Node &N) const;
  std::string spellAggregate(const Node &N) const;
  std::string spellArgument(const Node &N) const;
  std::string spellOperand(const Node &N) const;
  std::string spell(const Node &N) const;

  void printList(ArrayRef<Node> Nodes);
  ArrayRef<Node> printLet(ArrayRef<Node> Nodes);
  void printBlock(const Node &Block);
  void printRoutine(const Node &N);
  void printStatement(const Node &N);
};

} // namespace

static std::string spellOperator(Op Operator) {
  static constexpr std::pair<Op, const char *> Spellings[] = {
      {Op::Add, "+"},        {Op::Subtract, "-"},   {Op::Multiply, "*"},      {Op::Divide, "/"},
      {Op::Remainder, "//"}, {Op::Less, "<"},       {Op::LessEqual, "<="},    {Op::Greater, ">"},
      {Op::Equal, "="},      {Op::NotEqual, "\\="}, {Op::GreaterEqual, ">="}, {Op::And, "/\\"},
      {Op::Or, "\\/"},       {Op::Not, "\\"},       {Op::MultiplyBy100, "|"}};
  return llvm::find_if(Spellings, [&](const auto &Token) { return Token.first == Operator; })
      ->second;
}

static const char *getKeyword(const Symbol *Routine) {
  return Routine->Ty->Element ? "func " : "proc ";
}

std::string TrianglePrinter::spellType(const Type *T) const {
  return T == P.Int ? "Integer" : T == P.Bool ? "Boolean" : T->isScalar() ? "Char" : T->Name;
}

std::string TrianglePrinter::spellStructure(const Type *T) const {
  if (T->isArray())
    return "array " + std::to_string(T->Length) + " of " + spellType(T->Element);
  auto Field = [&](const Symbol *S) { return S->Name + ": " + spellType(S->Ty); };
  return T->isScalar() ? spellType(T) : "record " + join(T->Members, Field) + " end";
}

/// Some declarations spell out the type's definition, to test structural equivalence.
std::string TrianglePrinter::spellTypeOf(const Symbol *S) const {
  return S->Order % 4 ? spellType(S->Ty) : spellStructure(S->Ty);
}

std::string TrianglePrinter::spellRoutine(const Symbol *S) const {
  const Type *T = S->Ty;
  return getKeyword(S) + S->Name + "(" +
         join(T->Members, [&](const Symbol *Parameter) { return spellParameter(Parameter); }) +
         ")" + (T->Element ? ": " + spellType(T->Element) : "");
}

std::string TrianglePrinter::spellParameter(const Symbol *S) const {
  if (S->Kind == SymbolKind::Routine)
    return spellRoutine(S);
  return (S->Kind == SymbolKind::Reference ? "var " : "") + S->Name + ": " + spellTypeOf(S);
}

std::string TrianglePrinter::spellConstant(const Node &N) const {
  return "const " + N.Sym->Name + " ~ " + spell(N.Children[0]);
}

std::string TrianglePrinter::spellLiteral(const Node &N) const {
  if (N.Ty == P.Bool)
    return N.Number ? "true" : "false";
  if (N.Ty != P.Int)
    return {'\'', static_cast<char>(N.Number), '\''};
  if (N.Number == INT64_MAX)
    return "maxint";
  return N.Number < 0 ? "(0" + std::to_string(N.Number) + ")" : std::to_string(N.Number);
}

std::string TrianglePrinter::spellAggregate(const Node &N) const {
  if (N.Ty->isArray())
    return "[" + join(N.Children, [&](const Node &Element) { return spell(Element); }) + "]";
  auto Field = [&](const Node &Element) {
    return N.Ty->Members[&Element - N.Children.data()]->Name + " ~ " + spell(Element);
  };
  return "{" + join(N.Children, Field) + "}";
}

std::string TrianglePrinter::spellArgument(const Node &N) const {
  if (!N.isPlace())
    return spell(N);
  return (N.Ty->Kind == TypeKind::Routine ? getKeyword(N.Sym) : "var ") + spell(N);
}

std::string TrianglePrinter::spellOperand(const Node &N) const {
  bool NeedsParentheses =
      N.Kind == NodeKind::Binary || N.Kind == NodeKind::Conditional || N.Kind == NodeKind::Let;
  return NeedsParentheses ? "(" + spell(N) + ")" : spell(N);
}

std::string TrianglePrinter::spell(const Node &N) const {
  switch (N.Kind) {
  case NodeKind::Name:
    return N.Sym->Name;
  case NodeKind::Field:
    return spell(N.Children[0]) + "." + N.Sym->Name;
  case NodeKind::Index:
    return spell(N.Children[0]) + "[" + spell(N.Children[1]) + "]";
  case NodeKind::Literal:
    return spellLiteral(N);
  case NodeKind::Load:
    return spell(N.Children[0]);
  case NodeKind::Unary:
    return spellOperator(N.Operator) + " " + spellOperand(N.Children[0]);
  case NodeKind::Binary: // All operators have the same precedence and are left-associative.
    return (N.Children[0].Kind == NodeKind::Binary ? spell(N.Children[0])
                                                   : spellOperand(N.Children[0])) +
           " " + spellOperator(N.Operator) + " " + spellOperand(N.Children[1]);
  case NodeKind::Conditional:
    return "if " + spell(N.Children[0]) + " then " + spell(N.Children[1]) + " else " +
           spell(N.Children[2]);
  case NodeKind::Let:
    if (N.Children[0].Children.empty())
      return spell(N.Children[1]);
    return "let " + spellConstant(N.Children[0].Children[0]) + " in " + spell(N.Children[1]);
  case NodeKind::Convert:
    return (N.Ty == P.Int ? "ord(" : "chr(") + spell(N.Children[0]) + ")";
  case NodeKind::Aggregate:
    return spellAggregate(N);
  case NodeKind::Call:
    return N.Sym->Name + "(" + join(N.Children, [&](const Node &A) { return spellArgument(A); }) +
           ")";
  case NodeKind::Assign:
    if (N.Children[1].Kind == NodeKind::Read)
      return "getint(var " + spell(N.Children[0]) + ")";
    return spell(N.Children[0]) + " := " + spell(N.Children[1]);
  case NodeKind::Increment:
    return spell(N.Children[0]) + spellOperator(N.Operator) + spellOperator(N.Operator);
  default:
    llvm_unreachable("not in Triangle");
  }
}

void TrianglePrinter::printList(ArrayRef<Node> Nodes) {
  ++Indent;
  llvm::interleave(Nodes, [&](const Node &N) { printStatement(N); }, [&] { appendToLine(";"); });
  --Indent;
}

/// Prints the leading declarations of \p Nodes, and returns the remaining nodes.
ArrayRef<Node> TrianglePrinter::printLet(ArrayRef<Node> Nodes) {
  ArrayRef<Node> Declarations = Nodes.take_while(std::mem_fn(&Node::isDeclaration));
  if (!Declarations.empty()) {
    printLine("let");
    printList(Declarations);
    printLine("in");
  }
  return Nodes.drop_front(Declarations.size());
}

void TrianglePrinter::printBlock(const Node &Block) {
  ArrayRef<Node> Commands = printLet(Block.Children);
  if (Commands.empty())
    return printLine("begin end");
  bool UsesBraces = P.Rules.has(Feature::BracesForBlocks) && Commands.size() == 3;
  printLine(UsesBraces ? "{" : "begin");
  printList(Commands);
  printLine(UsesBraces ? "}" : "end");
}

void TrianglePrinter::printRoutine(const Node &N) {
  printLine(spellRoutine(N.Sym) + " ~");
  ++Indent;
  if (N.Children.size() == 1) {
    printBlock(N.Children[0]);
  } else {
    (void)printLet(N.Children[0].Children);
    printLine(spell(N.Children[1]));
  }
  --Indent;
}

void TrianglePrinter::printStatement(const Node &N) {
  recordErrorLine(N);
  switch (N.Kind) {
  case NodeKind::Variable:
    return printLine(N.Children.empty() ? "var " + N.Sym->Name + ": " + spellTypeOf(N.Sym)
                                        : spellConstant(N));
  case NodeKind::Function:
    return printRoutine(N);
  case NodeKind::TypeDecl:
    return printLine("type " + N.Sym->Name + " ~ " + spellStructure(N.Sym->Ty));
  case NodeKind::Block:
    return printBlock(N);
  case NodeKind::Print:
    return printLine((N.Children[0].Ty == P.Int ? "putint(" : "put(") + spell(N.Children[0]) +
                     "); puteol()");
  case NodeKind::If:
    printLine("if " + spell(N.Children[0]) + " then");
    printBlock(N.Children[1]);
    printLine("else");
    return N.Children[2].Children.empty() ? void() : printBlock(N.Children[2]);
  case NodeKind::While:
    printLine("while " + spell(N.Children[0]) + " do");
    return printBlock(N.Children[1]);
  case NodeKind::DoWhile:
    printLine("repeat");
    printBlock(N.Children[1]);
    return printLine("until \\ " + spellOperand(N.Children[0]));
  case NodeKind::MidTestLoop:
    printLine("loop");
    printBlock(N.Children[1]);
    printLine("while " + spell(N.Children[0]) + " do");
    return printBlock(N.Children[2]);
  default:
    return printLine(spell(N));
  }
}

Listing TrianglePrinter::run() {
  // Triangle has no named signature types: each routine parameter spells out its own.
  std::vector<Node> Globals;
  for (const Node &N : ArrayRef(P.Root.Children).drop_back())
    if (N.Kind != NodeKind::TypeDecl || N.Sym->Ty->Kind != TypeKind::Routine)
      Globals.push_back(N);
  (void)printLet(Globals);
  printBlock(P.getMainBlock());
  return std::move(Result);
}

Listing printTriangle(const Program &P) { return TrianglePrinter(P).run(); }

} // namespace mincc::smith
