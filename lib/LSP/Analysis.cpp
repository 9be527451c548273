// Runs the front end on the workspace's files, and converts between source locations and LSP
// positions.
#include "Analysis.h"

#include "mincc/Frontend/Project.h"
#include "mincc/Sema/Sema.h"

namespace mincc::lsp {

Analysis::Analysis(const Workspace &Files, const Language &Lang, ArrayRef<std::string> Paths,
                   CompletionRequest *Question)
    : Files(Files), Lang(Lang) {
  syntax::ParseContext Parsing{Sources, Identifiers, Context, Diags};
  SmallVector<const syntax::Unit *> Units;
  for (const std::string &Path : Paths) {
    const SourceFile *File = Sources.add(Path, Files.read(Path), Files.getOrigin(Path));
    IsTooLarge |= !File;
    if (!File)
      File = Sources.add(Path, llvm::MemoryBuffer::getMemBuffer(""));
    if (File)
      Units.push_back(Lang.Parse(*File, Parsing));
  }
  auto UserFiles = Files.getFileSystem();
  std::vector<std::string> SourceRoots;
  if (std::optional<Project> Enclosing = findEnclosingProject(Paths.front()))
    for (const ProjectModule &Module : Enclosing->Modules)
      SourceRoots.push_back(Module.getSourceRoot());
  Lang.Configure(
      Env, Units, Parsing,
      {.JavaLibrary = Files.Library, .UserFiles = UserFiles.get(), .SourceRoots = SourceRoots});
  analyze(Units, Env, Diags,
          {.Goal = AnalysisGoal::Check, .Index = &Names, .Completion = Question});
}

bool Analysis::hasRead(StringRef Path) const {
  return llvm::any_of(Sources.getFiles(),
                      [&](const auto &File) { return File->getPath() == Path; });
}

std::vector<std::string> Analysis::listSiblingFiles() const {
  return Env.Finder ? Env.Finder->listSiblingFiles() : std::vector<std::string>();
}

bool Analysis::isStale() const {
  return llvm::any_of(Sources.getFiles(), [&](const auto &File) {
    if (File->getOrigin() == SourceOrigin::Library || Files.find(File->getPath()))
      return false;
    SourceManager Temporary;
    const SourceFile *Saved = Temporary.add({}, Files.read(File->getPath()));
    return !Saved || Saved->getText() != File->getText();
  });
}

//===--- Positions ---===//

const Analysis::ClientView &Analysis::getClientView(const SourceFile &File) const {
  if (auto Cached = Views.find(&File); Cached != Views.end())
    return Cached->second;
  const Document *Open = Files.find(File.getPath());
  StringRef Text = Open && !IsTooLarge ? StringRef(Open->Text) : File.getText();
  return Views.emplace(&File, ClientView{PositionMap(Text), Text.size() - File.getText().size()})
      .first->second;
}

SourceLoc Analysis::getLoc(Position Pos) const {
  const auto &[Map, BOMSize] = getClientView(getFile());
  return getFile().getStart() + (std::max(Map.getOffset(Pos), BOMSize) - BOMSize);
}

protocol::Range Analysis::getRange(SourceRange Range) const {
  const SourceFile &File = Sources.getFile(Range.Begin);
  const auto &[Map, BOMSize] = getClientView(File);
  return {Map.getPosition(BOMSize + File.getOffset(Range.Begin)),
          Map.getPosition(BOMSize + File.getOffset(std::max(Range.Begin, Range.End)))};
}

protocol::Location Analysis::getLocation(SourceRange Range) const {
  return {Files.getURI(Sources.getFile(Range.Begin).getPath()), getRange(Range)};
}

} // namespace mincc::lsp
