// Checks aggregates: the literals of fixed array types and record types.
#include "Aggregate.h"

#include "Expression.h"
#include "Indexing.h"
#include "ResolveType.h"

namespace mincc::sema {

const Expr *checkArrayAggregate(Checker &C, const syntax::ArrayAggregateExpr *E) {
  SmallVector<const Expr *> Elements;
  for (const syntax::Expr *Element : E->Elements)
    Elements.push_back(checkValue(C, Element));
  if (Elements.empty() || llvm::any_of(Elements, std::mem_fn(&Expr::isError)))
    return C.recover(E->Range, Elements);

  // The element type is the most frequent one, so that only the other elements are diagnosed.
  llvm::SmallDenseMap<const Type *, unsigned> Counts;
  const Expr *Representative = Elements.front();
  for (const Expr *Element : Elements)
    if (unsigned Count = ++Counts[Element->Type]; Count > Counts.lookup(Representative->Type))
      Representative = Element;
  for (const Expr *Element : Elements)
    if (Element->Type != Representative->Type)
      C.report(Element->Range, diag::ElementType, Element->Type, Representative->Type)
          .note(Representative->Range, diag::ElementTypeInferredHere);
  if (Counts.size() > 1)
    return C.recover(E->Range, Elements);
  const Type *T =
      checkTypeSize(C, C.AST.getFixedArrayType(Representative->Type, Elements.size()), E->Range);
  return C.AST.makeExpr<AggregateExpr>(E->Range, T, C.AST.copy(Elements));
}

const Expr *checkRecordAggregate(Checker &C, const syntax::RecordAggregateExpr *E) {
  unsigned ErrorsBefore = C.countErrors();
  SmallVector<NamedField> Fields;
  SmallVector<const Expr *> Values;
  llvm::SmallDenseMap<Identifier, SourceRange, 8> Seen;
  for (const auto &[Name, Value] : E->Fields) {
    Values.push_back(Name.Id ? checkValue(C, Value) : C.error(Name.Range));
    Fields.push_back({Name.Id, Name.Range, Values.back()->Type});
    if (auto [First, IsNew] = Seen.try_emplace(Name.Id, Name.Range); !IsNew && Name.Id)
      C.report(Name.Range, diag::RepeatedAggregateField, Name.Id)
          .note(First->second, diag::FirstSpecifiedHere);
  }
  if (C.countErrors() != ErrorsBefore)
    return C.recover(E->Range, Values);
  const Type *T = checkTypeSize(C, C.AST.getRecordType(Fields), E->Range);
  if (C.Index)
    indexRecordType(C, T, Fields);
  return C.AST.makeExpr<AggregateExpr>(E->Range, T, C.AST.copy(Values));
}

} // namespace mincc::sema
