// Lists the IR and the assembly of the user's functions, each instruction with its source token.
// Debug locations carry that association through the optimiser and the code generator.
#include "Lowering.h"
#include "Views.h"

#include "llvm/IR/AssemblyAnnotationWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormattedStream.h"

#include <set>

namespace mincc::inspect {

using llvm::DILocation;

namespace {

/// Maps debug locations to source locations in the user's files.
class DebugLocResolver {
public:
  explicit DebugLocResolver(const CheckedProgram &Program) {
    for (const SourceFile *File : Program.Files)
      Files[File->getPath()] = File;
  }

  /// Code inlined from the library is attributed to the user's call site.
  SourceLoc find(const llvm::Instruction &I) const {
    for (const DILocation *At = I.getDebugLoc(); At; At = At->getInlinedAt()) {
      const SourceFile *File = Files.lookup(At->getFilename());
      if (File && At->getLine() && At->getColumn())
        return File->getLoc(File->getLine(At->getLine()).begin()) + (At->getColumn() - 1);
    }
    return {};
  }

private:
  llvm::StringMap<const SourceFile *> Files;
};

/// Records the output line of each instruction.
struct LineRecorder : llvm::AssemblyAnnotationWriter {
  llvm::DenseMap<const llvm::Instruction *, SourceLoc> ByInstruction;
  llvm::DenseMap<size_t, SourceLoc> ByLine;

  void emitInstructionAnnot(const llvm::Instruction *I, llvm::formatted_raw_ostream &Out) override {
    if (SourceLoc Loc = ByInstruction.lookup(I); Loc.isValid())
      ByLine[Out.getLine()] = Loc;
  }
};

} // namespace

static SourceRange getFirstByte(SourceLoc Loc) { return {Loc, Loc.isValid() ? Loc + 1 : Loc}; }

static backend::Target withOptLevel(backend::Target Target, backend::OptLevel Level) {
  Target.Level = Level;
  return Target;
}

/// Erases the rows from \p First on, unless one of them comes from the user's source.
static void dropUnlessUserCode(Listing &Out, size_t First, const CheckedProgram &Program) {
  if (!Program.ShowsLibrary && llvm::none_of(llvm::drop_begin(Out.Rows, First),
                                             [](const Row &R) { return R.Range.isValid(); }))
    Out.Rows.resize(First);
}

//===--- IR ---===//

/// Returns the global or type name at the start of \p Text: `@name`, `%name` or `@"a name"`.
static StringRef takeSymbol(StringRef Text) {
  if (Text.substr(1).starts_with("\""))
    return Text.take_front(Text.find('"', 2) + 1);
  return Text.take_front(Text.find_first_of(" ,()[]{}<>", 1));
}

/// Adds to \p Referenced the line numbers of the types, globals and declarations that \p Text
/// references, transitively.
static void findReferences(StringRef Text, const llvm::StringMap<size_t> &Defined,
                           ArrayRef<StringRef> Lines, std::set<size_t> &Referenced) {
  for (size_t At = Text.find_first_of("@%"); At != StringRef::npos;
       At = Text.find_first_of("@%", At + 1))
    if (auto Found = Defined.find(takeSymbol(Text.drop_front(At))); Found != Defined.end())
      if (Referenced.insert(Found->second).second)
        findReferences(Lines[Found->second], Defined, Lines, Referenced);
}

/// Removes an instruction's metadata attachments, and a label's list of predecessors.
static std::string trimIR(StringRef Line) {
  if (Line.starts_with(" "))
    return Line.substr(0, Line.find(", !")).str();
  return (Line.contains("; preds = ") ? Line.split(';').first.rtrim() : Line).str();
}

Listing listIR(const CheckedProgram &Program, backend::OptLevel Level) {
  Lowering Lowered(Program, withOptLevel(Program.Target, Level));
  (void)Lowered.Back.emitIR(Lowered.IR); // This runs the last passes.
  DebugLocResolver Sources(Program);
  LineRecorder Recorder;
  for (const llvm::Function &F : Lowered.IR)
    for (const llvm::Instruction &I : llvm::instructions(F))
      Recorder.ByInstruction[&I] = Sources.find(I);
  llvm::StripDebugInfo(Lowered.IR);
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  Lowered.IR.print(Stream, &Recorder);

  SmallVector<StringRef, 0> Lines;
  StringRef(Text).split(Lines, '\n');
  Listing Functions;
  llvm::StringMap<size_t> Defined;
  std::optional<size_t> Start;
  for (auto [Number, Line] : llvm::enumerate(Lines)) {
    if (Line.starts_with("define "))
      Start = Functions.Rows.size();
    if (!Start && (Line.starts_with("%") || Line.starts_with("@") || Line.starts_with("declare ")))
      Defined[takeSymbol(Line.drop_front(Line.starts_with("%") ? 0 : Line.find('@')))] = Number;
    if (Start && !Line.empty())
      Functions.addRow(0, getFirstByte(Recorder.ByLine.lookup(Number))).add(trimIR(Line));
    if (Start && Line == "}") {
      Functions.addRow(0);
      dropUnlessUserCode(Functions, *std::exchange(Start, std::nullopt), Program);
    }
  }

  std::set<size_t> Referenced;
  for (const Row &Line : Functions.Rows)
    if (!Line.Spans.empty())
      findReferences(Line.Spans.front().Text, Defined, Lines, Referenced);
  for (size_t Number : Referenced)
    Functions.addRow(0).add(Lines[Number].str());
  return Functions;
}

//===--- Assembly ---===//

/// Sets the line of each debug location to its source offset, which can then be read from the
/// assembly's `.loc` directives.
static void encodePositions(llvm::Module &IR, const DebugLocResolver &Sources) {
  llvm::stripNonLineTableDebugInfo(IR);
  for (llvm::Function &F : IR)
    for (llvm::Instruction &I : llvm::instructions(F))
      if (I.getDebugLoc())
        I.setDebugLoc(
            DILocation::get(F.getContext(), Sources.find(I).Offset, 1, F.getSubprogram()));
}

/// Returns true if \p Line is blank, a comment, a directive or a label for debug or unwind tables.
static bool isMetadataLine(StringRef Line) {
  StringRef Text = Line.ltrim();
  if (Text.starts_with(".L"))
    return Text.starts_with(".Ltmp") || Text.starts_with(".Lfunc") ||
           Text.starts_with(".Lexception");
  return Text.empty() || Text.starts_with("#") || (Text.starts_with(".") && Text != Line);
}

static std::string trimAssembly(StringRef Line) {
  StringRef Code = Line.split(" # ").first.rtrim();
  if (!Code.consume_front("\t"))
    return Code.str();
  auto [Operation, Operands] = Code.split('\t');
  return StringRef(llvm::formatv("  {0,-7} {1}", Operation, Operands).str()).rtrim().str();
}

Listing listAssembly(const CheckedProgram &Program, backend::OptLevel Level) {
  Lowering Lowered(Program, withOptLevel(Program.Target, Level));
  encodePositions(Lowered.IR, DebugLocResolver(Program));
  backend::Bytes Text = Lowered.Back.emitAssembly(Lowered.IR);

  Listing Out;
  std::optional<size_t> Start;
  SourceLoc Current;
  for (StringRef Line : llvm::split(Text, '\n')) {
    if (Line.contains("# -- Begin function ")) {
      Start = Out.Rows.size();
      Current = {};
    } else if (Start && Line.starts_with(".Lfunc_end")) {
      Out.addRow(0);
      dropUnlessUserCode(Out, *std::exchange(Start, std::nullopt), Program);
    } else if (Line.consume_front("\t.loc\t")) {
      // A file, a line and a column. The function's own line has no column, and is not an offset.
      auto [Offset, Rest] = Line.split(' ').second.split(' ');
      if (!Rest.starts_with("1") || Offset.getAsInteger(10, Current.Offset))
        Current = {};
    } else if (Start && !isMetadataLine(Line)) {
      Out.addRow(0, getFirstByte(Line.starts_with("\t") ? Current : SourceLoc()))
          .add(trimAssembly(Line));
    }
  }
  return Out;
}

} // namespace mincc::inspect
