// Creates symbols, and finds the visible ones.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

using enum Feature;

Symbol *Generator::makeSymbol(StringRef Prefix, SymbolKind Kind, const Type *T) {
  ++SymbolCount;
  return P.addSymbol(
      {Prefix.str() + std::to_string(SymbolCount), Kind, T, nullptr, SymbolCount, Ctx.Level});
}

/// Returns an integer variable that no random statement assigns, so it stays in [Min, Max].
Symbol *Generator::makeBoundedVariable(StringRef Prefix, int64_t Min, int64_t Max) {
  Symbol *S = makeSymbol(Prefix, SymbolKind::Constant, P.Int);
  S->IsBounded = true;
  S->Min = Min;
  S->Max = Max;
  return S;
}

/// Returns a symbol that may shadow an outer one, which is then no longer visible.
Symbol *Generator::makeLocal(StringRef Prefix, SymbolKind Kind, const Type *T) {
  Symbol *S = makeSymbol(Prefix, Kind, T);
  std::vector<const Symbol *> Outer = findVisible([&](const Symbol *Other) {
    if (Other->IsBounded || Other->Name == "this" || Other->Level >= Ctx.Level)
      return false;
    if (Other->Kind == SymbolKind::Routine && has(SeparateNameSpaces))
      return false;
    return Other->Level <= 1 || has(LocalsShadowLocals);
  });
  if (!Outer.empty() && R.testChance(15)) {
    const Symbol *Hidden = R.pick(Outer);
    S->Name = Hidden->Name;
    llvm::erase(Ctx.Visible, Hidden);
  }
  return S;
}

std::vector<const Symbol *>
Generator::findVisible(llvm::function_ref<bool(const Symbol *)> Test) const {
  // Only the newest symbols are candidates, which keeps generation time linear.
  constexpr size_t MaxCandidates = 24;
  std::vector<const Symbol *> Candidates;
  for (size_t I = Ctx.Visible.size(); I > 0 && Candidates.size() < MaxCandidates; --I)
    if (Test(Ctx.Visible[I - 1]))
      Candidates.push_back(Ctx.Visible[I - 1]);
  return Candidates;
}

} // namespace mincc::smith
