// Lists the memory blocks as tables, and the static links traversed by each non-local access.
#include "Memory.h"
#include "Views.h"

#include "llvm/ADT/DenseSet.h"

namespace mincc::inspect {

static Row makeRow(const Block &MemoryBlock, const Part &P, const LocationFormatter &Locations) {
  std::string Offset = P.Offset ? std::to_string(*P.Offset) : "";
  if (MemoryBlock.Kind == BlockKind::Frame && P.Offset > 0)
    Offset.insert(0, "+");
  bool IsVTable = MemoryBlock.Kind == BlockKind::VTable;
  bool IsVariable = isa_and_present<VarDecl>(P.Declaration) && P.Declaration->Range.isValid();
  return {.Spans = {{IsVTable ? std::to_string(&P - MemoryBlock.Parts.data()) : ""},
                    {Offset},
                    {P.Size && !IsVTable ? std::to_string(*P.Size) : ""},
                    {P.Kind == PartKind::Padding ? "(" + P.Name + ")" : P.Name},
                    {P.Type},
                    IsVariable ? Locations.describeLocation(P.Declaration) : Span(),
                    {P.Kind == PartKind::Reference ? "traced" : ""},
                    {P.Note}}};
}

/// Lists only the uses in or around nested routines; all others traverse no static link.
static void listStaticLinks(Listing &Out, const CheckedProgram &Program,
                            const LocationFormatter &Locations) {
  llvm::DenseSet<const FunctionDecl *> Enclosing;
  for (const FunctionDecl *Function : Program.Names.getFunctions())
    if (Function->Parent)
      Enclosing.insert(Function->Parent);
  std::vector<Row> Table;
  for (const SymbolIndex::Occurrence &Use : Program.Names.getOccurrences()) {
    const auto *Variable = dyn_cast<VarDecl>(Use.Declaration);
    if (!Variable || !(Enclosing.contains(Variable->Owner) || (Use.From && Use.From->Parent)))
      continue;
    if (std::optional<unsigned> Links = countStaticLinks(Use.From, Variable))
      Table.push_back({.Spans = {{Locations.spell(Use.Range.Begin)},
                                 {getFullName(Variable)},
                                 {getFullName(Use.From)},
                                 {getFullName(Variable->Owner)},
                                 {std::to_string(*Links)}}});
  }
  if (Table.empty())
    return;
  Out.addHeading("uses of variables among nested routines");
  Out.addTable({"at", "name", "used in", "frame of", "static links"}, std::move(Table));
}

Listing listLayouts(const CheckedProgram &Program) {
  Listing Out;
  LocationFormatter Locations(Program);
  Out.addHeading("Layouts on " + getName(Program.Target.Arch).str());
  for (const Block &MemoryBlock : mapMemory(Program, Program.Target.Arch)) {
    std::vector<Row> Table;
    Table.reserve(MemoryBlock.Parts.size());
    for (const Part &P : MemoryBlock.Parts)
      Table.push_back(makeRow(MemoryBlock, P, Locations));
    Out.addHeading(MemoryBlock.Title + ":").add(MemoryBlock.Summary);
    Out.addTable({"slot", "offset", "size", "name", "type", "declared", "collector", "note"},
                 std::move(Table));
  }
  listStaticLinks(Out, Program, Locations);
  return Out;
}

} // namespace mincc::inspect
