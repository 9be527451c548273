// Formats the kinds, names and types of declarations.
#include "mincc/Sema/DeclPrinter.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc {

/// With EntryKind::Command, the language has no `void`: a routine without a result is a procedure.
static bool isProcedure(const FunctionDecl *Function, const Environment &Env) {
  return Env.Entry == EntryKind::Command && Function->Result->isVoid();
}

/// Returns true for a class initialiser or an instance initialiser.
static bool isInitializer(const Decl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  return Function && (Function->Role == FunctionRole::ClassInitializer ||
                      (Function->Role == FunctionRole::Constructor &&
                       !llvm::is_contained(Function->Class->Constructors, Function)));
}

static std::string describeVariable(const VarDecl *Variable) {
  if (Variable->Class)
    return "static field";
  if (Variable->Storage != StorageClass::Parameter)
    return Variable->isFinal() ? "constant" : "variable";
  static constexpr const char *Modes[] = {"", "var ", "proc ", "func "};
  return Modes[std::to_underlying(Variable->Mode)] + std::string("parameter");
}

static const char *describeFunction(const FunctionDecl *Function, const Environment &Env) {
  switch (Function->Role) {
  case FunctionRole::Constructor:
    return isInitializer(Function) ? "initialiser" : "constructor";
  case FunctionRole::ClassInitializer:
    return "static initialiser";
  case FunctionRole::Lambda:
    return "lambda";
  case FunctionRole::Function:
  case FunctionRole::Synthetic:
    if (Function->Class)
      return Function->isStatic() ? "static method" : "method";
    return isProcedure(Function, Env) ? "procedure" : "function";
  }
  llvm_unreachable("unknown role");
}

std::string describeKind(const Decl *D, const Environment &Env) {
  switch (D->Kind) {
  case DeclKind::Variable:
    return describeVariable(cast<VarDecl>(D));
  case DeclKind::Field:
    return "field";
  case DeclKind::Function:
    return describeFunction(cast<FunctionDecl>(D), Env);
  case DeclKind::TypeAlias:
    return isa<VariableType>(cast<TypeAliasDecl>(D)->Aliased) ? "type parameter" : "type";
  case DeclKind::Class:
    static constexpr const char *KindNames[] = {"class", "interface", "enum", "record",
                                                "annotation"};
    return KindNames[std::to_underlying(cast<ClassDecl>(D)->TagKind)];
  }
  llvm_unreachable("unknown kind of declaration");
}

/// \p T is null for a library member that has not been completed.
static std::string formatType(const Type *T) { return T ? toString(T) : "?"; }

static std::string describeSignature(const FunctionDecl *Function, const Environment &Env) {
  if (isInitializer(Function))
    return "";
  std::string Parameters = toString(Function).substr(Function->Name.str().size());
  if (isProcedure(Function, Env) || Function->Role == FunctionRole::Constructor)
    return Parameters;
  return Parameters + ": " + formatType(Function->Result);
}

/// Prints a record type by its fields, where toString would print the name of its alias.
static std::string describeAliased(const Type *T) {
  if (const auto *Variable = dyn_cast<VariableType>(T))
    return "extends " + formatType(Variable->Upper);
  const auto *Record = dyn_cast<RecordType>(T);
  if (!Record || Record->Tag)
    return toString(T);
  RecordType Unnamed = *Record;
  Unnamed.AliasCount = 0;
  return toString(&Unnamed);
}

static std::string describeSupertypes(const ClassDecl *Class) {
  SmallVector<std::string> Clauses;
  if (Class->Super && !Class->isInterface())
    Clauses.push_back("extends " + toString(Class->Super));
  if (!Class->Interfaces.empty())
    Clauses.push_back((Class->isInterface() ? "extends " : "implements ") +
                      llvm::join(llvm::map_range(Class->Interfaces, formatType), ", "));
  return llvm::join(Clauses, " ");
}

std::string describeType(const Decl *D, const Environment &Env) {
  if (const auto *Value = dyn_cast<ValueDecl>(D))
    return formatType(Value->Type);
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return describeSignature(Function, Env);
  if (const auto *Alias = dyn_cast<TypeAliasDecl>(D))
    return describeAliased(Alias->Aliased);
  return describeSupertypes(cast<ClassDecl>(D));
}

std::string getFullName(const Decl *D) {
  if (const auto *Class = dyn_cast<ClassDecl>(D))
    return (Class->Name ? Class->Name.str() : Class->BinaryName).str();
  if (isInitializer(D))
    return getFullName(D->Class) + (D->isStatic() ? ".<static fields>" : ".<fields>");
  if (D->Class)
    return getFullName(D->Class) + "." + D->Name.str().str();
  if (D->Name)
    return D->Name.str().str();
  return isa<FunctionDecl>(D) ? "the program" : "(temporary)";
}

std::string getFullSignature(const FunctionDecl *Function) {
  if (isInitializer(Function) || !Function->Name)
    return getFullName(Function);
  return (Function->Class ? getFullName(Function->Class) + "." : "") + toString(Function);
}

std::optional<unsigned> countStaticLinks(const FunctionDecl *User, const VarDecl *Variable) {
  if (Variable->Storage == StorageClass::Global)
    return std::nullopt;
  unsigned Links = 0;
  for (; User && User != Variable->Owner; User = User->Parent)
    ++Links;
  return User ? std::optional(Links) : std::nullopt;
}

} // namespace mincc
