// Prints a program as minim.
#include "BracePrinter.h"

namespace mincc::smith {
namespace {

class MinimPrinter final : public BracePrinter {
  using BracePrinter::BracePrinter;

  std::string spellType(const Type *T) const override {
    if (T && T->Kind == TypeKind::Record)
      return "struct " + T->Name;
    return T == P.Bool ? "bool" : BracePrinter::spellType(T);
  }

  std::string spellCondition(const Node &N) const override { return spell(N); }

  std::string spellOutput(const Node &Value) const override {
    return "disp << " + spell(Value) + R"(; disp << "\n";)";
  }

  void printStatement(const Node &N) override {
    if (N.Kind == NodeKind::Block) // There are no bare blocks.
      return printBraced("if true ", N);
    if (N.Kind == NodeKind::Assign && N.Children[1].Kind == NodeKind::Read)
      return printLine("input >> " + spell(N.Children[0]) + ";");
    if (N.Kind != NodeKind::TypeDecl)
      return BracePrinter::printStatement(N);
    printLine(spellType(N.Sym->Ty) + " {");
    for (const Symbol *Field : N.Sym->Ty->Members)
      printLine("  " + spellDeclarator(Field) + ";");
    printLine("};");
  }
};

} // namespace

Listing printMinim(const Program &P) { return MinimPrinter(P).run(); }

} // namespace mincc::smith
