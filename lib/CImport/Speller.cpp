// Maps C names to their spellings in the program's language, and back.
#include "Speller.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::cimport {

static std::string toCamelCase(StringRef Name) {
  std::string Result;
  bool StartsWord = false;
  for (char Letter : Name) {
    if (Letter != '_')
      Result += StartsWord ? llvm::toUpper(Letter) : Letter;
    StartsWord = Letter == '_';
  }
  return Result;
}

Identifier Speller::spell(StringRef CName) const {
  std::string Spelling = Env.CInterop.NamesHaveUnderscores ? CName.str() : toCamelCase(CName);
  if (Env.Context.Names.get(Spelling).getKeyword())
    Spelling.front() = llvm::toUpper(Spelling.front());
  return Env.Context.Names.get(Spelling);
}

void Speller::add(StringRef CName) {
  HasNames = true;
  // Most names that Clang knows are the C library's private ones, or its own built-in functions.
  if (CName.starts_with("__"))
    return;
  StringRef Spelling = spell(CName).str();
  if (Spelling == CName)
    return;
  Respelled[Spelling].push_back(CName);
  // `RAND_MAX` is `randMax` as well as `RANDMAX`.
  if (llvm::none_of(CName, llvm::isLower))
    Respelled[spell(CName.lower()).str()].push_back(CName);
}

SmallVector<StringRef, 1> Speller::findCNames(StringRef Spelling) const {
  SmallVector<StringRef, 1> Names = Respelled.lookup(Spelling);
  llvm::sort(Names, [&](StringRef A, StringRef B) {
    return std::tuple(spell(A).str() != Spelling, A.size(), A) <
           std::tuple(spell(B).str() != Spelling, B.size(), B);
  });
  return Names;
}

SmallVector<TypeName> Speller::splitTypeName(StringRef Spelling) const {
  bool HasUnderscores = Env.CInterop.NamesHaveUnderscores;
  SmallVector<TypeName> Candidates{{Spelling}};
  for (unsigned Depth = 1; Spelling.consume_back(HasUnderscores ? "_ptr" : "Ptr"); ++Depth) {
    Candidates.push_back({Spelling, /*IsConst=*/false, Depth});
    StringRef Base = Spelling;
    if (!Base.consume_front(HasUnderscores ? "const_" : "const") || Base.empty())
      continue;
    Candidates.push_back({Base, /*IsConst=*/true, Depth});
    if (!HasUnderscores)
      Candidates.push_back(
          {Env.Context.Names.get(Base.take_front().lower() + Base.drop_front().str()).str(),
           /*IsConst=*/true, Depth});
  }
  return Candidates;
}

} // namespace mincc::cimport
