// Resolves a program's identifiers to C declarations.
#include "mincc/CImport/Importer.h"

#include "DeclTranslator.h"
#include "mincc/CImport/Diagnostics.h"

namespace mincc::cimport {

Importer::Importer(const ImportOptions &Options, const Environment &Env, SourceManager &Sources,
                   DiagnosticEngine &Diags, llvm::LLVMContext *IRContext)
    : Diags(Diags) {
  auto Parse = [&](StringRef File) {
    if (auto Parsed =
            Unit::parse({Options.Arguments, File, Options.Headers, IRContext}, Sources, Diags))
      Units.push_back(std::move(Parsed));
  };
  if (!Options.Headers.empty())
    Parse("");
  if (!Units.empty()) {
    Spellings = std::make_unique<Speller>(Env);
    Types = std::make_unique<TypeTranslator>(*Units.front(), Env, *Spellings);
    Declarations = std::make_unique<DeclTranslator>(*Units.front(), Env.Context, *Types);
  }
  llvm::for_each(Options.Files, Parse);
}

Importer::~Importer() = default;

/// Tries \p Spelling as a C name, and then each C name that is respelled as \p Spelling.
static Imported trySpellings(Speller &Spellings, Unit &Headers, StringRef Spelling,
                             llvm::function_ref<Imported(StringRef CName)> Import) {
  if (Imported Exact = Import(Spelling); Exact.exists())
    return Exact;
  if (Spellings.isEmpty()) {
    auto Add = [&](StringRef CName) { Spellings.add(CName); };
    Headers.forEachName(Add);
    llvm::for_each(DeclTranslator::listKeywordTypes(), Add);
  }
  for (StringRef CName : Spellings.findCNames(Spelling))
    if (Imported Respelled = Import(CName); Respelled.exists())
      return Respelled;
  return {};
}

Imported Importer::importValue(Identifier Name) {
  return trySpellings(*Spellings, *Units.front(), Name.str(),
                      [&](StringRef CName) { return Declarations->importValue(CName, Name); });
}

Imported Importer::importType(Identifier Name) {
  for (TypeName Candidate : Spellings->splitTypeName(Name.str())) {
    Imported Result =
        trySpellings(*Spellings, *Units.front(), Candidate.Base, [&](StringRef CName) {
          return Declarations->importType({CName, Candidate.IsConst, Candidate.PointerDepth}, Name);
        });
    if (Result.exists())
      return Result;
  }
  return {};
}

const Imported &Importer::import(Identifier Name, ForeignSpace Space) {
  std::unique_ptr<Imported> &Entry = ImportCache[std::to_underlying(Space)][Name];
  if (!Entry) {
    Entry = std::make_unique<Imported>();
    if (Declarations && Name)
      *Entry = Space == ForeignSpace::Type ? importType(Name) : importValue(Name);
  }
  return *Entry;
}

Decl *Importer::find(Identifier Name, ForeignSpace Space) {
  return import(Name, Space).Declaration;
}

static bool reportFailure(DiagnosticEngine &Diags, const syntax::Name &Name,
                          const ImportFailure *Failure) {
  if (!Failure || !Failure->Message)
    return false;
  Diags.report(Name.Range, *Failure->Message, Name.Id, Failure->CType);
  return true;
}

bool Importer::diagnoseName(const syntax::Name &Name, ForeignSpace Space) {
  return reportFailure(Diags, Name, &import(Name.Id, Space).Failure);
}

bool Importer::diagnoseField(const RecordType *Record, const syntax::Name &Name) {
  return reportFailure(Diags, Name, Types->findOmittedMember(Record, Name.Id));
}

std::vector<std::string> Importer::listFiles() const {
  std::vector<std::string> Paths;
  for (const std::unique_ptr<Unit> &CUnit : Units)
    CUnit->listFiles(Paths);
  return Paths;
}

} // namespace mincc::cimport
