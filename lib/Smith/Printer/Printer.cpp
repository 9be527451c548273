// Chooses the printer for a program's language.
#include "Printer.h"

namespace mincc::smith {

Listing print(const Program &P) {
  switch (P.Rules.Lang) {
  case Language::Minim:
    return printMinim(P);
  case Language::Triangle:
    return printTriangle(P);
  case Language::SimpleJava:
    return printSimpleJava(P);
  case Language::Java:
    return printJava(P);
  }
  llvm_unreachable("unknown language");
}

} // namespace mincc::smith
