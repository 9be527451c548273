// Passes the translated functions to LLVM's ELF writer, with the tables that the runtime reads:
// call frame information, landing pads, stack maps and the trace table.
#include "Baseline.h"

#include "../Linkage.h"
#include "../TraceTable.h"
#include "Translator.h"
#include "mincc/Optimizer/Optimizer.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace mincc::backend {
namespace baseline {
namespace {

class ObjectWriter {
public:
  explicit ObjectWriter(MCObjectStreamer &Out)
      : Out(Out), Context(Out.getContext()), Sections(*Context.getObjectFileInfo()) {}

  void writeFunction(Function &F, const Translator &Translated) {
    const Assembler &Code = Translated.getCode();
    MCSymbol *LandingPads = F.hasPersonalityFn() ? writeLandingPads(Translated) : nullptr;
    MCSymbol *Start = Context.getOrCreateSymbol(externalizeSymbol(F));
    Out.switchSection(Sections.getTextSection());
    Out.emitSymbolAttribute(Start, MCSA_Global);
    Out.emitSymbolAttribute(Start, MCSA_ELF_TypeFunction);
    if (F.hasHiddenVisibility())
      Out.emitSymbolAttribute(Start, MCSA_Hidden);
    Out.emitELFSize(Start, MCConstantExpr::create(Code.getBytes().size(), Context));
    Out.emitLabel(Start);

    Out.emitCFIStartProc(/*IsSimple=*/false);
    if (LandingPads)
      Out.emitCFILsda(LandingPads, dwarf::DW_EH_PE_udata4);
    writeCode(Code);
    Out.emitCFIEndProc();

    for (const Translator::CallSite &Call : Translated.getCalls())
      if (Call.Location)
        TracedCalls.push_back({Call.Location, getAddress(Start, Code.getOffset(Call.Return))});
    addStackMaps(Start, Translated);
  }

  void finish() {
    if (!TracedCalls.empty())
      writeTraceTable(Out, TracedCalls);
    StackMaps.write();
    Out.finish();
  }

private:
  const MCExpr *getAddress(const MCSymbol *Symbol, int64_t Offset) {
    return MCBinaryExpr::createAdd(MCSymbolRefExpr::create(Symbol, Context),
                                   MCConstantExpr::create(Offset, Context), Context);
  }

  void addStackMaps(const MCSymbol *Start, const Translator &Translated) {
    for (CodeSection Section : {CodeSection::Main, CodeSection::Cold})
      for (const Translator::CallSite &Call : Translated.getCalls())
        if (Call.Live && Call.Return.Section == Section)
          StackMaps.addCall(getAddress(Start, Translated.getCode().getOffset(Call.Return)),
                            *Call.Live);
    StackMaps.endFunction();
  }

  void writeCode(const Assembler &Code) {
    uint32_t Written = 0;
    auto WriteUpTo = [&](uint32_t End) {
      Out.emitBytes(Code.getBytes().slice(std::exchange(Written, End), End));
    };
    constexpr int64_t DwarfRBP = 6;
    WriteUpTo(Assembler::FramePointerSetOffset);
    Out.emitCFIDefCfa(DwarfRBP, Frame::LinkageAreaSize);
    Out.emitCFIOffset(DwarfRBP, -Frame::LinkageAreaSize);

    for (const Assembler::Relocation &R : Code.getRelocations()) {
      WriteUpTo(Code.getOffset(R.Field));
      const MCExpr *Target = getAddress(Context.getOrCreateSymbol(R.Symbol), R.Addend);
      Out.visitUsedExpr(*Target); // Adds the symbol to the symbol table.
      Out.ensureHeadroom(sizeof(uint32_t));
      Out.addFixup(Target, FirstLiteralRelocationKind + R.Type);
      WriteUpTo(Written + sizeof(uint32_t));
    }
    WriteUpTo(Code.getBytes().size());
  }

  /// A call-site table in the format of the Itanium C++ ABI, with no types and no actions.
  MCSymbol *writeLandingPads(const Translator &Translated) {
    const Assembler &Code = Translated.getCode();
    SmallString<64> Rows;
    raw_svector_ostream RowStream(Rows);
    for (const Translator::CallSite &Call : Translated.getCalls())
      if (Call.LandingPad) // A row covers the last byte of its call.
        for (uint32_t Field :
             {Code.getOffset(Call.Return) - 1, 1U, Code.getOffset(*Call.LandingPad), 0U})
          encodeULEB128(Field, RowStream);

    MCSymbol *Table = Context.createTempSymbol();
    Out.switchSection(Sections.getLSDASection());
    Out.emitLabel(Table);
    for (uint8_t Encoding : {dwarf::DW_EH_PE_omit, dwarf::DW_EH_PE_omit, dwarf::DW_EH_PE_uleb128})
      Out.emitInt8(Encoding);
    Out.emitULEB128IntValue(Rows.size());
    Out.emitBytes(Rows);
    return Table;
  }

  MCObjectStreamer &Out;
  MCContext &Context;
  const MCObjectFileInfo &Sections;
  std::vector<TracedCall> TracedCalls;
  StackMapTable StackMaps{Out, Frame::SlotSize};
};

/// Names the function in a crash report, as LLVM's pass managers do.
struct PrettyStackTraceFunction final : PrettyStackTraceEntry {
  explicit PrettyStackTraceFunction(const Function &F) : F(F) {}
  void print(raw_ostream &Out) const override {
    Out << "Translating function \"" << F.getName() << "\"\n";
  }
  const Function &F;
};

} // namespace
} // namespace baseline

struct BaselineCompiler::Output {
  explicit Output(TargetMachine &Machine)
      : Context(Machine.getTargetTriple(), Machine.getMCAsmInfo(), Machine.getMCRegisterInfo(),
                Machine.getMCSubtargetInfo(), /*Mgr=*/nullptr, &Machine.Options.MCOptions),
        Sections(Machine.getTarget().createMCObjectFileInfo(Context, /*PIC=*/false)) {
    Context.setObjectFileInfo(Sections.get());
    Streamer =
        cantFail(Machine.createMCStreamer(Stream, nullptr, CodeGenFileType::ObjectFile, Context));
    Streamer->initSections(/*NoExecStack=*/true, *Machine.getMCSubtargetInfo());
    Writer.emplace(static_cast<MCObjectStreamer &>(*Streamer));
  }

  MCContext Context;
  std::unique_ptr<MCObjectFileInfo> Sections;
  Bytes Object;
  raw_svector_ostream Stream{Object};
  std::unique_ptr<MCStreamer> Streamer;
  std::optional<baseline::ObjectWriter> Writer;
};

BaselineCompiler::BaselineCompiler(TargetMachine &Machine)
    : File(std::make_unique<Output>(Machine)) {}

BaselineCompiler::~BaselineCompiler() = default;

void BaselineCompiler::add(Function &F) {
  baseline::PrettyStackTraceFunction CrashContext(F);
  optimizer::lowerForBaseline(F);
  baseline::Translator Translated(F);
  if (Translated.translate()) {
    File->Writer->writeFunction(F, Translated);
    F.deleteBody();
  }
}

Bytes BaselineCompiler::finish() {
  File->Writer->finish();
  return std::move(File->Object);
}

} // namespace mincc::backend
