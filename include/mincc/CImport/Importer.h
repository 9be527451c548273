// Imports C declarations. Clang parses the imported headers and compiles the C files; the checker
// then looks up here the names that the program does not declare. No public header includes
// Clang's.
#pragma once

#include "mincc/AST/Program.h"
#include "mincc/Basic/Diagnostic.h"
#include "mincc/Sema/Environment.h"

#include "llvm/ADT/StringMap.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace mincc::cimport {

class DeclTranslator;
class Speller;
class TypeTranslator;
class Unit;
struct Imported;

struct ImportOptions {
  std::vector<std::string> Headers; ///< Each as it would appear in `#include "..."`.
  std::vector<std::string> Files;   ///< C source files to compile.
  /// For Clang's driver: the target, the level, the resource directory, and each `-I` and `-D`.
  std::vector<std::string> Arguments;
};

class Importer final : public ForeignNames {
public:
  /// Parses the headers and files, and reports their diagnostics. If \p IRContext is null, no code
  /// is generated. \p Env must be initialised before the first lookup.
  Importer(const ImportOptions &Options, const Environment &Env, SourceManager &Sources,
           DiagnosticEngine &Diags, llvm::LLVMContext *IRContext);
  ~Importer() override;

  Decl *find(Identifier Name, ForeignSpace Space) override;
  bool diagnoseName(const syntax::Name &Name, ForeignSpace Space) override;
  bool diagnoseField(const RecordType *Record, const syntax::Name &Name) override;

  /// Returns the code of the C files and, if \p WholeProgram is non-null, a thunk for each C
  /// function that it calls. Returns null after reporting an error.
  std::unique_ptr<llvm::Module> emitModule(const Program *WholeProgram);

  /// Returns the path of each file that Clang has read.
  std::vector<std::string> listFiles() const;

private:
  const Imported &import(Identifier Name, ForeignSpace Space);
  Imported importValue(Identifier Name);
  Imported importType(Identifier Name);

  DiagnosticEngine &Diags;
  /// The headers' unit is first, if there is one. The next three members refer to that unit.
  std::vector<std::unique_ptr<Unit>> Units;
  std::unique_ptr<Speller> Spellings;
  std::unique_ptr<TypeTranslator> Types;
  std::unique_ptr<DeclTranslator> Declarations;
  std::array<llvm::DenseMap<Identifier, std::unique_ptr<Imported>>, 2> ImportCache;
};

} // namespace mincc::cimport
