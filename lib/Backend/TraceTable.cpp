// Writes the table that maps each return address to its method and line, through any inlining.
// It uses LLVM's GCStrategy interface, which labels every call of a function that has a `gc`
// attribute, and passes the labels and their debug locations to a GCMetadataPrinter.
#include "TraceTable.h"

#include "mincc/IRSupport/Attributes.h"
#include "mincc/Runtime/ABI.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/GCMetadata.h"
#include "llvm/CodeGen/GCMetadataPrinter.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/Path.h"

namespace mincc::backend {
namespace {

using namespace llvm;

constexpr const char *StrategyName = "mincc-trace";

struct TraceStrategy : GCStrategy {
  TraceStrategy() {
    NeededSafePoints = true;
    UsesMetadata = true;
  }
};

/// Skips the functions that the compiler synthesized.
const DILocation *getVisibleCall(const DILocation *Call) {
  while (Call && Call->getScope()->getSubprogram()->isArtificial())
    Call = Call->getInlinedAt();
  return Call;
}

/// Returns the name and the file that a stack trace shows for a call in \p Function, each ending in
/// a NUL. CodeGen annotates the subprogram if that name differs from the debugger's.
std::string getNamesInTrace(const DISubprogram *Function) {
  StringRef Name = Function->getName();
  if (const auto *Annotations = cast_if_present<MDNode>(Function->getRawAnnotations()))
    Name = cast<MDString>(cast<MDNode>(Annotations->getOperand(0))->getOperand(1))->getString();
  return Name.str() + '\0' + sys::path::filename(Function->getFilename()).str() + '\0';
}

class TraceTableWriter {
public:
  explicit TraceTableWriter(MCStreamer &Out) : Out(Out) {}

  /// Writes an abi::TraceEntry, after those of the calls that it is inlined at.
  unsigned writeEntry(const DILocation *Call, const MCExpr *ReturnAddress) {
    const DILocation *Outer = getVisibleCall(Call->getInlinedAt());
    if (Outer && !InlinedCalls.contains(Outer)) {
      unsigned Index = writeEntry(Outer, nullptr);
      InlinedCalls[Outer] = Index;
    }
    MCSymbol *&Name = Names[Call->getScope()->getSubprogram()];
    if (!Name)
      Name = Out.getContext().createTempSymbol();
    if (ReturnAddress)
      Out.emitValue(ReturnAddress, sizeof(uint32_t));
    else
      Out.emitInt32(0);
    Out.emitSymbolValue(Name, sizeof(uint32_t));
    Out.emitInt32(Call->getLine());
    Out.emitInt32(Outer ? EntryCount - InlinedCalls.at(Outer) : 0);
    return EntryCount++;
  }

  void writeNames() {
    for (auto [Method, Label] : Names) {
      Out.emitLabel(Label);
      Out.emitBytes(getNamesInTrace(Method));
    }
  }

private:
  MCStreamer &Out;
  unsigned EntryCount = 0;
  DenseMap<const DILocation *, unsigned> InlinedCalls;
  MapVector<const DISubprogram *, MCSymbol *> Names;
};

struct TracePrinter : GCMetadataPrinter {
  void finishAssembly(Module &, GCModuleInfo &Info, AsmPrinter &Printer) override {
    std::vector<TracedCall> Calls;
    for (const auto &Function : make_range(Info.funcinfo_begin(), Info.funcinfo_end()))
      for (const GCPoint &Point : *Function)
        Calls.push_back(
            {Point.Loc.get(), MCSymbolRefExpr::create(Point.Label, Printer.OutContext)});
    writeTraceTable(*Printer.OutStreamer, Calls);
  }
};

const GCRegistry::Add<TraceStrategy> Strategy(StrategyName, "labels each call");
const GCMetadataPrinterRegistry::Add<TracePrinter> Printer(StrategyName, "writes the trace table");

} // namespace

void writeTraceTable(MCStreamer &Out, ArrayRef<TracedCall> Calls) {
  MCContext &Context = Out.getContext();
  TraceTableWriter Writer(Out);
  Out.switchSection(Context.getELFSection(abi::TraceSection, ELF::SHT_PROGBITS,
                                          ELF::SHF_ALLOC | ELF::SHF_GNU_RETAIN));
  Out.emitValueToAlignment(Align(alignof(abi::TraceEntry)));
  for (const TracedCall &Call : Calls)
    if (const DILocation *Visible = getVisibleCall(Call.Location))
      Writer.writeEntry(Visible, Call.ReturnAddress);
  Out.switchSection(Context.getELFSection(".rodata", ELF::SHT_PROGBITS, ELF::SHF_ALLOC));
  Writer.writeNames();
}

void requestTraceTable(llvm::Module &M) {
  for (llvm::Function &F : M)
    if (!F.isDeclaration() && F.hasFnAttribute(TracedAttribute))
      F.setGC(StrategyName);
}

} // namespace mincc::backend
