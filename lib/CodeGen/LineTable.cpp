// Numbers source lines, and describes functions for stack traces.
#include "LineTable.h"

#include "DebugInfo.h"
#include "RuntimeFunctions.h"
#include "SymbolNames.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"

namespace mincc::codegen {

LineTable::LineTable(llvm::Module &Output, const SourceManager &Sources,
                     const FunctionDecl *ReportUncaught, DebugInfo *ForDebugger)
    : Sources(Sources), ReportUncaught(ReportUncaught), ForDebugger(ForDebugger) {
  if (!ReportUncaught)
    return;
  // LLVM carries the locations of such a unit through inlining, but writes no DWARF for it.
  Debug.emplace(Output);
  NoFile = Debug->createFile(Output.getSourceFileName(), "");
  Debug->createCompileUnit(llvm::DISourceLanguageName(llvm::dwarf::DW_LANG_C), NoFile, "mincc",
                           /*isOptimized=*/false, /*Flags=*/"", /*RV=*/0, /*SplitName=*/"",
                           llvm::DICompileUnit::NoDebug);
  Output.setModuleFlag(llvm::Module::Warning, "Debug Info Version", llvm::DEBUG_METADATA_VERSION);
}

unsigned LineTable::getLine(SourceLoc Loc) const {
  return Loc.isValid() ? Sources.getFile(Loc).getLineAndColumn(Loc).Line : 0;
}

abi::GlobalLineNumber LineTable::getGlobalLineNumber(SourceLoc Loc) {
  if (!Loc.isValid())
    return 0;
  const SourceFile *File = &Sources.getFile(Loc);
  auto *Entry = LastLines.find(File);
  if (Entry == LastLines.end()) {
    abi::GlobalLineNumber Before = LastLines.empty() ? 0 : LastLines.back().second;
    Entry = LastLines.insert({File, Before + getLine(File->getEnd())}).first;
  }
  return (Entry == LastLines.begin() ? 0 : Entry[-1].second) + getLine(Loc);
}

void LineTable::attachSubprogram(llvm::Function *F, const FunctionDecl *Source, StringRef Name,
                                 SourceLoc Loc) {
  // The runtime finds each frame's caller in the unwind table.
  if (Debug) {
    F->setUWTableKind(llvm::UWTableKind::Sync);
    F->addFnAttr(TracedAttribute);
  }
  if (ForDebugger && ForDebugger->hasDebugInfo(Source))
    return ForDebugger->describe(F, Source, Name);
  if (!Debug)
    return;
  llvm::DIFile *File = NoFile;
  if (!Name.empty())
    File = Debug->createFile(llvm::sys::path::filename(Sources.getFile(Loc).getPath()), "");
  llvm::DISubroutineType *Type = Debug->createSubroutineType(Debug->getOrCreateTypeArray({}));
  F->setSubprogram(
      Debug->createFunction(File, Name, "", File, 0, Type, 0,
                            Name.empty() ? llvm::DINode::FlagArtificial : llvm::DINode::FlagZero,
                            llvm::DISubprogram::SPFlagDefinition));
}

/// The class `Outer$$Lambda$main$0` maps to `Outer.lambda$main$0`. Returns an empty string for a
/// class that is only numbered, as in `Outer$$Lambda$1`.
static std::string getLambdaNameInTrace(const ClassDecl *Class) {
  auto [Enclosing, Suffix] = Class->BinaryName.rsplit("$$Lambda$");
  return Suffix.contains('$') ? (Enclosing + ".lambda$" + Suffix).str() : "";
}

/// Returns an empty string for a function that has no frame in a stack trace.
static std::string getNameInTrace(const FunctionDecl *Function) {
  std::string Qualifier = Function->Class ? getSymbolName(Function->Class).str() + "." : "";
  switch (Function->Role) {
  case FunctionRole::Constructor:
    return Qualifier + "<init>";
  case FunctionRole::ClassInitializer:
    return Qualifier + "<clinit>";
  case FunctionRole::Lambda:
    return getLambdaNameInTrace(Function->Class);
  case FunctionRole::Function:
    return Qualifier + Function->Name.str().str();
  case FunctionRole::Synthetic:
    return "";
  }
  llvm_unreachable("unknown role");
}

/// A stack trace starts where the exception is created, so it omits the constructors of exceptions,
/// the methods of their root class, and the library package that has the FailureHandlers.
bool LineTable::isOmittedFromTraces(const FunctionDecl *Function) const {
  const ClassDecl *Class = Function->Class;
  const ClassDecl *Root = cast<ClassType>(ReportUncaught->Parameters[0]->Type)->Class;
  return Class &&
         (Class == Root || (Class->IsLibrary && Class->Package == ReportUncaught->Class->Package) ||
          (Function->Role == FunctionRole::Constructor && Class->derivesFrom(Root)));
}

void LineTable::describe(llvm::Function *F, const FunctionDecl *Source) {
  SourceLoc Loc = getFunctionLoc(Source);
  if (!Debug || !Loc.isValid() || isOmittedFromTraces(Source))
    return attachSubprogram(F, Source, "", {});
  attachSubprogram(F, Source, getNameInTrace(Source), Loc);
}

void LineTable::describeAsHidden(llvm::Function *F) { attachSubprogram(F, nullptr, "", {}); }

llvm::DebugLoc LineTable::getDebugLoc(const llvm::Function *F, SourceLoc Loc) const {
  if (!Debug && !(ForDebugger && F->getSubprogram()))
    return {};
  return llvm::DILocation::get(F->getContext(), getLine(Loc), 0, F->getSubprogram());
}

void LineTable::finish() {
  if (Debug)
    Debug->finalize();
  if (ForDebugger)
    ForDebugger->finish();
}

} // namespace mincc::codegen
