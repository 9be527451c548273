// Chooses a view, and the files that it shows.
#include "Views.h"

namespace mincc::inspect {

static SmallVector<const SourceFile *> listShownFiles(const CheckedProgram &Program) {
  SmallVector<const SourceFile *> Files(Program.Files);
  for (const auto &File : Program.Parsing.Sources.getFiles())
    if (Program.ShowsLibrary && File->getOrigin() == SourceOrigin::Library)
      Files.push_back(File.get());
  return Files;
}

Listing
listEachFile(const CheckedProgram &Program,
             llvm::function_ref<void(Listing &, const SourceFile &, syntax::ParseContext &)> List) {
  Listing Result;
  SmallVector<const SourceFile *> Files = listShownFiles(Program);
  for (const SourceFile *File : Files) {
    if (Files.size() > 1)
      Result.addHeading(escapeAndTruncate(File->getPath()));
    Arena Nodes;
    DiagnosticEngine Ignored;
    syntax::ParseContext Reparsing{Program.Parsing.Sources, Program.Parsing.Names, Nodes, Ignored,
                                   Program.Parsing.StopsAtFirstError};
    List(Result, *File, Reparsing);
  }
  return Result;
}

std::string dump(View Kind, const CheckedProgram &Program) {
  const SourceManager *Sources = &Program.Parsing.Sources;
  switch (Kind) {
  case View::Tokens:
    return listTokens(Program).print(Sources);
  case View::Syntax:
    return listSyntaxTree(Program).print(Sources);
  case View::TypedTree:
    return listTypedTree(Program).print(Sources);
  case View::Symbols:
    return listSymbols(Program).print();
  case View::Layouts:
    return Program.WholeProgram ? listLayouts(Program).print() : "";
  }
  llvm_unreachable("unknown view");
}

} // namespace mincc::inspect
