// Generates the classes of dynamic proxies and of annotation instances. Each method forwards to the
// library, and is created only when a reachable call dispatches to it.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Declare.h"
#include "../../Classes/Hierarchy.h"
#include "../../Core/Build.h"
#include "../Boxing.h"
#include "../Concatenation.h"
#include "../Java.h"
#include "../Packages.h"
#include "ReflectionModel.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

constexpr StringRef ProxyBase = "java.lang.reflect.Proxy";
constexpr StringRef AnnotationBase = "mincc.AnnotationInstance";

static ClassInfo *createForwardingClass(Checker &C, StringRef BaseName,
                                        ArrayRef<ClassDecl *> Interfaces, Identifier Package) {
  ClassInfo *Base = findQualifiedClass(C, BaseName);
  completeHeader(C, Base);
  auto InBase = C.enter(Base->Scope);
  auto &Classes = getModel(C).ForwarderCounts;
  Identifier Name = C.name("$Proxy" + std::to_string(Classes.size()));
  ClassInfo *Class = makeClass(C, {Name, Base->Range}, Nesting::TopLevel);
  Class->BinaryName = joinNames(C, Package, Name).str();
  Class->Modifiers = {Modifier::Public, Modifier::Final};
  Class->Type = C.AST.getClassType(Class);
  Class->Super = Base->Type;
  Class->Interfaces = C.AST.copy(llvm::map_to_vector<2>(
      Interfaces, [&](ClassDecl *Interface) { return C.AST.getClassType(Interface); }));
  Class->HeaderState = CompletionState::Done;
  Class->Scope = Base->Scope;
  Classes.try_emplace(Class);
  return Class;
}

/// The proxy of a non-public interface is in that interface's package.
static Identifier getProxyPackage(Checker &C, ArrayRef<ClassDecl *> Interfaces) {
  for (const ClassDecl *Interface : Interfaces)
    if (!Interface->Modifiers.has(Modifier::Public))
      return Interface->Package;
  return C.name("jdk.proxy1");
}

ClassInfo *createAnnotationClass(Checker &C, ClassInfo *Interface) {
  ClassDecl *Implemented = Interface;
  return createForwardingClass(C, AnnotationBase, Implemented, getProxyPackage(C, Implemented));
}

bool isProxyClass(Checker &C, const ClassInfo *Class) {
  return getModel(C).ForwarderCounts.contains(Class) &&
         Class->getSuperclass()->BinaryName == ProxyBase;
}

static void createProxyClass(Checker &C, const SmallVector<ClassDecl *, 2> &Interfaces) {
  auto IsAllowed = [&](const ClassDecl *Interface) {
    return !Interface->IsMissing && !Interface->Modifiers.has(Modifier::Sealed) &&
           !isHiddenFromReflection(C, Interface);
  };
  if (llvm::all_of(Interfaces, IsAllowed) && getModel(C).ProxiedLists.insert(Interfaces).second)
    exposeClass(C, createForwardingClass(C, ProxyBase, Interfaces, getProxyPackage(C, Interfaces)),
                Exposure::Members);
}

void createProxyClasses(Checker &C) {
  ReflectionModel &Model = getModel(C);
  for (const auto &Interfaces : std::exchange(Model.Uses.InterfaceLists, {}))
    createProxyClass(C, Interfaces);
  createProxyClass(C, {});
  for (size_t Index = 0; Index != Model.Classes.size(); ++Index) {
    ClassInfo *Class = Model.Classes[Index].Class;
    if (Model.Classes[Index].Level < Exposure::Named)
      continue;
    if (Class->isInterface())
      createProxyClass(C, {Class});
    // A program may pass the result of getInterfaces().
    createProxyClass(
        C, llvm::map_to_vector<2>(listVisibleInterfaces(C, Class), std::mem_fn(&ClassType::Class)));
  }
}

/// Returns the call of `Proxy.forward` for the method \p Index of its class.
static const Expr *forwardToHandler(Checker &C, const MethodInfo *Method, unsigned Index) {
  SourceRange Range = Method->Range;
  MetadataWriter Descriptor(C, Exposure::Header);
  Descriptor.writeName(Method->Name.str());
  Descriptor.writeTypes(llvm::map_to_vector<4>(Method->Parameters, std::mem_fn(&VarDecl::Type)));
  auto Arguments = llvm::map_to_vector<4>(Method->Parameters, [&](VarDecl *Parameter) {
    const Expr *Value = makeRead(C, Parameter, Range);
    return Value->Type->isPrimitive() ? box(C, Value) : Value;
  });
  const Type *ArrayOfObjects = C.AST.getArrayType(getObjectType(C));
  const Expr *Array = Arguments.empty() ? makeNull(C, ArrayOfObjects, Range)
                                        : C.AST.makeExpr<ArrayLiteralExpr>(Range, ArrayOfObjects,
                                                                           C.AST.copy(Arguments));
  return callLibraryMethod(C, ProxyBase, "forward",
                           {makeRead(C, Method->This, Range),
                            makeConstant(C, C.Integer, Index, Range),
                            makeStringConstant(C, Descriptor.Text, Range), Array});
}

/// Returns the `Object` \p Value from the current function, cast and unboxed as that needs.
static const Stmt *makeCheckedReturn(Checker &C, const Expr *Value) {
  const Type *Result = C.Current->Function->Result;
  if (Result->isVoid())
    return makeSyntheticStmt<ExprStmt>(C, Value);
  Value = makeConversion(C, Conversion::Downcast, Value, getBoxedType(C, Result));
  return makeSyntheticStmt<ReturnStmt>(C, Result->isPrimitive() ? unbox(C, Value) : Value);
}

static bool isForwarded(Checker &C, const ClassInfo *Class, const FunctionDecl *Method) {
  if (!isProxyClass(C, Class))
    return Method->Class->TagKind == ClassKind::Annotation;
  if (!Method->Class->isInterface())
    return Method->Modifiers.has(Modifier::Public) && !Method->isFinal();
  return !isHiddenFromReflection(C, Method) && !isHiddenFromReflection(C, Method->Class);
}

FunctionDecl *createForwardingMethod(Checker &C, ClassDecl *Class, const FunctionDecl *SlotOwner) {
  ReflectionModel *Model = C.JavaState.Reflection;
  if (!Model || !Model->ForwarderCounts.contains(Class) ||
      !isForwarded(C, getInfo(Class), SlotOwner))
    return nullptr;
  auto ParameterTypes =
      llvm::map_to_vector<4>(SlotOwner->Parameters, [&](const VarDecl *Parameter) {
        return C.AST.erase(Parameter->Type);
      });
  MethodInfo *Method = makeSyntheticMethod(C, getInfo(Class), SlotOwner->Name, {Modifier::Public},
                                           ParameterTypes, C.AST.erase(SlotOwner->Result));
  auto InMethod = C.enter(Method->Scope);
  unsigned Index = Model->ForwarderCounts[Class]++;
  SourceRange Range = Method->Range;
  Method->Body =
      makeCheckedReturn(C, isProxyClass(C, getInfo(Class))
                               ? forwardToHandler(C, Method, Index)
                               : callLibraryMethod(C, AnnotationBase, "getElement",
                                                   {makeRead(C, Method->This, Range),
                                                    makeString(C, Method->Name.str(), Range)}));
  return Method;
}

} // namespace mincc::sema::java
