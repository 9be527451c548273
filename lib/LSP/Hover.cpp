// textDocument/hover. Shows a declaration's kind, type, scope level, size and offset.
#include "Features.h"

#include "mincc/Layout/Layout.h"
#include "mincc/Sema/DeclPrinter.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::lsp {

/// Returns text such as `variable n: int` or `method Shape.area(): double`.
static std::string spellDeclaration(const Decl *D, const Environment &Env) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  bool IsConstructor = Function && Function->Role == FunctionRole::Constructor;
  std::string Name = getFullName(IsConstructor ? D->Class : D), Type = describeType(D, Env);
  if (const auto *Class = dyn_cast<ClassDecl>(D); Class && Class->Type->IsGeneric)
    Name = toString(Class->Type);
  std::string Prefix = describeKind(D, Env) + " " + Name;
  if (Type.empty() || (isa<TypeAliasDecl>(D) && Type == Name))
    return Prefix;
  if (Function)
    return Prefix + Type;
  if (isa<ValueDecl>(D))
    return Prefix + ": " + Type;
  const auto *Alias = dyn_cast<TypeAliasDecl>(D);
  const auto *Record = Alias ? dyn_cast<RecordType>(Alias->Aliased) : nullptr;
  if (Record && Record->Tag)
    return Type;
  return Prefix + (Alias && !isa<VariableType>(Alias->Aliased) ? " = " : " ") + Type;
}

static std::string formatCount(uint64_t Number, StringRef Unit) {
  return llvm::formatv("{0} {1}{2}", Number, Unit, Number == 1 ? "" : "s");
}

/// Formats a byte count for x86-64, and for IA-32 if that differs.
static std::string formatByteCount(llvm::function_ref<uint64_t(Layouts &)> GetBytes) {
  Layouts X64(TargetLayout::forX64()), IA32(TargetLayout::forIA32());
  uint64_t X64Bytes = GetBytes(X64), IA32Bytes = GetBytes(IA32);
  return formatCount(X64Bytes, "byte") +
         (X64Bytes == IA32Bytes ? "" : llvm::formatv(" ({0} on IA-32)", IA32Bytes).str());
}

/// The field types of a library class are resolved lazily, so its layout may be unavailable.
static bool hasLayout(const ClassDecl *Class) {
  return !Class || (hasLayout(Class->getSuperclass()) &&
                    llvm::all_of(Class->Fields, [](const FieldDecl *Field) {
                      return Field->Type && !Field->Type->isError();
                    }));
}

static void addLevel(const Analysis &Checked, const SymbolIndex::Occurrence &Name,
                     SmallVectorImpl<std::string> &Details) {
  const Decl *D = Name.Declaration;
  if (const SymbolIndex::Entry *Entry = Checked.Names.findEntry(D))
    Details.push_back("Scope level: " + std::to_string(Entry->DeclaringScope->Level));
  else if (!D->Range.isValid())
    Details.push_back("Scope level: 0 (predeclared)");
  // A class captures an enclosing function's variable by copy, without static links.
  if (const auto *Variable = dyn_cast<VarDecl>(D); Variable && Name.From && !Name.From->Class)
    if (unsigned Links = countStaticLinks(Name.From, Variable).value_or(0))
      Details.push_back("Reached through " + formatCount(Links, "static link"));
}

static void addSize(const Decl *D, SmallVectorImpl<std::string> &Details) {
  const Type *T = nullptr;
  if (const auto *Value = dyn_cast<ValueDecl>(D))
    T = Value->Type;
  else if (const auto *Alias = dyn_cast<TypeAliasDecl>(D))
    T = Alias->Aliased;
  if (T && !T->isError() && !T->isVoid())
    Details.push_back("Size: " + formatByteCount([&](Layouts &L) { return L.getValue(T).Size; }));

  const auto *Class = dyn_cast<ClassDecl>(D);
  if (Class && !Class->IsLibrary && !Class->isInterface() && hasLayout(Class))
    Details.push_back("Size of an object: " +
                      formatByteCount([&](Layouts &L) { return L.getObject(Class).Size; }));
}

static void addOffset(const Analysis &Checked, const FieldDecl *Field,
                      SmallVectorImpl<std::string> &Details) {
  if (const ClassDecl *Class = Field->Class; Class && hasLayout(Class))
    Details.push_back("Offset in the object: " + formatByteCount([&](Layouts &L) {
                        return L.getObject(Class).Offsets[Field->Index];
                      }));
  for (const RecordType *Record : Checked.Names.getRecords())
    if (Record->findField(Field->Name) == Field)
      Details.push_back("Offset in the record: " + formatByteCount([&](Layouts &L) {
                          return L.getRecord(Record).Offsets[Field->Index];
                        }));
}

std::optional<protocol::Hover> getHover(const Analysis &Checked, Position Pos,
                                        const Capabilities &Client) {
  const SymbolIndex::Occurrence *Name = Checked.findOccurrence(Pos);
  if (!Name)
    return std::nullopt;
  SmallVector<std::string> Details;
  addLevel(Checked, *Name, Details);
  addSize(Name->Declaration, Details);
  if (const auto *Field = dyn_cast<FieldDecl>(Name->Declaration))
    addOffset(Checked, Field, Details);

  protocol::Hover Result(Checked.getRange(Name->Range));
  Result.contents = {protocol::MarkupKind::PlainText,
                     spellDeclaration(Name->Declaration, Checked.Env)};
  if (Client.PrefersMarkdownHover) // The fence keeps Markdown from interpreting the user's names.
    Result.contents = {protocol::MarkupKind::Markdown,
                       "```text\n" + Result.contents.value + "\n```"};
  for (const std::string &Detail : Details)
    Result.contents.value += "\n- " + Detail;
  return Result;
}

} // namespace mincc::lsp
