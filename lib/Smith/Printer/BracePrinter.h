// Prints the syntax that minim, SimpleJava and Java have in common.
#pragma once

#include "Printer.h"

namespace mincc::smith {

class BracePrinter : protected Printer {
public:
  explicit BracePrinter(const Program &P) : Printer(P) {}
  virtual ~BracePrinter() = default;
  virtual Listing run();

protected:
  /// Converting: the context converts a value implicitly, as for an argument.
  enum class SiteKind : uint8_t { Converting, Exact };

  virtual std::string spellType(const Type *T) const;
  virtual std::string spellDeclarator(const Symbol *S) const;
  virtual std::string spellHeader(const Node &Function) const;
  virtual std::string spellCondition(const Node &N) const { return "(" + spell(N) + ")"; }
  /// Returns the text of a value or place, without outer parentheses.
  virtual std::string spell(const Node &N, SiteKind UseSite = SiteKind::Exact) const;
  virtual std::string spellOutput(const Node &Value) const = 0;
  virtual void printStatement(const Node &N);

  std::string spellOperand(const Node &N, int MinPrecedence) const;
  std::string spellArguments(ArrayRef<Node> Arguments) const;
  std::string spellParameters(const Type *Signature) const;
  std::string spellNew(const Node &N) const;
  std::string spellSimpleStatement(const Node &Statement) const;
  void printBlockBody(const Node &Block);
  void printBraced(const llvm::Twine &Header, const Node &Block);
  void printFunction(const Node &N);
  void printClass(const Node &N, StringRef Modifiers);

  /// The precedence required of an operand that must be a primary expression.
  static constexpr int PrimaryPrecedence = 100;
  const Type *Class = nullptr; ///< The class being printed.
};

} // namespace mincc::smith
