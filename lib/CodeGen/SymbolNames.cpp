// Qualifies a name by its class or routine. LLVM adds a number to any that still clash.
#include "SymbolNames.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/RuntimeLibcalls.h"

namespace mincc::codegen {

/// Returns true if LLVM transforms calls of a function named \p Name, or generates such calls.
static bool isLibraryFunction(StringRef Name) {
  if (Name.contains('.'))
    return false;
  static const llvm::TargetLibraryInfoImpl Library{llvm::Triple()};
  llvm::LibFunc Unused{};
  return Library.getLibFunc(Name, Unused) ||
         !llvm::RTLIB::RuntimeLibcallsInfo::lookupLibcallImplName(Name).empty();
}

/// Returns true if \p Name is special to LLVM or the linker even if the module does not declare it.
static bool isReserved(StringRef Name) {
  return Name.starts_with("_") || Name.starts_with("mincc_") || Name == "main" ||
         Name.split('.').first == "llvm" || isLibraryFunction(Name);
}

static std::string getQualifiedName(const Decl *Declaration) {
  const auto *Function = dyn_cast<FunctionDecl>(Declaration);
  std::string Name = Declaration->Name.str().str();
  if (Function && Function->Role == FunctionRole::Constructor)
    Name = "init";
  else if (Function && Function->Role == FunctionRole::ClassInitializer)
    Name = "static";
  else if (Name.empty())
    Name = "program";
  if (Declaration->Class)
    return (getSymbolName(Declaration->Class) + "." + Name).str();
  if (Function && Function->Parent)
    return (Function->Parent->Name.str() + "." + Name).str();
  return Name;
}

std::string getSymbolName(const Decl *Declaration) {
  std::string Name = getQualifiedName(Declaration);
  return isReserved(Name) ? "user." + Name : Name;
}

} // namespace mincc::codegen
