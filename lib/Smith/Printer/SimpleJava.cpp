// Prints a program as SimpleJava.
#include "BracePrinter.h"

namespace mincc::smith {
namespace {

class SimpleJavaPrinter final : public BracePrinter {
  using BracePrinter::BracePrinter;

  std::string spellDeclarator(const Symbol *S) const override {
    std::string Text = spellType(S->Ty);
    return Text.insert(std::min(Text.find('['), Text.size()), " " + S->Name);
  }

  std::string spellOutput(const Node &Value) const override {
    return "Print(" + spell(Value) + "); Println();";
  }

  void printStatement(const Node &N) override {
    if (N.Kind == NodeKind::Function && N.Sym->IsRecursive)
      printLine(spellHeader(N) + ";"); // Not needed, but prototypes should be tested too.
    BracePrinter::printStatement(N);
  }
};

} // namespace

Listing printSimpleJava(const Program &P) { return SimpleJavaPrinter(P).run(); }

} // namespace mincc::smith
