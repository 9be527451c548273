// Lists the identification table, the member tables, and the type and function environments.
#include "Views.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::inspect {
namespace {

class SymbolLister {
public:
  explicit SymbolLister(const CheckedProgram &Program) : Program(Program), Locations(Program) {}

  Listing run() {
    if (Program.ShowsLibrary)
      for (const Decl *Predeclared : Program.Env.Predeclared)
        Entries.push_back({Predeclared});
    for (const SymbolIndex::Entry *Entry : Program.Names.getEntries())
      if (isShown(Entry->Declaration))
        Entries.push_back(*Entry);
    listIdentificationTable();
    listMemberTables();
    listTypes();
    listFunctions();
    return std::move(Out);
  }

private:
  bool isShown(const Decl *D) const { return Program.ShowsLibrary || !isLibraryHook(D); }
  Span getLocation(const Decl *D) const {
    return isImplicitMethod(D) ? Span{"implicit", Style::Muted} : Locations.describeLocation(D);
  }
  static Span getName(const Decl *D) { return {D->Name.str().str(), Style::Name}; }
  Span getKind(const Decl *D) const { return {describeKind(D, Program.Env)}; }
  Span getType(const Decl *D) const { return {describeType(D, Program.Env), Style::Type}; }
  static Span getLevel(const SymbolIndex::Entry &Entry) {
    return {std::to_string(Entry.DeclaringScope ? Entry.DeclaringScope->Level : 0), Style::Literal};
  }

  Span describeHidden(const Decl *Hidden) const {
    if (!Hidden)
      return {};
    Span Location = Locations.describeLocation(Hidden, "at ");
    return {getFullName(Hidden) + " " +
                (Location.Link.isValid() ? Location.Text : "(" + Location.Text + ")"),
            Style::Error, Location.Link};
  }

  void listIdentificationTable() {
    std::vector<Row> Table;
    for (const SymbolIndex::Entry &Entry : Entries) {
      const Decl *D = Entry.Declaration;
      Span Type = getType(D);
      // The fields are in the record's member table.
      if (isa<TypeAliasDecl>(D) && Type.Text.starts_with("record "))
        Type.Text = "record";
      Table.push_back({.Range = D->Range,
                       .Spans = {getLevel(Entry), getName(D), getKind(D), Type, getLocation(D),
                                 describeHidden(Entry.Shadowed)}});
    }
    Out.addHeading("Identification table");
    Out.addTable({"level", "name", "kind", "type", "declared", "hides"}, std::move(Table));
  }

  static std::string describeAccess(const Decl *Member) {
    for (Modifier Word : {Modifier::Public, Modifier::Protected, Modifier::Private})
      if (Member->Modifiers.has(Word))
        return StringRef(spell(Word)).trim('\'').str();
    return "";
  }

  void listMembers(ArrayRef<const Decl *> Members) {
    std::vector<Row> Table;
    for (const Decl *D : Members)
      Table.push_back(
          {.Range = D->Range,
           .Spans = {getName(D), getKind(D), getType(D), getLocation(D), {describeAccess(D)}}});
    Out.addTable({"name", "kind", "type", "declared", "access"}, std::move(Table));
  }

  void listMembers(const ClassDecl *Class) {
    SmallVector<const Decl *> Members;
    for (const auto &[Name, SameName] : Class->Members)
      llvm::copy_if(SameName, std::back_inserter(Members), llvm::IsaPred<ValueDecl, ClassDecl>);
    // A library method's signature is resolved lazily.
    llvm::copy_if(Class->Methods, std::back_inserter(Members), [&](const FunctionDecl *Method) {
      return !Class->IsLibrary || Method->Body || !Method->Parameters.empty();
    });
    llvm::erase_if(Members, [&](const Decl *D) {
      return isa<ValueDecl>(D) ? !cast<ValueDecl>(D)->Type : !isShown(D);
    });
    llvm::stable_sort(Members,
                      [](const Decl *A, const Decl *B) { return A->Range.Begin < B->Range.Begin; });
    Out.addHeading("Members of " + getKind(Class).Text + " " + getFullName(Class), Class->Range)
        .add(getType(Class).Text, Style::Type);
    listMembers(Members);
  }

  void listMemberTables() {
    for (const RecordType *Record : Program.Names.getRecords()) {
      Out.addHeading("Members of " + toString(Record));
      listMembers(SmallVector<const Decl *>(Record->Fields));
    }
    llvm::SetVector<const ClassDecl *> Classes;
    for (const SymbolIndex::Entry &Entry : Entries) {
      if (const auto *Class = dyn_cast<ClassDecl>(Entry.Declaration))
        Classes.insert(Class);
      else if (Entry.Declaration->Class) // Includes anonymous classes.
        Classes.insert(Entry.Declaration->Class);
    }
    if (Program.ShowsLibrary && Program.WholeProgram)
      Classes.insert_range(llvm::make_first_range(Program.WholeProgram->Classes));
    for (const ClassDecl *Class : Classes)
      listMembers(Class);
  }

  void listTypes() {
    std::vector<Row> Table;
    llvm::SetVector<const ArrayType *> Arrays;
    for (const SymbolIndex::Entry &Entry : Entries) {
      const Decl *D = Entry.Declaration;
      if (isa<TypeAliasDecl, ClassDecl>(D))
        Table.push_back(
            {.Range = D->Range, .Spans = {getLevel(Entry), getName(D), getKind(D), getType(D)}});
      if (const auto *Value = dyn_cast<ValueDecl>(D))
        for (const Type *T = Value->Type; isa<ArrayType>(T); T = cast<ArrayType>(T)->Element)
          Arrays.insert(cast<ArrayType>(T));
    }
    // Array types are in no scope: each is created on demand and uniqued by its element type.
    for (const ArrayType *Array : Arrays)
      Table.push_back({.Spans = {{},
                                 {toString(Array), Style::Name},
                                 {"array"},
                                 {"of " + toString(Array->Element), Style::Type}}});
    Out.addHeading("Type environment");
    Out.addTable({"level", "name", "kind", "meaning"}, std::move(Table));
  }

  void listFunctions() {
    std::vector<Row> Table;
    for (const SymbolIndex::Entry &Entry : Entries)
      if (const Decl *D = Entry.Declaration; isa<FunctionDecl>(D))
        Table.push_back(
            {.Range = D->Range,
             .Spans = {getLevel(Entry), {getFullName(D), Style::Name}, getKind(D), getType(D)}});
    Out.addHeading("Function environment");
    Out.addTable({"level", "name", "kind", "signature"}, std::move(Table));
  }

  const CheckedProgram &Program;
  LocationFormatter Locations;
  std::vector<SymbolIndex::Entry> Entries;
  Listing Out;
};

} // namespace

Listing listSymbols(const CheckedProgram &Program) { return SymbolLister(Program).run(); }

} // namespace mincc::inspect
