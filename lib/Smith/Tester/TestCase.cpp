// Names and writes the files of a test case.
#include "TestCase.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace mincc::smith {

std::string getCasePath(StringRef Directory, const Dialect &Rules, uint64_t Seed) {
  llvm::SmallString<128> Path(Directory);
  llvm::sys::path::append(Path, llvm::formatv("smith{0}.{1}", Seed, Rules.Suffix));
  return Path.str().str();
}

std::string replaceSuffix(StringRef Path, StringRef Suffix) {
  return (Path.rsplit('.').first + "." + Suffix).str();
}

llvm::Error createDirectory(StringRef Directory) {
  std::error_code Err = llvm::sys::fs::create_directories(Directory);
  return Err ? llvm::createFileError(Directory, Err) : llvm::Error::success();
}

llvm::Error takeWriteError(llvm::raw_fd_ostream &Out, StringRef Name) {
  Out.flush();
  std::error_code Err = Out.error();
  Out.clear_error();
  if (Err)
    return llvm::createStringError("cannot write " + Name + ": " + Err.message());
  return llvm::Error::success();
}

llvm::Error writeFile(const std::string &Path, StringRef Contents) {
  return llvm::writeToOutput(Path, [&](llvm::raw_ostream &Out) {
    Out << Contents;
    return takeWriteError(static_cast<llvm::raw_fd_ostream &>(Out), Path); // A temporary file.
  });
}

TestCase::TestCase(const Program &P) : Text(print(P)) {
  if (Text.ErrorLines.empty())
    Expected = evaluate(P);
}

llvm::Error TestCase::write(StringRef Path) const {
  std::string Lines;
  for (unsigned Line : Text.ErrorLines)
    Lines += std::to_string(Line) + "\n";
  bool IsValid = Lines.empty();
  std::tuple<std::string, bool, StringRef> Files[] = {
      {Path.str(), true, Text.Source},
      {replaceSuffix(Path, "stdin"), true, Expected.Input},
      {replaceSuffix(Path, "stdout"), IsValid, Expected.Output},
      {replaceSuffix(Path, "fails"), Expected.End == Termination::Failed, ""},
      {replaceSuffix(Path, "errors"), !IsValid, Lines}};
  for (const auto &[Name, IsRequired, Contents] : Files) {
    // Remove a stale file from another program with this seed.
    if (llvm::Error Err = IsRequired ? writeFile(Name, Contents)
                                     : llvm::errorCodeToError(llvm::sys::fs::remove(Name)))
      return Err;
  }
  return llvm::Error::success();
}

} // namespace mincc::smith
