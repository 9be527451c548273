// Links the modules of all units into one, after checking that they are consistent.
#include "DeclTranslator.h"
#include "mincc/CImport/Diagnostics.h"

#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"

namespace mincc::cimport {

/// Reports duplicate definitions, on which LLVM's linker would exit without naming the files.
static void checkDefinitions(const llvm::Module &UnitModule, llvm::StringMap<std::string> &Owners,
                             DiagnosticEngine &Diags) {
  for (const llvm::GlobalValue &Global : UnitModule.global_values()) {
    if (Global.isDeclaration() || !Global.hasExternalLinkage())
      continue;
    auto [Entry, IsNew] = Owners.try_emplace(Global.getName(), UnitModule.getName());
    if (!IsNew)
      Diags.report({}, diag::DefinedTwiceInC, Global.getName(), Entry->second,
                   UnitModule.getName());
  }
}

/// The type of each function's first declaration, and the file that contains it.
using FunctionTypes = llvm::StringMap<std::pair<const llvm::Type *, std::string>>;

/// Reports a C file that conflicts with a header that it does not include, which Clang cannot see.
/// A function without a prototype is variadic in the IR, and is skipped.
static void checkFunctionTypes(const llvm::Module &UnitModule, FunctionTypes &Seen,
                               DiagnosticEngine &Diags) {
  for (const llvm::Function &F : UnitModule) {
    if (F.hasLocalLinkage() || F.isVarArg())
      continue;
    const auto &[Type, File] =
        Seen.try_emplace(F.getName(), F.getFunctionType(), UnitModule.getName()).first->second;
    if (Type != F.getFunctionType())
      Diags.report({}, diag::TypesDifferInC, F.getName(), File, UnitModule.getName());
  }
}

std::unique_ptr<llvm::Module> Importer::emitModule(const Program *WholeProgram) {
  if (WholeProgram)
    for (const FunctionDecl *Function : WholeProgram->ForeignFunctions)
      Declarations->defineThunk(Function);

  std::unique_ptr<llvm::Module> Linked;
  llvm::StringMap<std::string> Owners;
  FunctionTypes Seen;
  for (const std::unique_ptr<Unit> &CUnit : Units) {
    std::unique_ptr<llvm::Module> UnitModule = CUnit->finish();
    if (UnitModule) {
      checkDefinitions(*UnitModule, Owners, Diags);
      checkFunctionTypes(*UnitModule, Seen, Diags);
    }
    if (Diags.hasErrors())
      return nullptr;
    if (Linked)
      llvm::Linker::linkModules(*Linked, std::move(UnitModule));
    else
      Linked = std::move(UnitModule);
  }
  if (!WholeProgram || !Owners.contains("main"))
    return Linked;
  Diags.report({}, diag::MainInC, Owners["main"]);
  return nullptr;
}

} // namespace mincc::cimport
