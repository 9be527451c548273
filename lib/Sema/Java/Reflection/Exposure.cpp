// Decides which classes get metadata, and which members of the library get thunks.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Hierarchy.h"
#include "../../Core/File.h"
#include "../Java.h"
#include "../Packages.h"
#include "ReflectionModel.h"

#include "mincc/AST/Sugar.h"
#include "mincc/AST/Walk.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace mincc::sema::java {

/// A longer string is assumed to name no class or member.
constexpr size_t MaxNameLength = 255;

bool isOpenToReflection(const ClassInfo *Class) {
  if (!Class->IsLibrary)
    return true;
  return Class->Syntax && Class->Syntax->Mods &&
         llvm::any_of(Class->Syntax->Mods->Annotations, [](const syntax::Annotation &A) {
           return A.Class->Name.Id.str() == "Reflected";
         });
}

bool isHiddenFromReflection(Checker &C, const Decl *D) {
  const auto *Class = dyn_cast<ClassDecl>(D);
  if (Class && Class->IsLibrary &&
      (!Class->Modifiers.has(Modifier::Public) ||
       C.Env.Finder->isInternalPackage(Class->Package.str())))
    return true;
  return C.Classes.LibraryInternal.contains(D) || (D->IsMissing && !Class);
}

ReflectedClass &exposeClass(Checker &C, ClassDecl *Class, Exposure Level) {
  ReflectionModel &Model = getModel(C);
  if (!Class->IsLibrary)
    Level = Exposure::Inherited;
  ReflectedClass *Entry = Model.ClassesByDecl.lookup(Class);
  if (Entry && Entry->Level >= Level)
    return *Entry;
  if (!Entry)
    Entry = Model.ClassesByDecl[Class] =
        &Model.Classes.emplace_back(getInfo(Class), Model.Classes.size());
  Entry->Level = Level;
  ++Model.ExposureChangeCount;
  for (ClassDecl *Supertype : getSupertypes(C, Class).drop_front())
    exposeClass(C, Supertype, Level);
  return *Entry;
}

/// Returns \p Text in UTF-8 if it can be a name, or the descriptor of an array. Otherwise returns
/// an empty string.
static std::string convertToName(std::u16string_view Text) {
  auto IsInName = [](char16_t Unit) {
    return Unit >= 0x80 || llvm::isAlnum(static_cast<char>(Unit)) ||
           std::u16string_view(u"_$.[;").contains(Unit);
  };
  std::string Name;
  if (Text.size() <= MaxNameLength && llvm::all_of(Text, IsInName))
    llvm::convertUTF16ToUTF8String(SmallVector<llvm::UTF16>(Text.begin(), Text.end()), Name);
  return Name;
}

void recordLiteral(Checker &C, std::u16string_view Text) {
  ProgramUses &Uses = getModel(C).Uses;
  if (auto [Entry, IsNew] = Uses.Literals.insert(convertToName(Text)); IsNew)
    Uses.ClassNames.push_back(Entry->getKey());
}

/// Forgets the user's files and classes from the given indices on, so that a later use of one of
/// those classes loads and checks its file again.
static void unloadFiles(Checker &C, size_t FirstFile, size_t FirstClass) {
  for (const ClassInfo *Class : ArrayRef(C.Classes.UserClasses).drop_front(FirstClass)) {
    if (C.Classes.TopLevel.lookup({Class->Package, Class->Name}) == Class)
      C.Classes.TopLevel.erase({Class->Package, Class->Name});
    if (C.JavaState.ByBinaryName.lookup(Class->BinaryName) == Class)
      C.JavaState.ByBinaryName.erase(Class->BinaryName);
  }
  C.Classes.UserClasses.resize(FirstClass);
  C.FilesToCheck.resize(FirstFile);
}

/// Loads the class \p Name and checks the files that this adds. javac never opens a file that only
/// a string names, so if they have errors, this reports none and returns null.
static ClassInfo *loadClassSpeculatively(Checker &C, StringRef Name) {
  size_t FirstFile = C.FilesToCheck.size(), FirstClass = C.Classes.UserClasses.size();
  size_t DiagnosticCount = C.Diags.getDiagnostics().size(), ErrorCount = C.Diags.getErrorCount();
  ClassInfo *Class = findClassByBinaryName(C, Name);
  checkFiles(C, FirstFile);
  if (C.FilesToCheck.size() != FirstFile)
    checkTypeArgumentBounds(C);
  if (C.Diags.getErrorCount() == ErrorCount)
    return Class;
  C.Diags.discard(DiagnosticCount, {{0}, {UINT32_MAX}});
  unloadFiles(C, FirstFile, FirstClass);
  return nullptr;
}

/// Returns the class whose `getName()` is \p Name, or the element type if that is an array, or
/// null.
static ClassInfo *loadClassByName(Checker &C, StringRef Name) {
  if (Name.starts_with("["))
    Name = Name.ltrim('[').substr(1).rtrim(';');
  // A program cannot name this class in source code, so it is looked up as the library would.
  auto InFile = C.enter(Name == "sun.misc.Unsafe" ? getModel(C).Metadata->Scope
                                                  : C.FilesToCheck.front()->Scope);
  return loadClassSpeculatively(C, Name);
}

static const Expr *removeConversions(const Expr *E) {
  while (const auto *Conversion = dyn_cast<ConvertExpr>(E))
    E = Conversion->Operand;
  return E;
}

/// Returns the type of the class literal \p E, or null if it is not one of a reference type.
static const Type *getLiteralType(const Expr *E) {
  const auto *Call = dyn_cast<CallExpr>(removeConversions(E));
  const auto *VTable =
      Call && !Call->Arguments.empty() ? dyn_cast<VTableExpr>(Call->Arguments.front()) : nullptr;
  return VTable ? VTable->Of : nullptr;
}

/// Returns true for a library method whose first parameter is the name of a class to find.
static bool isLookupByName(const FunctionDecl *Method) {
  StringRef Owner = Method->Class ? Method->Class->BinaryName : "", Name = Method->Name.str();
  return ((Name == "forName" || Name == "findCompiled") && Owner == "java.lang.Class") ||
         (Name == "findType" && Owner == "mincc.ClassTable");
}

namespace {

/// Records the ProgramUses of one function, and exposes the classes that it names.
class UseScanner {
public:
  UseScanner(Checker &C, const FunctionDecl *Function)
      : C(C), Uses(getModel(C).Uses), Function(Function),
        IsUserCode(Function->Class && !Function->Class->IsLibrary) {}

  void scanExpr(const Expr *E) {
    if (const auto *VTable = dyn_cast<VTableExpr>(E))
      exposeElementType(VTable->Of, IsUserCode ? Exposure::Named : Exposure::Members);
    else if (isa<NewArrayExpr, ArrayLiteralExpr>(E))
      exposeElementType(E->Type, IsUserCode ? Exposure::Members : Exposure::Header);
    else if (const auto *Call = dyn_cast<CallExpr>(E))
      scanCall(Call);
    if (!IsUserCode)
      return;
    if (const auto *String = dyn_cast<StringExpr>(E))
      recordLiteral(C, String->Text);
    else if (const auto *Array = dyn_cast<ArrayLiteralExpr>(E))
      scanInterfaceList(Array);
    else if (const auto *Concat = dyn_cast<ConcatExpr>(E))
      scanPackagePrefix(Concat);
    else if (const auto *Cast = dyn_cast<ConvertExpr>(E);
             Cast && Cast->ConversionKind == Conversion::Downcast)
      recordNamedClass(Cast->Type);
  }

  void scanStmt(const Stmt *S) {
    if (const auto *Try = dyn_cast<TryStmt>(S); Try && IsUserCode)
      for (const CatchClause &Clause : Try->Catches)
        for (const ClassType *Caught : Clause.Classes)
          recordNamedClass(Caught);
  }

private:
  /// Returns the class of \p T, or of its innermost elements if it is an array, or null.
  ClassDecl *findElementClass(const Type *T) const {
    for (T = C.AST.erase(T); isa<ArrayType>(T);)
      T = cast<ArrayType>(T)->Element;
    return isa<ClassType>(T) ? cast<ClassType>(T)->Class : nullptr;
  }

  void exposeElementType(const Type *T, Exposure Level) {
    if (ClassDecl *Class = findElementClass(T))
      exposeClass(C, Class, Level);
  }

  /// An object that is deserialized may have a class that the program only casts to or catches.
  void recordNamedClass(const Type *T) {
    if (ClassDecl *Class = findElementClass(T))
      Uses.NamedClasses.push_back(Class);
  }

  void scanCall(const CallExpr *Call) {
    const FunctionDecl *Callee = Call->Callee;
    if (Call->DispatchKind == Dispatch::Virtual)
      Uses.Callees.insert(Callee->Name);
    if (Callee->Class == getModel(C).Metadata && Callee->Name.str() == "createSubclassInstance")
      Uses.InstantiatedBases.insert(cast<ClassType>(getLiteralType(Call->Arguments[1]))->Class);
    if (!isLookupByName(Callee) || isLookupByName(Function))
      return;
    const auto *Name = dyn_cast<StringExpr>(Call->Arguments.front());
    if (!Name)
      Uses.ComputesClassNames = true;
    else if (ClassInfo *Class = loadClassByName(C, convertToName(Name->Text)))
      exposeClass(C, Class, Exposure::Named);
  }

  void scanInterfaceList(const ArrayLiteralExpr *Array) {
    SmallVector<ClassDecl *, 2> Interfaces;
    for (const Expr *Element : Array->Elements) {
      const auto *T = dyn_cast_if_present<ClassType>(getLiteralType(Element));
      if (!T || !T->Class->isInterface())
        return;
      Interfaces.push_back(T->Class);
    }
    Uses.InterfaceLists.push_back(Interfaces);
  }

  /// `"com.example." + name` may name any class of that package.
  void scanPackagePrefix(const ConcatExpr *Concat) {
    const auto *Prefix = dyn_cast<StringExpr>(removeConversions(Concat->Left));
    if (Prefix && Prefix->Text.ends_with(u'.'))
      Uses.Packages.push_back(StringRef(convertToName(Prefix->Text)).rtrim('.').str());
  }

  Checker &C;
  ProgramUses &Uses;
  const FunctionDecl *Function;
  bool IsUserCode;
};

} // namespace

/// Loads the user's top-level classes of \p Package whose names start with \p Prefix.
static void loadClassesOfPackage(Checker &C, StringRef Package, StringRef Prefix) {
  if (Package.starts_with('.') || C.Env.Finder->isReservedPackage(Package))
    return;
  for (const std::string &Name : C.Env.Finder->listClasses(Package))
    if (Name.starts_with(Prefix) && !Name.contains('-')) // `package-info` declares no class.
      loadClassByName(C, Package.empty() ? Name : (Package + "." + Name).str());
}

/// Loads the classes that a name that is computed at run time is likely to denote.
static void loadClassesByLiterals(Checker &C) {
  ProgramUses &Uses = getModel(C).Uses;
  for (StringRef Name : std::exchange(Uses.ClassNames, {})) {
    ClassInfo *Class = loadClassByName(C, Name);
    if (!Class)
      continue;
    Uses.NamedClasses.push_back(Class);
    // The bundle of a locale has a suffix, as in `Messages_de`.
    if (!Uses.InstantiatedBases.empty())
      loadClassesOfPackage(C, Class->Package.str(), (Class->Name.str() + "_").str());
  }
  for (const std::string &Package : std::exchange(Uses.Packages, {}))
    if (!Package.empty())
      loadClassesOfPackage(C, Package, "");
}

void exposeUsedClasses(Checker &C, const Program &P) {
  ReflectionModel &Model = getModel(C);
  for (const auto &[Class, Use] : P.Classes)
    if (Use.IsInstantiated)
      exposeClass(C, const_cast<ClassDecl *>(Class), Exposure::Members);
  Model.Uses.Features = P.Features;
  size_t FirstNew = std::exchange(Model.Uses.ScannedFunctionCount, P.Functions.size());
  for (const FunctionDecl *Function : P.Functions.getArrayRef().drop_front(FirstNew)) {
    if (Function->Class == Model.Metadata)
      continue;
    UseScanner Scanner(C, Function);
    forEachNode(Function->getCheckedBody(), {[&](const Expr *E) { Scanner.scanExpr(E); },
                                             [&](const Stmt *S) { Scanner.scanStmt(S); }});
  }
  if (Model.Uses.ComputesClassNames || !Model.Uses.InstantiatedBases.empty())
    loadClassesByLiterals(C);
  if (!Model.Uses.ComputesClassNames)
    return;
  for (ClassDecl *Class : std::exchange(Model.Uses.NamedClasses, {}))
    exposeClass(C, Class, Exposure::Named);
  for (size_t Index = 0; Index != C.Classes.UserClasses.size(); ++Index)
    exposeClass(C, C.Classes.UserClasses[Index], Exposure::Inherited);
}

static bool isGetter(const ReflectedMember &Method) {
  return Method.ParameterTypes.empty() &&
         (Method.Name.starts_with("get") || Method.Name.starts_with("is"));
}

/// Returns true for a method such as `String.length()`, which a template engine finds by a name
/// from its input. Its result needs no further class.
static bool isCommonProperty(Checker &C, const ReflectedMember &Method) {
  static constexpr StringRef Owners[] = {
      "java.lang.String",     "java.lang.Number", "java.lang.Enum",     "java.util.Optional",
      "java.util.Collection", "java.util.Map",    "java.util.Map$Entry"};
  const Type *Result = Method.ResultType;
  auto IsOwner = [](const ClassDecl *Class) {
    return llvm::is_contained(Owners, Class->BinaryName);
  };
  return Method.ParameterTypes.empty() && Method.Name != "intern" &&
         (Result->isPrimitive() || isKnownClass(C, Result, KnownClass::String) ||
          isKnownClass(C, Result, KnownClass::Object)) &&
         llvm::any_of(getSupertypes(C, Method.Class), IsOwner);
}

/// Thunks for all the library's methods would make most of it reachable.
static bool isLibraryMethodInvocable(Checker &C, const ReflectedClass &Owner,
                                     const ReflectedMember &Method) {
  const ReflectionModel &Model = getModel(C);
  const auto *Function = cast<FunctionDecl>(Method.Target);
  if (Function->IsMissing)
    return false;
  if (Model.Uses.Literals.contains(Method.Name))
    return true;
  if (Function->EnabledFeature &&
      !llvm::is_contained(Model.Uses.Features, Function->EnabledFeature))
    return false;
  if (!Owner.Class->Super || isCommonProperty(C, Method))
    return true;
  bool IsCalled = Model.Uses.Callees.contains(Function->Name);
  if (Owner.Level == Exposure::Inherited)
    return IsCalled || isGetter(Method);
  // The handler of a proxy often invokes the method that it receives.
  return IsCalled && Owner.Level == Exposure::Named && Owner.Class->isInterface() &&
         Model.findGenerated("allocateProxy");
}

bool isInvocable(Checker &C, const ReflectedClass &Owner, const ReflectedMember &Member) {
  if (!Member.Target)
    return Member.Value != nullptr;
  if (isOpenToReflection(Owner.Class))
    return true;
  const auto *Function = dyn_cast<FunctionDecl>(Member.Target);
  if (Function && Function->Role == FunctionRole::Constructor)
    return Member.ParameterTypes.empty() ||
           (Owner.Level >= Exposure::Named && Member.ParameterTypes.size() == 1 &&
            isKnownClass(C, Member.ParameterTypes.front(), KnownClass::String));
  if ((Member.Flags & flag::Public) == 0 || isHiddenFromReflection(C, Owner.Class))
    return false;
  return !Function || isLibraryMethodInvocable(C, Owner, Member);
}

} // namespace mincc::sema::java
