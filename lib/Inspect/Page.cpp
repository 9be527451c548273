// Writes the explorer: a fixed HTML page, and the views as JSON for its script. Positions are
// SourceLoc offsets. Page/explorer.js describes the format of the data.
#include "Memory.h"
#include "Views.h"
#include "mincc/Syntax/Unicode.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/JSON.h"

namespace mincc::inspect {
namespace {

using backend::Architecture;
using backend::OptLevel;
using syntax::sanitizeUTF8;

constexpr llvm::StringLiteral Template =
#include "Page.inc"
    ;

class PageWriter {
public:
  PageWriter(const CheckedProgram &Program, llvm::raw_ostream &Out)
      : Program(Program), Locations(Program), Out(Out) {}

  void write(ArrayRef<Diagnostic> Diagnostics) {
    writeLine([&] {
      Json->attribute("language", Program.Lang.Title);
      Json->attribute("level", std::to_underlying(getOptimisedLevel()));
      Json->attribute("target", getName(Program.Target.Arch));
      writeEach("files", Program.Files, [&](const SourceFile *File) { writeFile(*File); });
      writeEach("declarations", Declarations, [&](const auto &D) { writeDeclaration(D.first); });
      writeEach("diagnostics", Diagnostics, [&](const Diagnostic &Diag) { writeDiagnostic(Diag); });
    });
    writeListing("tokens", listTokens(Program));
    writeListing("syntax", listSyntaxTree(Program));
    writeListing("tree", listTypedTree(Program));
    writeListing("scopes", listSymbols(Program));
    if (Program.WholeProgram)
      writeCodeAndMemory();
  }

private:
  OptLevel getOptimisedLevel() const {
    return Program.Target.Level == OptLevel::O0 ? OptLevel::O2 : Program.Target.Level;
  }

  /// Writes one JSON object on its own line, so that the page can parse each view lazily.
  void writeLine(llvm::function_ref<void()> Attributes) {
    Json.emplace(Out).object(Attributes);
    Out << '\n';
  }
  template <typename Range, typename Writer>
  void writeEach(StringRef Key, const Range &Items, Writer Write) {
    Json->attributeArray(Key, [&] { llvm::for_each(Items, Write); });
  }
  template <typename... Values>
  void writeValues(const Values &...Arguments) {
    (Json->value(Arguments), ...);
  }
  void writeRange(SourceRange Range) {
    if (!Locations.isInUserFile(Range.Begin))
      Range = {};
    Json->attribute("begin", Range.Begin.Offset);
    Json->attribute("end", Range.End.Offset);
  }

  void writeToken(const syntax::Token &Token) {
    Json->array([&] {
      writeValues(Token.Range.Begin.Offset, Token.Range.End.Offset,
                  std::to_underlying(getStyle(Token.Kind)));
      const SymbolIndex::Occurrence *Name = Program.Names.findOccurrence(Token.Range.Begin);
      if (!Name || Name->Range.Begin != Token.Range.Begin)
        return;
      Json->value(Declarations.try_emplace(Name->Declaration, Declarations.size()).first->second);
      if (const auto *Variable = dyn_cast<VarDecl>(Name->Declaration))
        if (std::optional<unsigned> Links = countStaticLinks(Name->From, Variable))
          Json->value(*Links);
    });
  }

  void writeFile(const SourceFile &File) {
    Arena Texts;
    DiagnosticEngine Ignored;
    Json->object([&] {
      Json->attribute("path", sanitizeUTF8(File.getPath()));
      Json->attribute("start", File.getStart().Offset);
      // Base64, because offsets count bytes and a comment may contain invalid UTF-8.
      Json->attribute("base64", llvm::encodeBase64(File.getText()));
      writeEach("tokens",
                Program.Lang.Tokenize(
                    File, {Program.Parsing.Sources, Program.Parsing.Names, Texts, Ignored}),
                [&](const syntax::Token &Token) { writeToken(Token); });
    });
  }

  void writeDeclaration(const Decl *D) {
    Json->object([&] {
      writeRange(D->Range);
      Json->attribute("name", sanitizeUTF8(getFullName(D)));
      Json->attribute("kind", describeKind(D, Program.Env));
      Json->attribute("type", sanitizeUTF8(describeType(D, Program.Env)));
      Json->attribute("isType", isa<TypeAliasDecl, ClassDecl>(D));
      Json->attribute("isRoutine", isa<FunctionDecl>(D));
      Json->attribute("declaredAt", Locations.describeLocation(D, "declared at ").Text);
      const SymbolIndex::Entry *Entry = Program.Names.findEntry(D);
      if (!Entry)
        return;
      Json->attribute("level", Entry->DeclaringScope->Level);
      if (Entry->Shadowed)
        Json->attribute(
            "hides",
            sanitizeUTF8(getFullName(Entry->Shadowed) + " " +
                         Locations.describeLocation(Entry->Shadowed, "declared at ").Text));
    });
  }

  void writeDiagnostic(const Diagnostic &Diag) {
    Json->object([&] {
      writeRange(Diag.Range);
      Json->attribute("severity", std::to_underlying(Diag.Kind->Level));
      Json->attribute("message", sanitizeUTF8(Diag.getMessage()));
      writeEach("notes", Diag.Notes, [&](const Diagnostic &Note) { writeDiagnostic(Note); });
    });
  }

  void writeSpan(const Span &TextSpan) {
    if (TextSpan.TextStyle == Style::Plain)
      return Json->value(sanitizeUTF8(TextSpan.Text));
    Json->array([&] {
      writeValues(sanitizeUTF8(TextSpan.Text), std::to_underlying(TextSpan.TextStyle));
      if (TextSpan.Link.isValid())
        Json->value(TextSpan.Link.Offset);
    });
  }

  void writeListing(StringRef Key, const Listing &View) {
    auto WriteRow = [&](const Row &Line) {
      SourceRange Range = Locations.isInUserFile(Line.Range.Begin) ? Line.Range : SourceRange();
      Json->array([&] {
        writeValues(Line.Depth, Range.Begin.Offset, Range.End.Offset);
        for (const Span &TextSpan : Line.Spans)
          writeSpan(TextSpan);
      });
    };
    writeLine([&] { writeEach(Key, View.Rows, WriteRow); });
  }

  void writePart(const Part &P) {
    Json->object([&] {
      writeRange(P.Declaration ? P.Declaration->Range : SourceRange());
      Json->attribute("kind", std::to_underlying(P.Kind));
      Json->attribute("offset", P.Offset);
      Json->attribute("size", P.Size);
      Json->attribute("name", sanitizeUTF8(P.Name));
      Json->attribute("type", sanitizeUTF8(P.Type));
      Json->attribute("note", sanitizeUTF8(P.Note));
    });
  }

  void writeMemory(Architecture Arch) {
    llvm::DenseMap<const Decl *, size_t> VTables;
    std::vector<Block> Blocks = mapMemory(Program, Arch);
    writeEach(getName(Arch), Blocks, [&](const Block &MemoryBlock) {
      Json->object([&] {
        writeRange(MemoryBlock.Declaration ? MemoryBlock.Declaration->Range : SourceRange());
        Json->attribute("kind", std::to_underlying(MemoryBlock.Kind));
        Json->attribute("title", sanitizeUTF8(MemoryBlock.Title));
        Json->attribute("summary", MemoryBlock.Summary);
        writeEach("parts", MemoryBlock.Parts, [&](const Part &P) { writePart(P); });
        if (MemoryBlock.Kind != BlockKind::VTable)
          return;
        VTables[MemoryBlock.Declaration] = &MemoryBlock - Blocks.data();
        if (auto Parent = VTables.find(MemoryBlock.Parts.front().Declaration);
            Parent != VTables.end())
          Json->attribute("parent", Parent->second);
      });
    });
  }

  void writeCodeAndMemory() {
    OptLevel Level = getOptimisedLevel();
    writeListing("ir", listIR(Program, OptLevel::O0));
    writeListing("optimisedIr", listIR(Program, Level));
    writeListing("assembly", listAssembly(Program, OptLevel::O0));
    writeListing("optimisedAssembly", listAssembly(Program, Level));
    auto WriteTargets = [&] {
      // Imported C headers were parsed for one target only.
      for (Architecture Arch : {Architecture::X64, Architecture::IA32})
        if (!Program.Env.Foreign || Arch == Program.Target.Arch)
          writeMemory(Arch);
    };
    writeLine([&] { Json->attributeObject("layouts", WriteTargets); });
  }

  const CheckedProgram &Program;
  LocationFormatter Locations;
  llvm::raw_ostream &Out;
  std::optional<llvm::json::OStream> Json;
  llvm::MapVector<const Decl *, size_t> Declarations; ///< Those that the tokens refer to.
};

} // namespace

std::string makePage(const CheckedProgram &Program, ArrayRef<Diagnostic> Diagnostics) {
  std::string Data;
  llvm::raw_string_ostream Out(Data);
  PageWriter(Program, Out).write(Diagnostics);

  auto [Before, After] = Template.split("/*DATA*/");
  std::string Page = Before.str();
  // Escape `<`, so that no text can end the script element or open a comment in it.
  for (char Byte : Data) {
    if (Byte == '<')
      Page += "\\u003c";
    else
      Page += Byte;
  }
  return Page += After;
}

} // namespace mincc::inspect
