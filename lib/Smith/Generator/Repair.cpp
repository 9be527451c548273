// Repairs a generated program: evaluates it and removes each node with undefined behaviour.
#include "Generator.h"
#include "mincc/Smith/Smith.h"

namespace mincc::smith {

/// Returns an upper bound on the instruction count for a stack machine such as Triangle's.
static size_t countInstructions(const Node &N) {
  size_t Count = 0;
  switch (N.Kind) {
  case NodeKind::Load:
  case NodeKind::Assign:
  case NodeKind::Aggregate:
  case NodeKind::TypeDecl:
    break;
  case NodeKind::Name:
    Count = N.Sym->Kind == SymbolKind::Reference || N.Sym->Kind == SymbolKind::Routine ? 2 : 1;
    break;
  case NodeKind::Literal:
    Count = N.Number < 0 ? 3 : 1;
    break;
  case NodeKind::Index:
    Count = 5;
    break;
  default:
    Count = 2;
  }
  for (const Node &Child : N.Children)
    Count += countInstructions(Child);
  return Count;
}

static void removeInvalidNode(const Program &P, Node &InvalidNode) {
  if (!InvalidNode.isValue())
    InvalidNode = {NodeKind::Block};
  else if (InvalidNode.Kind == NodeKind::Binary && InvalidNode.Children[0].Ty == InvalidNode.Ty)
    InvalidNode = Node(std::move(InvalidNode.Children[0]));
  else
    InvalidNode = P.makeMinimalValue(InvalidNode.Ty);
}

static bool repairProgram(Program &P, unsigned MaxRepairs) {
  for (unsigned RepairCount = 0; RepairCount <= MaxRepairs; ++RepairCount) {
    Behavior Run = evaluate(P);
    if (Run.End != Termination::Invalid)
      return true;
    if (!Run.InvalidNode || Run.InvalidNode->isDeclaration())
      return false;
    removeInvalidNode(P, const_cast<Node &>(*Run.InvalidNode));
  }
  return false;
}

Program generate(const Dialect &Rules, uint64_t Seed, unsigned Size) {
  // If the program exceeds the machine's limits or cannot be repaired, retry with a smaller size.
  for (Random Seeds(Seed);; Size -= (Size + 9) / 10) {
    Program P = Generator(Rules, Seeds.getInRange(0, INT64_MAX)).run(Size);
    if (countInstructions(P.Root) < Rules.MaxInstructions && repairProgram(P, 100 + 20 * Size)) {
      flattenBlocks(P.Root);
      return P;
    }
  }
}

} // namespace mincc::smith
