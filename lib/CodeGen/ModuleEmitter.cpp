// Drives code generation: declarations, function bodies, vtables, stack checks and then `main`.
#include "ModuleEmitter.h"

#include "Checks.h"
#include "FunctionEmitter.h"
#include "Startup.h"
#include "mincc/IRSupport/NativeEffects.h"

namespace mincc {
namespace codegen {

using llvm::Attribute;

static llvm::AttrBuilder getFunctionAttributes(llvm::LLVMContext &Context, const Program &Source,
                                               const CodeGenOptions &Options) {
  llvm::AttrBuilder Attributes(Context);
  // Unbounded recursion must overflow the stack, not become an infinite loop.
  Attributes.addAttribute("disable-tail-calls", "true");
  if (!Source.Catches)
    Attributes.addAttribute(Attribute::NoUnwind);
  if (!Options.Optimize)
    Attributes.addAttribute("frame-pointer", "all");
  // A loop that copies references must stay a loop of stores, which get write barriers later.
  Attributes.addAttribute("no-builtin-memcpy").addAttribute("no-builtin-memmove");
  return Attributes;
}

static NativeAllocation classifyNativeAllocation(StringRef Symbol) {
  NativeEffects Effects = getNativeEffects(Symbol);
  if (Effects == NativeEffects::AllocatesArrayOfSameType)
    return NativeAllocation::SameType;
  return Effects == NativeEffects::Unknown ? NativeAllocation::Any : NativeAllocation::None;
}

ModuleEmitter::ModuleEmitter(const Program &Source, ASTContext &AST, const SourceManager &Sources,
                             const CodeGenOptions &Options, llvm::Module &Output)
    : Source(Source), AST(AST), Options(Options), Output(Output), Context(Output.getContext()),
      PointerType(llvm::PointerType::getUnqual(Context)),
      SizeType(Output.getDataLayout().getIntPtrType(Context)),
      Null(llvm::ConstantPointerNull::get(PointerType)),
      UnlikelyWeights(llvm::MDBuilder(Context).createUnlikelyBranchWeights()),
      FunctionAttributes(getFunctionAttributes(Context, Source, Options)),
      Layout(SizeType->getBitWidth() == 64 ? TargetLayout::forX64() : TargetLayout::forIA32()),
      Debug(Options.DescribeForDebugger ? std::make_unique<DebugInfo>(*this, Sources) : nullptr),
      Lines(Output, Sources, Source.Handlers.Uncaught, Debug.get()),
      ArrayAllocations(Source, AST, classifyNativeAllocation) {}

const FrameRecord *ModuleEmitter::findFrameRecord(const FunctionDecl *Function) const {
  auto It = FrameRecords.find(Function);
  return It == FrameRecords.end() ? nullptr : &It->second;
}

void ModuleEmitter::emitFunctions() {
  // Streaming needs more stack checks, so it is used only for the user code of a large program.
  constexpr int MinFunctionsToStream = 400;
  auto IsUserCode = [](const FunctionDecl *F) { return !F->Class || !F->Class->IsLibrary; };
  bool IsStreaming = Options.OnFunctionEmitted &&
                     llvm::count_if(Source.Functions, IsUserCode) >= MinFunctionsToStream;
  // Declaring the allocator sets UsesHeapFlag. A store needs its barrier even if the first
  // allocation is in a later function.
  if (IsStreaming && AST.hasReferenceTypes())
    Runtime.get(RuntimeFunction::NewObject);
  for (const FunctionDecl *Function : Source.Functions) {
    FunctionEmitter(*this, Function).emitBody();
    if (IsStreaming && IsUserCode(Function)) {
      Stack.insertCheckEarly(*this, *Globals.getFunction(Function));
      Options.OnFunctionEmitted(*Globals.getFunction(Function));
    }
  }
}

void ModuleEmitter::emitProgram() {
  if (Source.hasThreads())
    Output.setModuleFlag(llvm::Module::Warning, UsesThreadsFlag, 1);
  for (const FunctionDecl *Function : Source.Functions) {
    Globals.getFunction(Function); // This keeps the module in the program's order.
    if (Function->Parent && !FrameRecords.contains(Function->Parent))
      FrameRecords[Function->Parent] = createFrameRecord(*this, Function->Parent);
  }
  markFailureHandlers(*this);
  emitFunctions();
  VTables.finish();
  Stack.insertChecks(*this);
  Globals.emitLiteralTable();
  emitMain(*this);
  Lines.finish();
}

} // namespace codegen

void generateIR(const Program &Source, ASTContext &Context, const SourceManager &Sources,
                const CodeGenOptions &Options, llvm::Module &Output) {
  codegen::ModuleEmitter(Source, Context, Sources, Options, Output).emitProgram();
}

} // namespace mincc
