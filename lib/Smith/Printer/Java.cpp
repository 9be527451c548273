// Prints a program as Java: one class, Main, with everything else static inside it. A routine
// parameter becomes a functional interface.
#include "BracePrinter.h"

#include "llvm/ADT/DenseSet.h"

namespace mincc::smith {
namespace {

/// In the order of Failure's bits.
constexpr StringRef Exceptions[] = {
    "ArrayIndexOutOfBounds", "NullPointer", "ClassCast",   "Arithmetic",
    "NegativeArraySize",     "ArrayStore",  "IllegalState"};

constexpr StringRef ReadMethod[] = {
    "static int Read() {",
    "  int sign = 1, number = 0;",
    "  try {",
    "    for (int c = System.in.read(); c >= '-'; c = System.in.read())",
    "      if (c == '-') sign = -1; else number = number * 10 + c - '0';",
    "  } catch (java.io.IOException e) {}",
    "  return sign * number;",
    "}",
};

class JavaPrinter final : public BracePrinter {
public:
  using BracePrinter::BracePrinter;
  Listing run() override;

private:
  llvm::DenseSet<const Symbol *> UsedLabels;

  std::string spellHeader(const Node &Function) const override;
  std::string spellLiteral(const Node &N, SiteKind UseSite) const;
  std::string spell(const Node &N, SiteKind UseSite = SiteKind::Exact) const override;
  std::string spellOutput(const Node &Value) const override {
    return (Value.Ty->Kind == TypeKind::String ? "System.out.println(" : "print(") + spell(Value) +
           ");";
  }
  void printStatement(const Node &N) override;
  void printSwitch(const Node &N);
  void printTry(const Node &N);
};

} // namespace

/// A routine parameter has a declared interface as its type, and a method an unnamed signature.
static bool isRoutineParameter(const Symbol *S) { return S->Ty && !S->Ty->Name.empty(); }

std::string JavaPrinter::spellHeader(const Node &Function) const {
  if (&Function == &P.Root.Children.back())
    return "public static void main(String[] args)";
  return (!Class               ? "static "
          : Class->Implementer ? "default "
                               : "public ") +
         BracePrinter::spellHeader(Function);
}

std::string JavaPrinter::spellLiteral(const Node &N, SiteKind UseSite) const {
  if (N.Ty->Kind == TypeKind::Integer && N.Ty->Max >= P.Int->Max)
    return std::to_string(N.Number) + (N.Ty == P.Int ? "" : "L");
  bool NeedsCast =
      N.Ty->isReference() ? UseSite == SiteKind::Exact : N.Ty->Kind == TypeKind::Integer;
  return (NeedsCast ? "(" + spellType(N.Ty) + ") " : "") + BracePrinter::spell(N);
}

std::string JavaPrinter::spell(const Node &N, SiteKind UseSite) const {
  switch (N.Kind) {
  case NodeKind::Name:
    return (N.Sym->Kind == SymbolKind::Routine && !isRoutineParameter(N.Sym) ? "Main::" : "") +
           N.Sym->Name;
  case NodeKind::Literal:
    return spellLiteral(N, UseSite);
  case NodeKind::Conditional:
    return spellOperand(N.Children[0], 1) + " ? " + spellOperand(N.Children[1], 1) + " : " +
           spellOperand(N.Children[2], 1);
  case NodeKind::Convert: {
    const Type *From = N.Children[0].Ty;
    bool IsWidening = From->isReference() ? From->isSubtypeOf(N.Ty)
                                          : N.Ty->Min <= From->Min && N.Ty->Max >= From->Max;
    if (IsWidening && UseSite == SiteKind::Converting)
      return spell(N.Children[0]);
    return "(" + spellType(N.Ty) + ") " + spellOperand(N.Children[0], PrimaryPrecedence - 1);
  }
  case NodeKind::InstanceOf:
    return spellOperand(N.Children[0], PrimaryPrecedence - 1) + " instanceof " + N.Sym->Ty->Name;
  case NodeKind::Length:
    return spell(N.Children[0]) + ".length";
  case NodeKind::Aggregate:
    return "new " + spellType(N.Ty) + " {" +
           join(N.Children,
                [&](const Node &Element) { return spell(Element, SiteKind::Converting); }) +
           "}";
  case NodeKind::SuperCall:
    return (Class->Parent->Implementer ? Class->Parent->Name + "." : "") + BracePrinter::spell(N);
  case NodeKind::Call:
    return N.Sym->Name + (isRoutineParameter(N.Sym) ? ".call" : "") + spellArguments(N.Children);
  default:
    return BracePrinter::spell(N, UseSite);
  }
}

void JavaPrinter::printSwitch(const Node &N) {
  printLine("switch (" + spell(N.Children[0]) + ") {");
  for (size_t I = 0, Last = N.Children.size() - 2; I <= Last; ++I) {
    printBraced(I == Last ? "default: " : "case " + std::to_string(I) + ": ", N.Children[I + 1]);
    if (!(N.Number >> I & 1))
      appendToLine(" break;");
  }
  printLine("}");
}

void JavaPrinter::printTry(const Node &N) {
  std::vector<StringRef> Caught;
  for (auto [Bit, Name] : llvm::enumerate(Exceptions))
    if (N.Number >> Bit & 1)
      Caught.push_back(Name);
  if (N.Number == AnyFailure)
    Caught = {"Runtime"};
  printLine("try {");
  printBlockBody(N.Children[0]);
  printLine("} catch (" +
            join(
                Caught, [](StringRef Name) { return Name.str() + "Exception"; }, " | ") +
            " thrown" + std::to_string(Indent) + ") {");
  printBlockBody(N.Children[1]);
  N.Children[2].Children.empty() ? printLine("}") : printBraced("} finally ", N.Children[2]);
}

void JavaPrinter::printStatement(const Node &N) {
  auto Jump = [&](const std::string &Text) {
    printLine("if (" + spell(N.Children[0]) + ") " + Text + ";");
  };
  if (N.isLoop() && UsedLabels.contains(N.Sym))
    printLine(N.Sym->Name + ":");
  switch (N.Kind) {
  case NodeKind::Variable:
    return printLine((Indent == 1 ? "static " : "") + spellSimpleStatement(N) + ";");
  case NodeKind::TypeDecl:
    if (const Type *T = N.Sym->Ty; T->Kind == TypeKind::Routine)
      return printLine("interface " + T->Name + " { " + spellType(T->Element) + " call" +
                       spellParameters(T) + "; }");
    return printClass(N, "static ");
  case NodeKind::ForEach:
    return printBraced("for (" + spellSimpleStatement(N.Children[2]) + " : " +
                           spell(N.Children[0]) + ") ",
                       N.Children[1]);
  case NodeKind::Switch:
    return printSwitch(N);
  case NodeKind::Try:
    return printTry(N);
  case NodeKind::Break:
    return Jump("break " + N.Sym->Name);
  case NodeKind::Continue:
    return Jump("continue " + N.Sym->Name);
  case NodeKind::Throw:
    return Jump("throw new IllegalStateException()");
  default:
    return BracePrinter::printStatement(N);
  }
}

Listing JavaPrinter::run() {
  bool ReadsInput = false;
  P.Root.forEach([&](const Node &N) {
    ReadsInput |= N.Kind == NodeKind::Read;
    if (N.Kind == NodeKind::Break || N.Kind == NodeKind::Continue)
      UsedLabels.insert(N.Sym);
  });
  printLine("class Main {");
  printLine("  static void print(long number) { System.out.println(number); }");
  if (ReadsInput)
    for (StringRef Line : ReadMethod)
      printLine("  " + Line);
  printBlockBody(P.Root);
  printLine("}");
  return std::move(Result);
}

Listing printJava(const Program &P) { return JavaPrinter(P).run(); }

} // namespace mincc::smith
