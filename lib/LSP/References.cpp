// textDocument/definition and references. A class's users need not be among its dependencies, so
// the search may check several programs.
#include "Features.h"

#include "llvm/ADT/StringSet.h"

namespace mincc::lsp {

std::optional<protocol::Location> findDefinition(const Analysis &Checked, Position Pos) {
  const SymbolIndex::Occurrence *Name = Checked.findOccurrence(Pos);
  if (!Name || !Name->Declaration->Range.isValid() ||
      (Name->Declaration->IsMissing && !Checked.Names.findEntry(Name->Declaration)))
    return std::nullopt;
  return Checked.getLocation(Name->Declaration->Range);
}

static bool isVisibleToOtherFiles(const Decl *D) {
  // A parameter of a record's constructor is related to the field of the same name.
  if (const auto *Variable = dyn_cast<VarDecl>(D); Variable && Variable->Owner && !D->Class)
    return Variable->Owner->Role == FunctionRole::Constructor &&
           Variable->Owner->Class->TagKind == ClassKind::Record;
  return D->Class || isa<ClassDecl>(D);
}

void forEachProgram(const Analysis &Checked, const Decl *Target, ArrayRef<StringRef> Words,
                    llvm::function_ref<void(const Analysis &)> Visit) {
  llvm::StringSet<> Seen;
  auto VisitAndMark = [&](const Analysis &Program) {
    Visit(Program);
    for (const auto &File : Program.Sources.getFiles())
      Seen.insert(File->getPath());
  };
  VisitAndMark(Checked);
  if (!isVisibleToOtherFiles(Target))
    return;
  for (const std::string &Path : Checked.listSiblingFiles()) {
    if (!Seen.insert(Path).second)
      continue;
    std::unique_ptr<llvm::MemoryBuffer> Text = Checked.Files.read(Path);
    if (llvm::any_of(Words, [&](StringRef Word) { return Text->getBuffer().contains(Word); }))
      VisitAndMark(*checkProgram(Checked.Files, Checked.Lang, Path));
  }
}

namespace {

/// A declaration's file and offset, which identify it across analyses.
struct DeclKey {
  std::string Path; ///< Empty for a predeclared name.
  size_t Offset = 0;
  bool IsLibrary = false;

  auto operator<=>(const DeclKey &) const = default;
};

/// Merges the references to declarations with one name from several analyses.
class ReferenceCollector {
public:
  explicit ReferenceCollector(StringRef Name) : Name(Name) {}

  static DeclKey getDeclKey(const Analysis &Program, const Decl *D) {
    if (!D->Range.isValid())
      return {};
    const SourceFile &File = Program.Sources.getFile(D->Range.Begin);
    return {File.getPath().str(), File.getOffset(D->Range.Begin),
            File.getOrigin() == SourceOrigin::Library};
  }

  void add(const Analysis &Program) {
    for (const SymbolIndex::Occurrence &Use : Program.Names.getOccurrences())
      if (Use.Declaration->Name.str() == Name)
        References[getDeclKey(Program, Use.Declaration)].insert(
            {Program.getLocation(Use.Range), Use.isDeclaration()});
    for (auto [A, B] : Program.Names.getRelatedDecls()) {
      if (A->Name.str() != Name)
        continue;
      RelatedDecls[getDeclKey(Program, A)].insert(getDeclKey(Program, B));
      RelatedDecls[getDeclKey(Program, B)].insert(getDeclKey(Program, A));
    }
  }

  /// Returns the references to \p Start and, transitively, its related declarations. The search
  /// stops at a library method, so two overrides of one are not related.
  ReferenceSet collectReferences(const DeclKey &Start) {
    ReferenceSet Result;
    std::set<DeclKey> Visited = {Start};
    for (std::vector<DeclKey> Worklist = {Start}; !Worklist.empty();) {
      DeclKey Next = Worklist.back();
      Worklist.pop_back();
      Result.References.merge(References[Next]);
      if (Next.IsLibrary && Next != Start) {
        Result.OverridesLibrary = true;
        continue;
      }
      for (const DeclKey &Related : RelatedDecls[Next])
        if (Visited.insert(Related).second)
          Worklist.push_back(Related);
    }
    return Result;
  }

private:
  StringRef Name;
  std::map<DeclKey, std::set<Reference>> References;
  std::map<DeclKey, std::set<DeclKey>> RelatedDecls;
};

} // namespace

ReferenceSet findReferences(const Analysis &Checked, const Decl *Target) {
  ReferenceCollector Collector(Target->Name.str());
  forEachProgram(Checked, Target, Target->Name.str(),
                 [&](const Analysis &Program) { Collector.add(Program); });
  return Collector.collectReferences(ReferenceCollector::getDeclKey(Checked, Target));
}

} // namespace mincc::lsp
