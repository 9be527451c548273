// Injects name and type errors. Each changes one statement so that it causes exactly one
// diagnostic, on the statement's first line, and does not affect the meaning of any other line.
#include "Random.h"
#include "mincc/Smith/Smith.h"

namespace mincc::smith {
namespace {

class ErrorInjector {
public:
  ErrorInjector(Program &P, uint64_t Seed, ErrorKinds Kinds) : P(P), R(Seed), Kinds(Kinds) {
    if (Kinds == ErrorKinds::Both && P.Rules.has(Feature::NamesBeforeTypes))
      this->Kinds = R.testChance(50) ? ErrorKinds::Names : ErrorKinds::Types;
  }
  void run(unsigned Count);

private:
  using MaybeNode = std::optional<Node>;

  Program &P;
  Random R;
  ErrorKinds Kinds;

  const Symbol *makeUndeclared(StringRef Prefix) {
    return P.addSymbol({Prefix.str() + std::to_string(P.Symbols->size()), SymbolKind::Undeclared});
  }
  Node makeMistyped(const Type *T) const { return makeLiteral(T == P.Bool ? P.Int : P.Bool, 1); }
  MaybeNode injectError(const Node &Statement);
  void findStatements(Node &N, std::vector<Node *> &Statements);
  void duplicateDeclarations(Node &N, unsigned &Count);
};

} // namespace

/// Returns a copy of \p Statement with \p Child at \p Index.
static Node replaceChild(Node Statement, size_t Index, Node Child) {
  Statement.Children[Index] = std::move(Child);
  return Statement;
}

ErrorInjector::MaybeNode ErrorInjector::injectError(const Node &S) {
  int Names = Kinds != ErrorKinds::Types, Types = Kinds != ErrorKinds::Names;
  if (S.Kind == NodeKind::Call) {
    Node Extra = S, Missing{NodeKind::Call, nullptr, {}, makeUndeclared("missing")};
    Extra.Children.push_back(makeLiteral(P.Int, 0));
    bool TakesValue = !S.Children.empty() && S.Children[0].isValue();
    return R.choose<Node>({
        {Names, [&] { return Missing; }},
        {Types, [&] { return Extra; }},
        {Types * TakesValue, [&] { return replaceChild(S, 0, makeMistyped(S.Children[0].Ty)); }},
    });
  }
  size_t ValueIndex = S.Kind == NodeKind::Assign;
  const Node &Target = S.Children[0];
  const Type *T = S.Children[ValueIndex].Ty;
  auto WithValue = [&](const Node &Value) { return replaceChild(S, ValueIndex, Value); };
  auto Operation = [&](Op Operator, const Node &Left, const Node &Right) {
    return WithValue({NodeKind::Binary, T, {Left, Right}, nullptr, 0, Operator});
  };
  auto Unknown = [&] { return Node{NodeKind::Name, T, {}, makeUndeclared("unknown")}; };
  bool SetsScalar =
      S.Kind == NodeKind::Assign && Target.Kind == NodeKind::Name && Target.Ty->isScalar();
  bool HasArrays = P.Rules.has(Feature::Heap) || P.Rules.has(Feature::Aggregates);
  return R.choose<Node>({
      {Names * 2, [&] { return WithValue(makeLoad(Unknown())); }},
      {Names, [&] { return WithValue({NodeKind::Call, T, {}, makeUndeclared("missing")}); }},
      {Names * 4 * (S.Kind == NodeKind::Assign && Target.Kind == NodeKind::Field),
       [&] { return replaceChild(S, 0, makeField(Target.Children[0], makeUndeclared("absent"))); }},
      {Types * 3 * (S.Kind != NodeKind::Print), [&] { return WithValue(makeMistyped(T)); }},
      {Types * 2 * (T == P.Int),
       [&] { return Operation(Op::Multiply, P.makeMinimalValue(T), makeMistyped(T)); }},
      {Types * 2 * (T == P.Bool),
       [&] { return Operation(Op::And, P.makeMinimalValue(T), makeMistyped(T)); }},
      {Types * (T == P.Bool),
       [&] { return Operation(Op::Equal, P.makeMinimalValue(T), makeMistyped(T)); }},
      {Types * SetsScalar * HasArrays,
       [&] { return replaceChild(S, 0, {NodeKind::Index, T, {Target, makeLiteral(P.Int, 0)}}); }},
  });
}

/// Collects statements that do not nest, so that replacing one invalidates no pointer to another.
void ErrorInjector::findStatements(Node &N, std::vector<Node *> &Statements) {
  for (Node &Child : N.Children) {
    bool IsSimple = Child.Kind == NodeKind::Print || Child.Kind == NodeKind::Call ||
                    Child.Kind == NodeKind::Return ||
                    (Child.Kind == NodeKind::Assign && Child.Operator == Op::None &&
                     Child.Children[1].Kind != NodeKind::Read);
    if (N.Kind == NodeKind::Block && (IsSimple || (Child.Kind == NodeKind::If && R.testChance(30))))
      Statements.push_back(&Child);
    else if (!Child.Ty)
      findStatements(Child, Statements);
  }
}

void ErrorInjector::duplicateDeclarations(Node &N, unsigned &Count) {
  for (size_t I = 0; I < N.Children.size() && Count > 0; ++I) {
    Node &Child = N.Children[I];
    if (N.Kind == NodeKind::Block && Child.Kind == NodeKind::Variable &&
        Child.Sym->Ty->isScalar() &&
        (Child.Children.empty() || P.Rules.has(Feature::Initializers)) && R.testChance(10)) {
      Symbol *DuplicateSymbol = P.addSymbol(*Child.Sym);
      DuplicateSymbol->Original = Child.Sym;
      Node Duplicate{NodeKind::Variable, nullptr, {}, DuplicateSymbol};
      Duplicate.HasInjectedError = true;
      N.Children.insert(N.Children.begin() + ++I, Duplicate);
      --Count;
    } else if (!Child.Ty) {
      duplicateDeclarations(Child, Count);
    }
  }
}

void ErrorInjector::run(unsigned Count) {
  if (Kinds != ErrorKinds::Types && !P.Rules.has(Feature::Redeclaration)) {
    unsigned DuplicateCount = (Count + R.getInRange(0, 7)) / 8;
    Count -= DuplicateCount;
    duplicateDeclarations(P.Root, DuplicateCount);
    Count += DuplicateCount;
  }
  std::vector<Node *> Statements;
  findStatements(P.Root, Statements);
  auto Inject = [&](Node &Statement) {
    if (MaybeNode Invalid = injectError(Statement)) {
      Statement = std::move(*Invalid);
      Statement.HasInjectedError = true;
      --Count;
    }
  };
  for (; Count > 0 && !Statements.empty(); Statements.pop_back()) {
    std::swap(Statements[R.getInRange(0, std::ssize(Statements) - 1)], Statements.back());
    Inject(*Statements.back());
  }
  while (Count > 0) // The program has too few statements.
    Inject(P.getMainBlock().Children.emplace_back(
        Node{NodeKind::Print, nullptr, {P.makeMinimalValue(P.Int)}}));
}

void injectErrors(Program &P, uint64_t Seed, unsigned Count, ErrorKinds Kinds) {
  ErrorInjector(P, Seed, Kinds).run(Count);
}

} // namespace mincc::smith
