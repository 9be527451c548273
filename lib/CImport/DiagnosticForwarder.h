// Forwards Clang's diagnostics to mincc's engine, so that they obey the same options and formats.
#pragma once

#include "mincc/CImport/Diagnostics.h"

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceManager.h"

namespace mincc::cimport {

class DiagnosticForwarder final : public clang::DiagnosticConsumer {
public:
  DiagnosticForwarder(SourceManager &Sources, DiagnosticEngine &Diags)
      : Sources(Sources), Diags(Diags) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    llvm::SmallString<128> Text;
    Info.FormatDiagnostic(Text);
    SourceRange Range = Info.getLocation().isValid() ? translate(Info) : SourceRange();
    if (Level >= clang::DiagnosticsEngine::Error)
      Diags.report(Range, diag::ErrorInC, Text);
    else if (Level == clang::DiagnosticsEngine::Warning)
      Diags.report(Range, diag::WarningInC, Text);
    else if (Level == clang::DiagnosticsEngine::Note && Diags.getLast())
      Diags.getLast()->note(Range, diag::NoteInC, Text);
  }

private:
  const SourceFile *getFile(StringRef Path, StringRef Text) {
    Path.consume_front("./");
    for (const auto &File : Sources.getFiles())
      if (File->getPath() == Path)
        return File.get();
    return Sources.add(Path.str(), llvm::MemoryBuffer::getMemBufferCopy(Text));
  }

  /// Returns an invalid range for a location in Clang's command-line buffer.
  SourceRange translate(const clang::Diagnostic &Info) {
    const clang::SourceManager &Manager = Info.getSourceManager();
    auto [ID, Offset] = Manager.getDecomposedLoc(Manager.getFileLoc(Info.getLocation()));
    clang::OptionalFileEntryRef Entry = Manager.getFileEntryRefForID(ID);
    StringRef Text = Entry ? Manager.getBufferData(ID) : "";
    const SourceFile *File = Entry ? getFile(Entry->getName(), Text) : nullptr;
    if (!File)
      return {};
    // Count from the end, because a SourceFile's text excludes any byte-order mark.
    StringRef Rest = File->getText().take_back(Text.size() - Offset);
    return {File->getLoc(Rest.begin()), File->getLoc(Rest.take_front().end())};
  }

  SourceManager &Sources;
  DiagnosticEngine &Diags;
};

} // namespace mincc::cimport
