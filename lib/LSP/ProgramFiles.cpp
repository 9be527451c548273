// Finds the files that form one program with a given file.
#include "Analysis.h"
#include "SyntaxQueries.h"

#include "mincc/Sema/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace mincc::lsp {

/// Returns true if \p Diag is about an undeclared name that may be a class. A lower-case name in
/// an expression is assumed to be a variable, to avoid scanning the directory.
static bool mayNameClass(const Analysis &Checked, const Diagnostic &Diag) {
  return Diag.is(diag::UndeclaredType) ||
         (Diag.is(diag::Undeclared) && !llvm::isLower(*Checked.Sources.getText(Diag.Range).data()));
}

/// Adds the sibling files that declare unresolved classes. The checker finds a class in a file of
/// another name only if that file is an input, as with `mincc DIRECTORY`. A directory may contain
/// many programs, so a file is added only if no other declares the class.
static void addFilesOfMissingClasses(const Analysis &Checked, std::vector<std::string> &Paths) {
  llvm::StringSet<> Missing;
  for (const Diagnostic &Diag : Checked.Diags.getDiagnostics())
    if (mayNameClass(Checked, Diag))
      Missing.insert(Checked.Sources.getText(Diag.Range));
  if (Missing.empty() || !Checked.Lang.AllowsSeveralFiles)
    return;
  StringRef Directory = llvm::sys::path::parent_path(Checked.getFile().getPath());
  std::map<StringRef, SmallVector<std::string, 1>> DeclaringFiles;
  for (const std::string &Path :
       listSourceFiles(*Checked.Files.getFileSystem(), Directory, Subdirectories::Skip).Paths)
    if (!Checked.hasRead(Path))
      for (StringRef Class : findClasses(Checked.Files, Checked.Lang, Path, Missing))
        DeclaringFiles[Class].push_back(Path);
  for (const auto &[Class, Files] : DeclaringFiles)
    if (Files.size() == 1 && !llvm::is_contained(Paths, Files.front()))
      Paths.push_back(Files.front());
}

std::unique_ptr<Analysis> checkProgram(const Workspace &Files, const Language &Lang, StringRef Path,
                                       CompletionRequest *Question) {
  std::vector<std::string> Paths = {Path.str()};
  while (true) {
    if (Question)
      *Question = {Question->Placeholder};
    auto Checked = std::make_unique<Analysis>(Files, Lang, Paths, Question);
    size_t Count = Paths.size();
    addFilesOfMissingClasses(*Checked, Paths);
    if (Paths.size() == Count)
      return Checked;
  }
}

} // namespace mincc::lsp
