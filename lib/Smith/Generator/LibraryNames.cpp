// Names routines and globals after symbols of the C library. In these languages such a name has no
// special meaning, but an optimiser or a linker may take it for the library's definition.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

using enum Feature;

/// The prototype has a letter for the result and then one for each parameter: `v` is void, `i` int,
/// `l` long, `d` double and `p` a pointer. A variable has an empty prototype.
struct LibrarySymbol {
  StringRef Name, Prototype;
};

/// None of these is a keyword or a predeclared name of a language, or a method of Java's Object.
static constexpr LibrarySymbol LibrarySymbols[] = {
    {"abs", "ii"},      {"labs", "ll"},      {"llabs", "ll"},    {"ffs", "ii"},
    {"ffsl", "il"},     {"isdigit", "ii"},   {"isascii", "ii"},  {"toascii", "ii"},
    {"putchar", "ii"},  {"getchar", "i"},    {"exit", "vi"},     {"abort", "v"},
    {"sqrt", "dd"},     {"fabs", "dd"},      {"floor", "dd"},    {"pow", "ddd"},
    {"strlen", "lp"},   {"strcmp", "ipp"},   {"atoi", "ip"},     {"puts", "ip"},
    {"memcpy", "pppl"}, {"memmove", "pppl"}, {"memset", "ppil"}, {"memcmp", "ippl"},
    {"malloc", "pl"},   {"calloc", "pll"},   {"free", "vp"},     {"printf", "ip"},
    {"read", "lipl"},   {"write", "lipl"},   {"errno", ""},      {"environ", ""},
    {"stdout", ""},     {"stderr", ""},
};

/// Names \p S after an unused library symbol that satisfies \p Test. Returns that symbol, or null
/// if none is left.
const LibrarySymbol *
Generator::assignLibraryName(Symbol &S, llvm::function_ref<bool(const LibrarySymbol &)> Test) {
  std::vector<const LibrarySymbol *> Candidates;
  for (const LibrarySymbol &Entry : LibrarySymbols)
    if (!llvm::is_contained(UsedLibrarySymbols, &Entry) && Test(Entry))
      Candidates.push_back(&Entry);
  if (Candidates.empty())
    return nullptr;
  UsedLibrarySymbols.push_back(R.pick(Candidates));
  S.Name = UsedLibrarySymbols.back()->Name;
  return UsedLibrarySymbols.back();
}

void Generator::assignLibraryName(Symbol &S) {
  assignLibraryName(S, [](const LibrarySymbol &) { return true; });
}

/// Names \p Routine after a C function whose prototype the dialect can express, and returns that
/// signature. Returns null if no such function is left.
Type *Generator::makeLibrarySignature(Symbol &Routine) {
  const Type *Pointer = pickType([&](const Type *T) {
    return T->Kind == TypeKind::Class || (T->isReference() && has(ArrayValues));
  });
  const LibrarySymbol *Function = assignLibraryName(Routine, [&](const LibrarySymbol &Entry) {
    StringRef Letters = Entry.Prototype;
    if (Letters.empty() || Letters.contains('d'))
      return false;
    return Pointer || !Letters.contains('p') || (has(ReferenceParameters) && Letters[0] != 'p');
  });
  if (!Function)
    return nullptr;

  const Type *Long = *std::ranges::max_element(Integers, {}, &Type::Max);
  auto GetType = [&](char Letter) {
    return Letter == 'l' ? Long : Letter == 'p' && Pointer ? Pointer : P.Int;
  };
  Type *Signature = P.addType({TypeKind::Routine});
  if (Function->Prototype[0] != 'v')
    Signature->Element = GetType(Function->Prototype[0]);
  for (char Letter : Function->Prototype.drop_front()) {
    SymbolKind Kind = Letter == 'p' && !Pointer ? SymbolKind::Reference : getValueParameterKind();
    Signature->Members.push_back(makeLocal("p", Kind, GetType(Letter)));
  }
  return Signature;
}

} // namespace mincc::smith
