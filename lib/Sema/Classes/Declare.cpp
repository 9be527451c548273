// Creates classes and declares their members by name. No type is resolved yet, so members may refer
// to each other in any order, and a library class costs little until it is used.
#include "Declare.h"

#include "../Core/Notes.h"
#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Modifiers.h"

namespace mincc::sema {

StringRef makeBinaryName(Checker &C, Identifier Name, Nesting NestingKind, StringRef Separator) {
  if (NestingKind == Nesting::TopLevel)
    return joinNames(C, C.Current->File->Package, Name).str();
  std::string Prefix = (C.Current->Class->BinaryName + Separator).str();
  if (NestingKind == Nesting::Local)
    Prefix += std::to_string(++C.Classes.LocalClassCounts[Prefix + Name.str().str()]);
  return C.name(Prefix + Name.str().str()).str();
}

ClassInfo *makeClass(Checker &C, const syntax::Name &Name, Nesting NestingKind) {
  auto *Class = C.AST.makeDecl<ClassInfo>(Name.Id, Name.Range);
  Class->NestingKind = NestingKind;
  Class->Package = C.Current->File->Package;
  Class->IsLibrary = C.isInLibrary();
  Class->Outermost = NestingKind == Nesting::TopLevel ? Class : C.Current->Class->Outermost;
  return Class;
}

void addToMemberTable(ClassInfo *Class, Decl *Member) {
  Member->Class = Class;
  auto *Method = dyn_cast<FunctionDecl>(Member);
  if (Method && Method->Role == FunctionRole::Constructor)
    Class->Constructors.push_back(Method);
  else if (Member->Name)
    Class->Members[Member->Name].push_back(Member);
}

void addMember(ClassInfo *Class, Decl *Member) {
  addToMemberTable(Class, Member);
  if (auto *Method = dyn_cast<FunctionDecl>(Member))
    Class->Methods.push_back(Method);
}

static void addInstanceField(ClassInfo *Class, FieldDecl *Field) {
  Field->Class = Class;
  Field->Index = Class->Fields.size();
  Class->Fields.push_back(Field);
}

FieldDecl *addSyntheticField(Checker &C, ClassInfo *Class, Identifier Name, const Type *T) {
  auto *Field = C.AST.makeDecl<FieldDecl>(Name, {});
  Field->Type = T;
  addInstanceField(Class, Field);
  return Field;
}

ValueDecl *makeDeclaredField(Checker &C, const syntax::VarDecl *D, ModifierSet Modifiers) {
  ValueDecl *Field = nullptr;
  if (Modifiers.has(Modifier::Static)) {
    auto *Global = C.AST.makeDecl<VarDecl>(D->Name.Id, D->Name.Range);
    Global->Storage = StorageClass::Global;
    Field = Global;
  } else {
    Field = C.AST.makeDecl<FieldDecl>(D->Name.Id, D->Name.Range);
  }
  Field->Modifiers = Modifiers;
  Field->IsBlank = !D->Initializer;
  C.Classes.Fields[Field] = {D};
  java::applyLibraryAnnotations(C, D->Mods, Field);
  return Field;
}

ValueDecl *declareField(Checker &C, ClassInfo *Class, const syntax::VarDecl *D,
                        ModifierSet Modifiers) {
  ValueDecl *Field = makeDeclaredField(C, D, Modifiers);
  if (auto *Instance = dyn_cast<FieldDecl>(Field))
    addInstanceField(Class, Instance);
  addMember(Class, Field);
  return Field;
}

static void makeThis(Checker &C, MethodInfo *Method) {
  Method->This = C.AST.makeParameter(Method, {Method->Class->Type});
  Method->This->Name = C.name("this");
  Method->This->Modifiers = {Modifier::Final};
}

MethodInfo *makeMethod(Checker &C, ClassInfo *Class, Identifier Name, SourceRange Range,
                       FunctionRole Role, ModifierSet Modifiers) {
  auto *Method = C.AST.makeDecl<MethodInfo>(Name, Range);
  Method->Class = Class;
  Method->Role = Role;
  Method->Modifiers = Modifiers;
  Method->Result = C.AST.VoidType;
  Method->Scope = C.makeContext(ContextKind::Function, Class->Scope);
  Method->Scope->Function = Method;
  Method->Scope->IsStatic = Method->isStatic();
  if (!Method->isStatic())
    makeThis(C, Method);
  return Method;
}

MethodInfo *makeDeclaredMethod(Checker &C, ClassInfo *Class, const syntax::FunctionDecl *D) {
  bool IsConstructor = D->Role != syntax::FunctionKind::Function;
  MethodInfo *Method =
      makeMethod(C, Class, D->Name.Id, D->Name.Range,
                 IsConstructor ? FunctionRole::Constructor : FunctionRole::Function,
                 getMethodModifiers(C, Class, D));
  Method->Syntax = D;
  java::applyLibraryAnnotations(C, D->Mods, Method);
  return Method;
}

/// Returns the names of the methods that have a body, if the language has prototypes.
static llvm::DenseSet<Identifier> listDefinitions(const Checker &C, const ClassInfo *Class) {
  llvm::DenseSet<Identifier> Names;
  if (C.Rules.HasPrototypes)
    for (const syntax::Stmt *Member : Class->Syntax->Members)
      if (const auto *Method = dyn_cast<syntax::FunctionDecl>(Member); Method && Method->Body)
        Names.insert(Method->Name.Id);
  return Names;
}

static void declareMembers(Checker &C, ClassInfo *Class) {
  auto InClass = C.enter(Class->Scope);
  java::declareImplicitFields(C, Class);
  llvm::DenseSet<Identifier> Defined = listDefinitions(C, Class);
  for (const syntax::Stmt *Member : Class->Syntax->Members) {
    if (const auto *Field = dyn_cast<syntax::VarDecl>(Member)) {
      declareField(C, Class, Field, getFieldModifiers(C, Class, Field));
    } else if (const auto *Method = dyn_cast<syntax::FunctionDecl>(Member)) {
      if (!Method->Body && Defined.contains(Method->Name.Id))
        Class->Prototypes.push_back(Method);
      else if (Method->Role != syntax::FunctionKind::Initializer)
        addMember(Class, makeDeclaredMethod(C, Class, Method));
    } else if (const auto *Nested = dyn_cast<syntax::ClassDecl>(Member)) {
      Class->MemberClasses.push_back(declareClass(C, Nested, Nesting::Member));
      addMember(Class, Class->MemberClasses.back());
    }
  }
  java::declareImplicitMethods(C, Class);
}

static bool isInsideFunction(const Context *Ctx) {
  return Ctx && (Ctx->Kind == ContextKind::Function || isInsideFunction(Ctx->Parent));
}

ClassInfo *declareClass(Checker &C, const syntax::ClassDecl *D, Nesting NestingKind) {
  ClassInfo *Class = makeClass(
      C, D->Name.Range.isValid() ? D->Name : syntax::Name{D->Name.Id, D->Range}, NestingKind);
  Class->Syntax = D;
  Class->TagKind = D->TagKind;
  Class->IsInvalid = D->HasErrors;
  Class->BinaryName = makeBinaryName(C, D->Name.Id, NestingKind);
  Class->Modifiers = getClassModifiers(C, D, NestingKind);
  java::applyLibraryAnnotations(C, D->Mods, Class);
  Class->Header = C.makeContext(ContextKind::Signature, C.Current);
  Class->Header->Class = Class;
  Class->Header->IsStatic = Class->isStatic();
  Class->Scope = C.makeContext(ContextKind::Class, Class->Header);
  if (!Class->IsLibrary && !isInsideFunction(C.Current))
    C.Classes.UserClasses.push_back(Class);
  if (C.Rules.HasGenerics)
    java::declareGenericClassType(C, Class);
  else
    Class->Type = C.AST.getClassType(Class);
  declareMembers(C, Class);
  return Class;
}

Identifier joinNames(Checker &C, Identifier Package, Identifier Name) {
  return Package ? C.name((Package.str() + "." + Name.str()).str()) : Name;
}

void declareTopLevelClass(Checker &C, FileInfo *File, const syntax::ClassDecl *D) {
  ClassInfo *Class = declareClass(C, D, Nesting::TopLevel);
  File->Classes.push_back(Class);
  if (!Class->Name || D->IsImplicit)
    return;
  const Binding *Builtin = C.Scopes.find(Class->Name, NameSpace::Type);
  ClassInfo *&Entry = C.Classes.TopLevel[{File->Package, Class->Name}];
  if (Builtin && !Builtin->Owner)
    C.report(Class->Range, diag::RedeclaredBuiltin, Class->Name);
  else if (Entry)
    reportRedeclared(C, D->Name, Entry);
  else
    Entry = Class;
}

} // namespace mincc::sema
