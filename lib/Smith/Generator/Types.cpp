// Generates types other than classes, and chooses among all types.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

using enum Feature;

constexpr int64_t MaxFieldScalars = 24, MaxValueScalars = 200;

static bool isArrayOf(const Type *T, const Type *Element, int64_t Length) {
  return T->Element == Element && T->Length == Length;
}

const Type *Generator::pickType(TypePredicate Test) {
  std::vector<const Type *> Candidates;
  llvm::copy_if(Types, std::back_inserter(Candidates), Test);
  return Candidates.empty() ? nullptr : R.pick(Candidates);
}

const Type *Generator::pickLocalType() {
  if (R.testChance(35))
    return P.Int;
  return pickType([&](const Type *T) { return T->isScalar() || canRepeat(T->ScalarCount); });
}

const Type *Generator::pickFieldType() {
  return pickType([](const Type *T) { return T->ScalarCount <= MaxFieldScalars; });
}

void Generator::addScalarTypes() {
  P.Int = P.addType({TypeKind::Integer, "int", P.Rules.MinInt, P.Rules.MaxInt});
  P.Bool = P.addType({TypeKind::Bool, "boolean", 0, 1});
  StringType = P.addType({TypeKind::String, "String", 0, std::ssize(getStringLiterals()) - 1});
  Integers = {P.Int};
  if (has(SizedIntegers))
    Integers.insert(Integers.end(), {P.addType({TypeKind::Integer, "long", INT64_MIN, INT64_MAX}),
                                     P.addType({TypeKind::Integer, "short", INT16_MIN, INT16_MAX}),
                                     P.addType({TypeKind::Integer, "byte", INT8_MIN, INT8_MAX}),
                                     P.addType({TypeKind::Integer, "char", 0, UINT16_MAX})});
  Types = Integers;
  Types.push_back(P.Bool);
  if (has(Characters))
    Types.push_back(Character = P.addType({TypeKind::Character, "char", ' ', '~'}));
}

Node Generator::declareType(Type *T) {
  const Symbol *Name = makeSymbol("T", SymbolKind::Type, T);
  T->Name = Name->Name;
  return {NodeKind::TypeDecl, nullptr, {}, Name};
}

/// Returns the type of arrays of \p Length elements of type \p Element, declaring it if it is new.
const Type *Generator::getArrayType(const Type *Element, int64_t Length) {
  if (const Type *Existing = pickType([&](const Type *T) { return isArrayOf(T, Element, Length); }))
    return Existing;
  Type *T = P.addType({has(Heap) ? TypeKind::HeapArray : TypeKind::Array});
  T->Element = Element;
  T->Length = Length;
  T->ScalarCount = Length * Element->ScalarCount;
  if (!has(Heap))
    P.Root.Children.push_back(declareType(T));
  Types.push_back(T);
  return T;
}

void Generator::declareArray() {
  int64_t Length = R.pick(Lengths);
  auto IsNew = [&](const Type *Element) {
    return Element->ScalarCount * Length <= MaxValueScalars &&
           llvm::none_of(Types, [&](const Type *T) { return isArrayOf(T, Element, Length); });
  };
  const Type *Element = R.testChance(40) && IsNew(P.Int) ? P.Int : nullptr;
  if (!Element && R.testChance(75))
    Element = pickType([&](const Type *T) { return !T->isScalar() && IsNew(T); });
  if (Element || (Element = pickType(IsNew)))
    getArrayType(Element, Length);
}

/// Declares an array of arrays of integers.
void Generator::declareMatrix() {
  int64_t RowCount = R.pick(Lengths);
  int64_t ColumnCount = std::min(R.pick(Lengths), MaxValueScalars / RowCount);
  if (R.testChance(50))
    std::swap(RowCount, ColumnCount);
  getArrayType(getArrayType(R.testChance(60) ? P.Int : R.pick(Integers), ColumnCount), RowCount);
}

void Generator::declareRecord() {
  Type *T = P.addType({TypeKind::Record});
  T->ScalarCount = 0;
  for (char Name = 'a', Last = R.getInRange('b', 'd'); Name <= Last; ++Name) {
    T->Members.push_back(P.addSymbol({{Name}, SymbolKind::Field, pickFieldType()}));
    T->ScalarCount += T->Members.back()->Ty->ScalarCount;
  }
  P.Root.Children.push_back(declareType(T));
  Types.push_back(T);
}

void Generator::declareSignature() {
  Scope Saved(Ctx);
  Ctx.Visible.clear();
  Type *T = makeSignature(nullptr);
  P.Root.Children.push_back(declareType(T));
  Signatures.push_back(T);
}

} // namespace mincc::smith
