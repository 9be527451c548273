// Collects the scopes, declarations and uses that the checker records, and sorts them by location.
#include "mincc/Sema/SymbolIndex.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc {

/// The index owns its scopes, but exposes only const pointers to them.
static SymbolIndex::Scope &getMutable(const SymbolIndex::Scope *S) {
  return *const_cast<SymbolIndex::Scope *>(S);
}

bool SymbolIndex::isRecorded(SourceRange Range) const {
  return Range.isValid() && Sources.getFile(Range.Begin).getOrigin() == SourceOrigin::User &&
         llvm::none_of(SpeculativeRanges,
                       [&](SourceRange Speculative) { return Speculative.contains(Range.Begin); });
}

/// Returns true if the text of \p Range is the name of \p D, which excludes synthetic uses.
bool SymbolIndex::isNameOf(SourceRange Range, const Decl *D) const {
  return D->Name && Sources.getText(Range) == D->Name.str();
}

void SymbolIndex::addScope(SourceRange Range, const Decl *Owner) {
  if (isRecorded(Range))
    Scopes.push_back({Range, Owner});
}

void SymbolIndex::addFunction(const FunctionDecl *Function, SourceRange Range) {
  if (isRecorded(Function->Range))
    Functions.push_back(Function);
  addScope(Range, Function);
}

void SymbolIndex::addEntry(const Decl *D, const Decl *Shadowed) {
  if (!D->Name || !isRecorded(D->Range))
    return;
  EntriesByDecl[D] = &Entries.emplace_back(Entry{D, D->Range.Begin, Shadowed});
  if (isNameOf(D->Range, D))
    OccurrencesByOffset.try_emplace(D->Range.Begin.Offset, Occurrence{D->Range, D});
}

void SymbolIndex::addUse(SourceRange Range, const Decl *D, const FunctionDecl *From) {
  if (D && isRecorded(Range) && isNameOf(Range, D))
    OccurrencesByOffset[Range.Begin.Offset] = {Range, D, From};
}

void SymbolIndex::addRecord(const RecordType *Record, ArrayRef<SourceRange> FieldNames) {
  Records.insert(Record);
  for (auto [Range, Field] : llvm::zip_equal(FieldNames, Record->Fields))
    addUse(Range, Field);
}

const SymbolIndex::Scope &SymbolIndex::findScope(SourceLoc Loc) const {
  const Scope *Found = &getTopLevel();
  while (true) {
    auto After = llvm::partition_point(
        Found->Children, [&](const Scope *Child) { return Child->Range.Begin <= Loc; });
    if (After == Found->Children.begin() || !After[-1]->Range.contains(Loc))
      return *Found;
    Found = After[-1];
  }
}

const SymbolIndex::Occurrence *SymbolIndex::findOccurrence(SourceLoc Loc) const {
  auto After = llvm::partition_point(
      Occurrences, [&](const Occurrence &Name) { return Name.Range.Begin <= Loc; });
  return After != Occurrences.begin() && Loc <= After[-1].Range.End ? &After[-1] : nullptr;
}

void SymbolIndex::nestScopes() {
  std::vector<Scope *> Ordered;
  for (Scope &S : llvm::drop_begin(Scopes))
    Ordered.push_back(&S);
  llvm::stable_sort(Ordered, [](const Scope *A, const Scope *B) {
    return std::pair(A->Range.Begin, B->Range.End) < std::pair(B->Range.Begin, A->Range.End);
  });
  const Scope *Enclosing = &getTopLevel();
  for (Scope *S : Ordered) {
    while (Enclosing->Parent && !Enclosing->Range.contains(S->Range.Begin))
      Enclosing = Enclosing->Parent;
    S->Parent = Enclosing;
    getMutable(Enclosing).Children.push_back(S);
    Enclosing = S;
  }
}

void SymbolIndex::assignEntriesToScopes() {
  llvm::DenseMap<const Decl *, const Scope *> Owned;
  for (const Scope &S : Scopes)
    if (S.Owner)
      Owned[S.Owner] = &S;
  for (Entry &E : Entries) {
    const Decl *D = E.Declaration;
    E.DeclaringScope = D->Class ? Owned.lookup(D->Class) : nullptr;
    if (!E.DeclaringScope)
      E.DeclaringScope = &findScope(E.Loc);
    // The name of a function or class is inside its own range, but belongs to the outer scope.
    for (const Scope *S = E.DeclaringScope; S && Owned.contains(D) && S->Range.contains(E.Loc);
         S = S->Parent)
      if (S->Owner == D)
        E.DeclaringScope = S->Parent;
    // A record's constructor may take its parameters from the record's header.
    if (const auto *Variable = dyn_cast<VarDecl>(D);
        Variable && Variable->Storage == StorageClass::Parameter &&
        isa_and_present<ClassDecl>(E.DeclaringScope->Owner))
      E.DeclaringScope = Owned.lookup_or(Variable->Owner, E.DeclaringScope);
    OrderedEntries.push_back(&E);
  }
  llvm::stable_sort(OrderedEntries, [](const Entry *A, const Entry *B) { return A->Loc < B->Loc; });
  for (const Entry *E : OrderedEntries)
    getMutable(E->DeclaringScope).Entries.push_back(E);
}

/// Removes the blocks that declare nothing, and assigns levels to the remaining scopes.
void SymbolIndex::dropEmptyBlocks(Scope &Outer) {
  std::vector<const Scope *> Worklist(Outer.Children.rbegin(), Outer.Children.rend());
  Outer.Children.clear();
  while (!Worklist.empty()) {
    Scope &Inner = getMutable(Worklist.back());
    Worklist.pop_back();
    if (!Inner.Owner && Inner.Entries.empty()) {
      llvm::append_range(Worklist, llvm::reverse(Inner.Children));
      continue;
    }
    Inner.Parent = &Outer;
    Inner.Level = Outer.Level + 1;
    Outer.Children.push_back(&Inner);
    dropEmptyBlocks(Inner);
  }
}

void SymbolIndex::finish() {
  nestScopes();
  assignEntriesToScopes();
  Scopes.front().Level = getTopLevel().Entries.empty() ? 0 : 1;
  dropEmptyBlocks(Scopes.front());

  auto ByPosition = [](const auto &A, const auto &B) { return A.Range.Begin < B.Range.Begin; };
  llvm::append_range(Occurrences, llvm::make_second_range(OccurrencesByOffset));
  OccurrencesByOffset.shrink_and_clear();
  llvm::sort(Occurrences, ByPosition);
  llvm::stable_sort(Functions, [&](const Decl *A, const Decl *B) { return ByPosition(*A, *B); });
}

} // namespace mincc
