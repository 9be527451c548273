// Describes the compile unit, the functions and the global variables.
#include "DebugInfo.h"

#include "ModuleEmitter.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Transforms/Utils/Local.h"

namespace mincc::codegen {

using llvm::DINode;
using llvm::DISubprogram;

DebugInfo::DebugInfo(ModuleEmitter &M, const SourceManager &Sources)
    : Builder(M.Output), Types(M, Builder), M(M), Sources(Sources) {
  Unit = Builder.createCompileUnit(llvm::DISourceLanguageName(llvm::dwarf::DW_LANG_C_plus_plus),
                                   getFile({}), "mincc", M.Options.Optimize, /*Flags=*/"", /*RV=*/0,
                                   /*SplitName=*/"", llvm::DICompileUnit::FullDebug, /*DWOId=*/0,
                                   /*SplitDebugInlining=*/false, /*DebugInfoForProfiling=*/false,
                                   llvm::DICompileUnit::DebugNameTableKind::None);
  M.Output.setModuleFlag(llvm::Module::Max, "Dwarf Version", 5);
  M.Output.setModuleFlag(llvm::Module::Warning, "Debug Info Version", llvm::DEBUG_METADATA_VERSION);

  // gdb searches the static fields of a method's class only if the unit has a namespace.
  if (!M.Source.Classes.empty())
    Builder.createGlobalVariableExpression(
        Builder.createNameSpace(nullptr, "mincc", /*ExportSymbols=*/false), "null", "", nullptr, 0,
        Types.getAddress(), /*IsLocalToUnit=*/true, /*isDefined=*/true,
        Builder.createConstantValueExpression(0));

  llvm::DenseSet<Identifier> Names;
  for (const VarDecl *Global : M.Source.Globals)
    if (Global->Owner && !Names.insert(Global->Name).second)
      SharedNames.insert(Global->Name);
}

llvm::DIFile *DebugInfo::getFile(SourceLoc Loc) {
  const SourceFile *Source = Loc.isValid() ? &Sources.getFile(Loc) : &*Sources.getFiles().front();
  llvm::DIFile *&File = Files[Source];
  if (!File) {
    // If the directory cannot be found, the debugger uses its working directory.
    llvm::SmallString<128> Directory;
    std::ignore = llvm::sys::fs::current_path(Directory);
    File = Builder.createFile(Source->getPath(), Directory);
  }
  return File;
}

LineAndColumn DebugInfo::getLineAndColumn(SourceLoc Loc) const {
  return Loc.isValid() ? Sources.getFile(Loc).getLineAndColumn(Loc) : LineAndColumn{0, 0};
}

bool DebugInfo::hasDebugInfo(const FunctionDecl *Function) const {
  return M.Options.Optimize || (Function && Function->Role != FunctionRole::Synthetic &&
                                !(Function->Class && Function->Class->IsLibrary));
}

static StringRef getDebugName(const FunctionDecl *Function) {
  if (Function->Role == FunctionRole::ClassInitializer)
    return "static_initializer";
  if (Function->Role == FunctionRole::Constructor &&
      !llvm::is_contained(Function->Class->Constructors, Function))
    return "initializer";
  // The main program has no name. As `main`, it is where a debugger starts and a backtrace ends.
  return Function->Name ? Function->Name.str() : "main";
}

void DebugInfo::describe(llvm::Function *F, const FunctionDecl *Source, StringRef NameInTrace) {
  DISubprogram::DISPFlags Properties = DISubprogram::toSPFlags(
      /*IsLocalToUnit=*/false, /*IsDefinition=*/true, M.Options.Optimize);
  if (!Source || Source->Role == FunctionRole::Synthetic) {
    F->setSubprogram(Builder.createFunction(
        Unit, F->getName(), "", getFile({}), 0,
        Builder.createSubroutineType(Builder.getOrCreateTypeArray({nullptr})), 0,
        DINode::FlagArtificial, Properties));
    return;
  }
  SourceLoc Loc = getFunctionLoc(Source);
  unsigned Line = getLineAndColumn(Loc).Line;
  llvm::DIScope *Scope = Unit;
  // Without a linkage name, gdb would synthesize one with the parameter types in C++ syntax.
  std::string LinkageName = getDebugName(Source).str();
  if (Source->Class) {
    Scope = Types.getClass(Source->Class);
    // `Class::name`, mangled as a variable is, since gdb 16 shows only what it can demangle.
    LinkageName = "_ZN" + std::to_string(Scope->getName().size()) + Scope->getName().str() +
                  std::to_string(LinkageName.size()) + LinkageName + "E";
  }

  // A trace spells the name as the language does, and the debugger as C++ does.
  llvm::DINodeArray Annotations;
  if (!NameInTrace.empty())
    Annotations = Builder.getOrCreateArray(
        llvm::MDNode::get(M.Context, {llvm::MDString::get(M.Context, "trace"),
                                      llvm::MDString::get(M.Context, NameInTrace)}));
  bool IsHiddenFromTraces = M.Source.Handlers.Uncaught && NameInTrace.empty();
  DINode::DIFlags Flags = IsHiddenFromTraces ? DINode::FlagArtificial : DINode::FlagZero;
  llvm::DISubroutineType *Signature = Types.getSignature(Source);

  // As in C++, a method is declared in its class and defined outside, which gdb 16 requires.
  DISubprogram *Declaration = nullptr;
  if (Source->Class && M.Options.DescribeForDebugger)
    Declaration = Builder.createMethod(Scope, getDebugName(Source), LinkageName, getFile(Loc), Line,
                                       Signature, /*VTableIndex=*/0, /*ThisAdjustment=*/0,
                                       /*VTableHolder=*/nullptr, Flags | DINode::FlagPublic);
  F->setSubprogram(Builder.createFunction(Scope, getDebugName(Source), LinkageName, getFile(Loc),
                                          Line, Signature, Line, Flags, Properties,
                                          /*TParams=*/nullptr, Declaration,
                                          /*ThrownTypes=*/nullptr, Annotations));
}

void DebugInfo::describe(llvm::GlobalVariable *Global, const VarDecl *Source) {
  if (!Source->Name || (Source->Owner && sharesName(Source)) ||
      (Source->Class && Source->Class->IsLibrary))
    return;
  SourceLoc Loc = Source->Range.Begin;
  Global->addDebugInfo(Builder.createGlobalVariableExpression(
      Unit, Source->Name.str(), "", getFile(Loc), getLineAndColumn(Loc).Line,
      Types.getStored(Source->Type), /*IsLocalToUnit=*/false, /*isDefined=*/true, /*Expr=*/nullptr,
      Source->Class ? Types.getStaticMember(Source) : nullptr));
}

void DebugInfo::relocateMovedSlot(llvm::AllocaInst *Slot) {
  if (M.Options.Optimize || M.Options.Locals)
    return;
  auto *Address =
      new llvm::AllocaInst(M.PointerType, 0, "address.debug",
                           Slot->getFunction()->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  llvm::replaceDbgDeclare(Slot, Address, Builder, llvm::DIExpression::DerefBefore, 0);
  llvm::IRBuilder<>(Slot->getNextNode()).CreateStore(Slot, Address);
}

void DebugInfo::finish() {
  Types.finish();
  Builder.finalize();
}

} // namespace mincc::codegen
