// Small operations on the model of a program.
#include "mincc/Smith/Program.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

bool Type::isSubtypeOf(const Type *Other) const {
  if (Kind == TypeKind::HeapArray && Other->Kind == Kind)
    return Length == Other->Length && Element->isSubtypeOf(Other->Element);
  return this == Other || (Parent && Parent->isSubtypeOf(Other));
}

bool Type::isRecursiveField(const Symbol *Field) const { return isSubtypeOf(Field->Ty); }

bool Node::contains(llvm::function_ref<bool(const Node &)> Test) const {
  if (Test(*this))
    return true;
  for (const Node &Child : Children)
    if (Child.contains(Test))
      return true;
  return false;
}

void Node::forEach(llvm::function_ref<void(const Node &)> Visit) const {
  Visit(*this);
  for (const Node &Child : Children)
    Child.forEach(Visit);
}

Node Program::makeMinimalValue(const Type *T) const {
  if (T->isScalar())
    return makeLiteral(T, T->Kind == TypeKind::Character ? 'a' : 1);
  if (T->Implementer)
    return {NodeKind::Convert, T, {makeMinimalValue(T->Implementer)}};
  Node Result{T->isReference() ? NodeKind::New : NodeKind::Aggregate, T};
  if (T->Kind == TypeKind::HeapArray)
    Result.Children = {makeLiteral(Int, T->Length)};
  else if (T->Kind == TypeKind::Class && Rules.has(Feature::Methods))
    Result.Children = {makeMinimalValue(Int)};
  else if (T->Kind == TypeKind::Array)
    Result.Children.assign(T->Length, makeMinimalValue(T->Element));
  else if (T->Kind == TypeKind::Record)
    for (const Symbol *Field : T->Members)
      Result.Children.push_back(makeMinimalValue(Field->Ty));
  return Result;
}

ArrayRef<StringRef> getStringLiterals() {
  static constexpr StringRef Literals[] = {"",     "smith",        "Smith",      "smit",
                                           "a\tb", "say \"when\"", "100% //* x", "two\nlines"};
  return Literals;
}

void flattenBlocks(Node &N) {
  for (Node &Child : N.Children)
    flattenBlocks(Child);
  if (N.Kind != NodeKind::Block)
    return;
  std::vector<Node> Flat;
  for (Node &Child : N.Children) {
    if (Child.Kind == NodeKind::Block && !Child.MayFail &&
        llvm::none_of(Child.Children, std::mem_fn(&Node::isDeclaration)))
      std::ranges::move(Child.Children, std::back_inserter(Flat));
    else
      Flat.push_back(std::move(Child));
  }
  N.Children = std::move(Flat);
}

} // namespace mincc::smith
