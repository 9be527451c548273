// Computes the flags and the members that javac would emit for a class, with its synthetic ones.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Constructors.h"
#include "../../Classes/Hierarchy.h"
#include "../../Classes/MemberLookup.h"
#include "../../Classes/Members.h"
#include "../../Classes/Overriding.h"
#include "../../Core/Build.h"
#include "../Java.h"
#include "../MethodCall.h"
#include "../Supertypes.h"
#include "ReflectionModel.h"

#include "mincc/AST/Walk.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static uint32_t getModifierFlags(const Decl *D) {
  static constexpr std::pair<Modifier, uint32_t> FlagsByModifier[] = {
      {Modifier::Public, flag::Public},       {Modifier::Private, flag::Private},
      {Modifier::Protected, flag::Protected}, {Modifier::Static, flag::Static},
      {Modifier::Final, flag::Final},         {Modifier::Synchronized, flag::Synchronized},
      {Modifier::Volatile, flag::Volatile},   {Modifier::Transient, flag::Transient},
      {Modifier::Native, flag::Native},       {Modifier::Abstract, flag::Abstract},
      {Modifier::Sealed, flag::Sealed},       {Modifier::NonSealed, flag::NonSealed}};
  uint32_t Flags = 0;
  for (auto [Keyword, Flag] : FlagsByModifier)
    if (D->Modifiers.has(Keyword))
      Flags |= Flag;
  return Flags;
}

/// Returns true for an enum class, and for the body of one of its constants.
static bool isEnumOrConstantBody(const ClassDecl *Class) {
  return Class->TagKind == ClassKind::Enum ||
         (Class->Super && Class->getSuperclass()->TagKind == ClassKind::Enum);
}

static bool hasUnimplementedMethod(Checker &C, ClassInfo *Class) {
  return llvm::any_of(getSupertypes(C, Class), [&](const ClassDecl *Supertype) {
    return llvm::any_of(Supertype->Methods, [&](FunctionDecl *Method) {
      return Method->isAbstract() && !Method->IsMissing && !findImplementation(C, Class, Method);
    });
  });
}

static bool hasStaticInitializer(const ClassInfo *Class) {
  const auto *Body =
      Class->Initializer ? dyn_cast_if_present<BlockStmt>(Class->Initializer->Body) : nullptr;
  return Class->HasAssert || Class->TagKind == ClassKind::Enum || (Body && !Body->Body.empty());
}

uint32_t getClassFlags(Checker &C, ClassInfo *Class) {
  if (isProxyClass(C, Class))
    return flag::Public | flag::Final | flag::Proxy;
  if (!Class->Syntax && !Class->Name)
    return flag::Final | flag::Synthetic | flag::Hidden;
  uint32_t Flags = getModifierFlags(Class) | (Class->IsMissing ? flag::Missing : 0);
  if (Class->NestingKind == Nesting::TopLevel)
    Flags &= ~flag::Static;
  else if (Class->NestingKind == Nesting::Member)
    Flags |= flag::Member;
  else
    Flags |= Class->Name ? flag::Local : flag::Anonymous;
  if (Class->isInterface())
    Flags |= flag::Interface | (Class->TagKind == ClassKind::Annotation ? flag::Annotation : 0);
  if (isEnumOrConstantBody(Class))
    Flags |= flag::Enum | (Class->Name ? 0 : flag::Final);
  if (Class->TagKind == ClassKind::Enum && !Class->isFinal())
    Flags |= flag::Sealed | (hasUnimplementedMethod(C, Class) ? flag::Abstract : 0);
  return Flags | (hasStaticInitializer(Class) ? flag::HasStaticInitializer : 0);
}

bool isSerializableLambda(Checker &C, ClassInfo *Class) {
  return !Class->Syntax && !Class->Name && !Class->IsLibrary &&
         isSubclass(C, Class, getKnownClass(C, KnownClass::Serializable));
}

SmallVector<const ClassType *, 4> listVisibleInterfaces(Checker &C, const ClassDecl *Class) {
  SmallVector<const ClassType *, 4> Visible;
  for (const ClassType *Interface : Class->Interfaces) {
    if (!isHiddenFromReflection(C, Interface->Class))
      Visible.push_back(Interface);
    else
      for (const ClassType *Inherited : listVisibleInterfaces(C, Interface->Class))
        Visible.push_back(C.AST.getClassType(Inherited->Class));
  }
  return Visible;
}

SmallVector<ClassDecl *, 4> listPermittedClasses(Checker &C, ClassInfo *Class) {
  SmallVector<ClassDecl *, 4> Permitted;
  if (Class->Modifiers.has(Modifier::Sealed))
    llvm::append_range(Permitted, getPermittedSubclasses(C, Class));
  if (Class->TagKind != ClassKind::Enum || Class->isFinal() || !Class->Initializer)
    return Permitted;
  auto AddConstantBody = [&](const Expr *E) {
    if (const auto *New = dyn_cast<NewExpr>(E); New && New->Class->getSuperclass() == Class)
      Permitted.push_back(New->Class);
  };
  completeBody(C, Class->Initializer);
  forEachNode(Class->Initializer->Body, {AddConstantBody, [](const Stmt *) {}});
  return Permitted;
}

ClassInfo *getEnclosingClass(const ClassInfo *Class) {
  return Class->Header && Class->Header->Parent ? Class->Header->Parent->Class : nullptr;
}

/// Returns the `this` of the function that declares the inner local class \p Class, or null.
static VarDecl *findEnclosingThis(const ClassInfo *Class) {
  if (Class->NestingKind != Nesting::Local || !Class->Header || Class->isStatic())
    return nullptr;
  return Class->Header->Parent->skipLambdas()->getThis();
}

FieldDecl *findOuterField(const ClassInfo *Class) {
  return Class->OuterField ? Class->OuterField : Class->Captures.lookup(findEnclosingThis(Class));
}

SmallVector<FieldDecl *, 4> listCapturedFields(const ClassInfo *Class) {
  return llvm::filter_to_vector<4>(llvm::make_second_range(Class->Captures), [&](FieldDecl *Field) {
    return Field != findOuterField(Class);
  });
}

/// \p Method is a member of Object, whose methods every `getMethods()` shows.
static bool isNativeInJdk(const FunctionDecl *Method) {
  return llvm::is_contained({"getClass", "hashCode", "clone", "notify", "notifyAll"},
                            Method->Name.str());
}

static uint32_t createMemberKey(Checker &C) {
  return makeKey(getModel(C).MemberCount++, KeyKind::Member);
}

uint32_t getMemberKey(Checker &C, const Decl *Member) {
  uint32_t &Key = getModel(C).MemberKeys[Member];
  if (Key == 0)
    Key = createMemberKey(C);
  return Key;
}

namespace {

class MemberLister {
public:
  MemberLister(Checker &C, ClassInfo *Class)
      : C(C), Class(Class), IsOpen(isOpenToReflection(Class)) {}

  void listFields() {
    for (VarDecl *Constant : Class->EnumConstants)
      addField(Constant, flag::Enum);
    for (const syntax::Stmt *Member :
         llvm::concat<const syntax::Stmt *const>(getComponents(), Class->Syntax->Members))
      if (const auto *Syntax = dyn_cast<syntax::VarDecl>(Member))
        addField(cast<ValueDecl>(
                     *llvm::find_if(Class->Members.at(Syntax->Name.Id), llvm::IsaPred<ValueDecl>)),
                 0);
    if (IsOpen)
      listSyntheticFields();
  }

  /// Serialization reads and writes these fields.
  void listLambdaCaptures() {
    for (auto [Index, Field] : llvm::enumerate(listCapturedFields(Class)))
      addSynthetic("arg$" + std::to_string(Index + 1), flag::Private | flag::Final, Field->Type)
          .Target = Field;
  }

  void listMethods() {
    for (FunctionDecl *Method : Class->Methods)
      if (Method->Role == FunctionRole::Function && isListed(Method))
        addFunction(Method, Method->Name.str());
    for (size_t Index = 0, Count = Members.size(); Index != Count; ++Index)
      addBridges(cast<FunctionDecl>(Members[Index].Target));
    addVisibilityBridges();
    if (!Class->Super)
      addMissingMonitorMethods();
    if (IsOpen && Class->TagKind == ClassKind::Enum)
      addSynthetic("$values", flag::Private | flag::Static, C.AST.getArrayType(Class->Type))
          .Target = findValuesMethod();
  }

  void listConstructors() {
    if (Class->isInterface())
      return;
    // mincc has no constructor for an anonymous class, so its description has no thunk.
    if (!Class->Name && IsOpen)
      addImplicitParameters(Members.emplace_back(Class, createMemberKey(C), "<init>",
                                                 isEnumOrConstantBody(Class) ? flag::Private : 0,
                                                 C.AST.VoidType));
    for (FunctionDecl *Constructor : getConstructors(C, Class))
      if (isListed(Constructor))
        addImplicitParameters(addFunction(Constructor, "<init>"));
  }

  std::vector<ReflectedMember> Members;

private:
  SmallVector<const syntax::Stmt *> getComponents() const {
    return SmallVector<const syntax::Stmt *>(Class->Syntax->Components);
  }

  /// Every `getMethods()` shows these methods of Object, even if the library lacks them.
  void addMissingMonitorMethods() {
    auto InUserFile = C.enter(C.FilesToCheck.front()->Scope);
    for (StringRef Name : {"notify", "notifyAll", "wait"})
      for (FunctionDecl *Method : findMethods(C, Class, C.name(Name)))
        if (Method->IsMissing)
          addFunction(Method, Name);
  }

  bool isListed(const Decl *Member) const {
    if (isHiddenFromReflection(C, Member))
      return false;
    return IsOpen || (Member->Modifiers.hasAny({Modifier::Public, Modifier::Protected}) &&
                      !isHiddenFromReflection(C, Class));
  }

  ReflectedMember &addSynthetic(StringRef Name, uint32_t Flags, const Type *T) {
    return Members.emplace_back(Class, createMemberKey(C), C.name(Name).str(),
                                Flags | flag::Synthetic, C.AST.erase(T));
  }

  /// The inaccessible state of a library class is listed, so that code that copies objects field by
  /// field fails on it, as on the JDK, instead of losing it.
  void addField(ValueDecl *Field, uint32_t ExtraFlags) {
    bool IsListed = isListed(Field);
    if (!IsListed && Field->isStatic())
      return;
    completeField(C, Field);
    uint32_t Flags = getModifierFlags(Field) | ExtraFlags;
    if (isHiddenFromReflection(C, Field))
      Flags &= ~flag::Access;
    Members.emplace_back(Class, getMemberKey(C, Field), Field->Name.str(), Flags,
                         C.AST.erase(Field->Type), Field, Field);
  }

  FunctionDecl *findValuesMethod() const {
    return getDeclaredMethods(Class, C.name("values")).front();
  }

  /// javac omits an unused `this$0`, unless the class is serializable.
  void listSyntheticFields() {
    if (Class->TagKind == ClassKind::Enum)
      addSynthetic("$VALUES", flag::Private | flag::Static | flag::Final,
                   C.AST.getArrayType(Class->Type))
          .Value = invokeStatic(C, Class, "values", {}, Class->Range);
    if (Class->HasAssert && !Class->isInterface())
      addSynthetic("$assertionsDisabled", flag::Static | flag::Final, C.Boolean).Value =
          makeConstant(C, C.Boolean, C.JavaState.Options.EnablesAssertions ? 0 : 1, Class->Range);
    for (FieldDecl *Field : listCapturedFields(Class))
      addSynthetic(("val$" + Field->Name.str()).str(), flag::Final, Field->Type).Target = Field;
    FieldDecl *Outer = findOuterField(Class);
    if (Outer && (!Class->OuterField || Class->ReadsOuterField ||
                  isSubclass(C, Class, getKnownClass(C, KnownClass::Serializable))))
      addSynthetic("this$" + std::to_string(countEnclosingInstances(Class) - 1), flag::Final,
                   Outer->Type)
          .Target = Outer;
  }

  static unsigned countEnclosingInstances(const ClassInfo *Inner) {
    bool IsInner = Inner->OuterField || findEnclosingThis(Inner);
    return IsInner ? 1 + countEnclosingInstances(getEnclosingClass(Inner)) : 0;
  }

  uint32_t getFunctionFlags(FunctionDecl *Function) const {
    uint32_t Flags = getModifierFlags(Function) | (Function->IsVariadic ? flag::Variadic : 0);
    if (!Class->Super)
      return (Flags & ~flag::Native) | (isNativeInJdk(Function) ? flag::Native : 0);
    if (getInfo(Function)->Syntax)
      return Flags;
    if (Function->Role == FunctionRole::Constructor)
      return (Flags & ~flag::Access) |
             (Class->TagKind == ClassKind::Enum ? flag::Private
                                                : getModifierFlags(Class) & flag::Access);
    // A record's implicit accessors are not final, but its other implicit methods are.
    return Flags |
           (Class->TagKind == ClassKind::Record && overridesObjectMethod(Function) ? flag::Final
                                                                                   : 0);
  }

  bool overridesObjectMethod(FunctionDecl *Method) const {
    return !findSlotOwner(C, Method)->Class->Super;
  }

  ReflectedMember describeFunction(FunctionDecl *Function, StringRef Name) const {
    completeSignature(C, Function);
    ReflectedMember Member{Class, 0, Name, 0, C.AST.erase(Function->Result), Function, Function};
    for (const VarDecl *Parameter : Function->Parameters)
      Member.ParameterTypes.push_back(C.AST.erase(Parameter->Type));
    return Member;
  }

  ReflectedMember &addFunction(FunctionDecl *Function, StringRef Name) {
    ReflectedMember &Member = Members.emplace_back(describeFunction(Function, Name));
    Member.Key = getMemberKey(C, Function);
    Member.Flags = getFunctionFlags(Function);
    return Member;
  }

  /// Adds a bridge with the erased signature of \p Base that calls \p Method, unless a method with
  /// that signature exists.
  void addBridge(FunctionDecl *Base, FunctionDecl *Method) {
    ReflectedMember Bridge = describeFunction(Base, Base->Name.str());
    if (isHiddenFromReflection(C, Base) || llvm::any_of(Members, [&](const ReflectedMember &Other) {
          return Other.Name == Bridge.Name && Other.ResultType == Bridge.ResultType &&
                 Other.ParameterTypes == Bridge.ParameterTypes;
        }))
      return;
    Bridge.Key = createMemberKey(C);
    Bridge.Flags = (getModifierFlags(Method) & flag::Access) | flag::Bridge | flag::Synthetic;
    Bridge.Source = Method;
    Members.push_back(Bridge);
  }

  void addBridges(FunctionDecl *Method) {
    if (Method->isVirtual())
      for (FunctionDecl *Base : findOverridden(C, Method))
        if (IsOpen || !isHiddenFromReflection(C, Base->Class))
          addBridge(Base, Method);
  }

  /// A public class redeclares the public methods of its non-public superclasses, so that
  /// reflection can call them from other packages.
  void addVisibilityBridges() {
    if (!Class->Modifiers.has(Modifier::Public))
      return;
    for (ClassDecl *Super = Class->getSuperclass();
         Super && !Super->Modifiers.has(Modifier::Public); Super = Super->getSuperclass())
      for (FunctionDecl *Method : Super->Methods)
        if (Method->isVirtual() && Method->Modifiers.has(Modifier::Public) &&
            !Method->isAbstract() && (!Method->isFinal() || Super->IsLibrary) &&
            findInSuperclasses(C, Class, Method) == Method)
          addBridge(Method, Method);
  }

  /// Adds the parameters for an enum's name and ordinal, the enclosing instance and the captures.
  void addImplicitParameters(ReflectedMember &Constructor) const {
    SmallVector<const Type *, 2> Leading;
    if (isEnumOrConstantBody(Class))
      Leading = {getKnownType(C, KnownClass::String), C.Integer};
    else if (Class->OuterField || findEnclosingThis(Class))
      Leading = {C.AST.erase(getEnclosingClass(Class)->Type)};
    Constructor.LeadingParameterCount = Leading.size();
    SmallVectorImpl<const Type *> &Types = Constructor.ParameterTypes;
    Types.insert(Types.begin(), Leading.begin(), Leading.end());
    for (const FieldDecl *Field : listCapturedFields(Class))
      Types.push_back(C.AST.erase(Field->Type));
  }

  Checker &C;
  ClassInfo *Class;
  bool IsOpen;
};

} // namespace

std::vector<ReflectedMember> listClassFileMembers(Checker &C, ClassInfo *Class, MemberKind Kind) {
  bool ListsCaptures = Kind == MemberKind::Field && isSerializableLambda(C, Class);
  if ((!Class->Syntax && !ListsCaptures) || Class->IsMissing)
    return {};
  auto InClass = C.enter(Class->Scope);
  MemberLister Lister(C, Class);
  if (ListsCaptures)
    Lister.listLambdaCaptures();
  else if (Kind == MemberKind::Field)
    Lister.listFields();
  else if (Kind == MemberKind::Method)
    Lister.listMethods();
  else
    Lister.listConstructors();
  return std::move(Lister.Members);
}

} // namespace mincc::sema::java
