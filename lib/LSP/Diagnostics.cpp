// Converts the compiler's diagnostics to LSP diagnostics, and their fix-its to code actions.
#include "Features.h"

#include "mincc/Sema/Unsupported.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace mincc::lsp {

/// Without a limit, a file of arbitrary text could make the editor unresponsive.
constexpr size_t MaxDiagnostics = 500;

/// Returns the diagnostics in the first file and those without a location, in source order.
static std::vector<const Diagnostic *> selectDiagnostics(const Analysis &Checked) {
  std::vector<const Diagnostic *> Selected;
  for (const Diagnostic &Diag : Checked.Diags.getDiagnostics())
    if (!Diag.Range.isValid() || Checked.isInFile(Diag.Range))
      Selected.push_back(&Diag);
  std::ranges::stable_sort(Selected, {}, [](const Diagnostic *D) { return D->Range.Begin; });
  Selected.resize(std::min(Selected.size(), MaxDiagnostics));
  return Selected;
}

/// Returns text such as `Shape.java:12`.
static std::string spellLocation(const Analysis &Checked, SourceLoc Loc) {
  const SourceFile &File = Checked.Sources.getFile(Loc);
  return llvm::formatv("{0}:{1}", llvm::sys::path::filename(File.getPath()),
                       File.getLineAndColumn(Loc).Line);
}

static protocol::Diagnostic toLSPDiagnostic(const Analysis &Checked, const Diagnostic &Diag,
                                            const Capabilities &Client) {
  protocol::Diagnostic Converted{.severity = Diag.Kind->Level == Severity::Error
                                                 ? protocol::DiagnosticSeverity::Error
                                                 : protocol::DiagnosticSeverity::Warning,
                                 .source = "mincc",
                                 .message = Diag.getMessage()};
  if (Diag.Range.isValid())
    Converted.range = Checked.getRange(Diag.Range);
  std::vector<protocol::DiagnosticRelatedInformation> RelatedInformation;
  for (const Diagnostic &Note : Diag.Notes) {
    if (!Note.Range.isValid() || Note.Range.Begin == Diag.Range.Begin)
      Converted.message += "\n" + Note.getMessage();
    else if (Client.HasRelatedInformation)
      RelatedInformation.emplace_back(Checked.getLocation(Note.Range), Note.getMessage());
    else
      Converted.message +=
          "\n" + spellLocation(Checked, Note.Range.Begin) + ": " + Note.getMessage();
  }
  if (!RelatedInformation.empty())
    Converted.relatedInformation = std::move(RelatedInformation);
  return Converted;
}

/// Marks the first use in the file of each missing declaration. Whether the use is an error depends
/// on reachability, which is not computed at each edit.
static void addUnsupportedHints(const Analysis &Checked, std::vector<protocol::Diagnostic> &Diags) {
  llvm::StringSet<> Seen;
  for (const SymbolIndex::Occurrence &Use : Checked.Names.getOccurrences()) {
    const auto *Value = dyn_cast<ValueDecl>(Use.Declaration);
    if (!Use.Declaration->IsMissing || !Checked.isInFile(Use.Range) || (Value && Value->Constant))
      continue;
    if (std::string Feature = describeMissingDecl(Use.Declaration); Seen.insert(Feature).second)
      Diags.push_back({.range = Checked.getRange(Use.Range),
                       .severity = protocol::DiagnosticSeverity::Information,
                       .source = "mincc",
                       .message = "mincc does not support " + Feature +
                                  "; reachable code that executes it does not build"});
  }
}

std::vector<protocol::Diagnostic> listDiagnostics(const Analysis &Checked,
                                                  const Capabilities &Client) {
  if (Checked.IsTooLarge)
    return {
        {.severity = protocol::DiagnosticSeverity::Error,
         .source = "mincc",
         .message = llvm::formatv("the source exceeds the limit of {0} MB", MaxSourceSize >> 20)}};
  std::vector<protocol::Diagnostic> Converted;
  for (const Diagnostic *Diag : selectDiagnostics(Checked))
    Converted.push_back(toLSPDiagnostic(Checked, *Diag, Client));
  addUnsupportedHints(Checked, Converted);
  return Converted;
}

static std::string describeFix(const Analysis &Checked, const FixIt &Fix) {
  StringRef Old = Checked.Sources.getText(Fix.Range).trim(), New = StringRef(Fix.Text).trim();
  if (Old.empty() && New.empty())
    return "fix the whitespace";
  if (Old.empty())
    return ("insert '" + New + "'").str();
  if (New.empty())
    return ("remove '" + Old + "'").str();
  return ("replace '" + Old + "' with '" + New + "'").str();
}

/// Returns one code action that applies all of \p Fixes.
static protocol::CodeAction makeAction(const Analysis &Checked, const protocol::Diagnostic &Diag,
                                       ArrayRef<FixIt> Fixes) {
  SmallVector<std::string> Descriptions;
  protocol::WorkspaceEdit Edit;
  for (const FixIt &Fix : Fixes) {
    protocol::Location Loc = Checked.getLocation(Fix.Range);
    Edit.changes[Loc.uri.uri().str()].push_back({Loc.range, Fix.Text});
    Descriptions.push_back(describeFix(Checked, Fix));
  }
  std::string Title = llvm::join(Descriptions, " and ");
  Title.front() = llvm::toUpper(Title.front());
  return {.title = Title,
          .kind = protocol::CodeAction::kQuickFix.str(),
          .diagnostics = std::vector{Diag},
          .edit = Edit};
}

std::vector<protocol::CodeAction> listQuickFixes(const Analysis &Checked, protocol::Range Lines,
                                                 const Capabilities &Client) {
  std::vector<protocol::CodeAction> Actions;
  for (const Diagnostic *Diag : selectDiagnostics(Checked)) {
    if (!Diag->Range.isValid())
      continue;
    auto [Start, End] = Checked.getRange(Diag->Range);
    if (End.line < Lines.start.line || Lines.end.line < Start.line)
      continue;
    protocol::Diagnostic Converted = toLSPDiagnostic(Checked, *Diag, Client);
    // A fix-it on the diagnostic itself is certain; one on a note is only a suggestion.
    if (!Diag->FixIts.empty())
      Actions.emplace_back(makeAction(Checked, Converted, Diag->FixIts)).isPreferred =
          Client.HasPreferredActions;
    for (const Diagnostic &Note : Diag->Notes)
      if (!Note.FixIts.empty())
        Actions.push_back(makeAction(Checked, Converted, Note.FixIts));
  }
  return Actions;
}

} // namespace mincc::lsp
