// Generates the code through which reflection accesses fields, calls methods and creates objects.
// It is ordinary typed AST, so that every whole-program analysis sees what reflection can do:
//
//   invokeMethod(slot, receiver, arguments)     =>  switch (slot >> 5) { case 0: return
//   batch0(...); batch0(slot, receiver, arguments)           =>  switch (slot) { case 3: return
//   receiver.f(...);
//
// The library checks the types of the receiver and the arguments, so the conversions here are free.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Declare.h"
#include "../../Classes/Hierarchy.h"
#include "../../Classes/MemberLookup.h"
#include "../../Classes/Members.h"
#include "../../Classes/Overriding.h"
#include "../../Core/Build.h"
#include "../../Core/Place.h"
#include "../Java.h"
#include "../Packages.h"
#include "ReflectionModel.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

/// One function has the thunks of this many slots, which bounds the time to optimise it.
constexpr unsigned BatchShift = 5;
constexpr size_t BatchSize = 1 << BatchShift;

MethodInfo *makeSyntheticMethod(Checker &C, ClassInfo *Class, Identifier Name,
                                ModifierSet Modifiers, ArrayRef<const Type *> ParameterTypes,
                                const Type *Result) {
  MethodInfo *Method = makeMethod(C, Class, Name, Class->Range, FunctionRole::Synthetic, Modifiers);
  setSignature(C, Method, ParameterTypes, Result);
  Method->SignatureState = Method->BodyState = CompletionState::Done;
  return Method;
}

const Expr *callLibraryMethod(Checker &C, StringRef Class, StringRef Name, ExprList Arguments) {
  FunctionDecl *Callee = findMethods(C, findQualifiedClass(C, Class), C.name(Name)).front();
  return makeDirectCall(C, Callee, nullptr, Arguments, C.Current->Function->Range);
}

/// Returns a case that evaluates \p E and returns from the current function.
static SwitchCase makeReturningCase(Checker &C, size_t Label, const Expr *E) {
  const FunctionDecl *Function = C.Current->Function;
  const Type *Result = Function->Result;
  SmallVector<const Stmt *, 2> Body;
  if (E->Type->isVoid() || Result->isVoid()) {
    Body.push_back(makeSyntheticStmt<ExprStmt>(C, E));
    E = Result->isVoid() ? nullptr : makeNull(C, Result, Function->Range);
  } else if (E->Type != Result) {
    E = makeConversion(C, Conversion::NoOp, E, Result);
  }
  Body.push_back(makeSyntheticStmt<ReturnStmt>(C, E));
  return {C.AST.list({static_cast<int32_t>(Label)}), false, makeBlock(C, Body)};
}

/// As the body of a function, the result returns zero or null if no case matches.
static const Stmt *makeSwitch(Checker &C, const Expr *Selector, ArrayRef<SwitchCase> Cases) {
  return makeSyntheticStmt<SwitchStmt>(C, Selector, C.AST.copy(Cases));
}

namespace {

/// Builds the expression of one thunk, in the current function. Each public method is named after
/// the native of `mincc.Metadata` that it implements, and returns null if that does not apply.
class ThunkBuilder {
public:
  ThunkBuilder(Checker &C, const ThunkSubject &Subject)
      : C(C), Class(Subject.Class), Member(Subject.Member), Range(C.Current->Function->Range) {}

  /// A call of a static method initialises its class.
  const Expr *initializeClass() {
    auto HasInitializer = [](const ClassDecl *Supertype) { return Supertype->Initializer; };
    if (Class->IsLibrary || llvm::none_of(getSupertypes(C, Class), HasInitializer))
      return nullptr;
    MethodInfo *Empty = makeSyntheticMethod(
        C, Class, C.name("$initialize"), {Modifier::Private, Modifier::Static}, {}, C.AST.VoidType);
    Empty->Body = makeBlock(C, {});
    return makeDirectCall(C, Empty, nullptr, {}, Range);
  }

  const Expr *allocateInstance() {
    // Serialization restores proxies and the library's exceptions through their methods.
    bool IsAllowed = isOpenToReflection(Class) || !Class->Super || isProxyClass(C, Class) ||
                     isSubclass(C, Class, getKnownClass(C, KnownClass::Throwable));
    return IsAllowed && isInstantiable() ? makeNew(Class) : nullptr;
  }

  const Expr *allocateProxy() { return isProxyClass(C, Class) ? makeNew(Class) : nullptr; }

  const Expr *allocateAnnotation() {
    return isAnnotation() ? makeNew(createAnnotationClass(C, Class)) : nullptr;
  }

  const Expr *readAnnotationElement() {
    if (!isAnnotation())
      return nullptr;
    const Expr *Result = makeNull(C, getObjectType(C), Range);
    for (auto [Index, Element] : llvm::enumerate(listAnnotationElements(C, Class))) {
      const Expr *IsSelected =
          makeBinary(BinaryOp::Equal, readParameter(2), makeInteger(Index), C.Boolean);
      Result = C.AST.makeExpr<ConditionalExpr>(Range, Result->Type, IsSelected,
                                               toObject(makeCall(Element, {}, Dispatch::Virtual)),
                                               Result);
    }
    return Result;
  }

  const Expr *getEnumConstants() {
    if (Class->TagKind != ClassKind::Enum || !Class->Syntax)
      return nullptr;
    FunctionDecl *Values = getDeclaredMethods(Class, C.name("values")).front();
    completeSignature(C, Values);
    return makeCall(Values, {}, Dispatch::Direct);
  }

  const Expr *getReferenceField() { return isReferenceField() ? readField() : nullptr; }
  const Expr *getPrimitiveField() { return isReferenceField() ? nullptr : toBits(readField()); }

  const Expr *setReferenceField() {
    if (!isReferenceField() || isReadOnly())
      return nullptr;
    return writeField(makeConversion(C, Conversion::NoOp, readParameter(2), Member->ResultType));
  }

  const Expr *setPrimitiveField() {
    if (isReferenceField() || isReadOnly())
      return nullptr;
    return writeField(fromBits(readParameter(2), Member->ResultType));
  }

  const Expr *compareAndSetReferenceField() {
    if (!isReferenceField() || !isUpdatable())
      return nullptr;
    auto Read = [&](size_t Index) {
      return makeConversion(C, Conversion::NoOp, readParameter(Index), Member->ResultType);
    };
    return compareAndSetField(Read(2), Read(3));
  }

  const Expr *compareAndSetPrimitiveField() {
    const Type *T = Member->ResultType;
    if ((T != C.Integer && T != getLongType()) || !isUpdatable())
      return nullptr;
    return compareAndSetField(fromBits(readParameter(2), T), fromBits(readParameter(3), T));
  }

  const Expr *invokeMethod() {
    Dispatch Kind = getFunction()->isVirtual() ? Dispatch::Virtual : Dispatch::Direct;
    return toObject(makeCall(getFunction(), readArguments(), Kind));
  }

  const Expr *invokeDefault() {
    if (!getFunction()->Modifiers.has(Modifier::Default))
      return nullptr;
    return toObject(makeCall(getFunction(), readArguments(), Dispatch::Direct));
  }

  /// The arguments are the enclosing instance, those of the source, and the captured variables.
  const Expr *createInstance() {
    if (!isInstantiable())
      return nullptr;
    SmallVector<const Expr *, 4> All = readArguments();
    ExprList Arguments = ExprList(All).drop_front(Member->LeadingParameterCount);
    SmallVector<FieldValue, 2> Captures;
    if (const FieldDecl *Outer = findOuterField(Class))
      Captures.push_back({Outer, makeConversion(C, Conversion::NonNull, All[0], All[0]->Type)});
    size_t DeclaredCount = getFunction()->Parameters.size();
    for (auto [Field, Value] :
         llvm::zip_equal(listCapturedFields(Class), Arguments.drop_front(DeclaredCount)))
      Captures.push_back({Field, Value});
    return C.AST.makeExpr<NewExpr>(Range, C.AST.erase(Class->Type), Class, C.AST.copy(Captures),
                                   getFunction(), C.AST.copy(Arguments.take_front(DeclaredCount)));
  }

  const Expr *invokeConstructor() {
    return Member->ParameterTypes.empty() ? makeCall(getFunction(), {}, Dispatch::Direct) : nullptr;
  }

private:
  bool isAnnotation() const { return Class->TagKind == ClassKind::Annotation && Class->Syntax; }
  bool isInstantiable() const {
    return (getClassFlags(C, Class) & (flag::Abstract | flag::Enum)) == 0;
  }
  bool isReferenceField() const { return Member->ResultType->isReference(); }
  bool isReadOnly() const {
    return (Member->Flags & flag::Final) != 0 &&
           ((Member->Flags & flag::Static) != 0 || Class->TagKind == ClassKind::Record);
  }
  bool isUpdatable() const {
    const auto *Field = dyn_cast_if_present<FieldDecl>(Member->Target);
    return Field && Field->isVolatile();
  }
  FunctionDecl *getFunction() const { return cast<FunctionDecl>(Member->Target); }

  const Expr *readParameter(size_t Index) const {
    return makeRead(C, C.Current->Function->Parameters[Index], Range);
  }
  const Expr *readReceiver(const ClassDecl *Owner) const {
    return makeConversion(C, Conversion::NoOp, readParameter(1), C.AST.erase(Owner->Type));
  }
  const Expr *makeInteger(size_t Value) const {
    return makeConstant(C, C.Integer, static_cast<int64_t>(Value), Range);
  }
  const Expr *makeBinary(BinaryOp Op, const Expr *Left, const Expr *Right, const Type *T) const {
    return C.AST.makeExpr<BinaryExpr>(Range, T, Op, Overflow::Wrap, Left, Right, Range.Begin);
  }
  const Expr *makeNew(ClassInfo *Allocated) const {
    return C.AST.makeExpr<NewExpr>(Range, C.AST.erase(Allocated->Type), Allocated,
                                   ArrayRef<FieldValue>(), nullptr);
  }
  const Expr *makeCall(FunctionDecl *Callee, ExprList Arguments, Dispatch Kind) const {
    return C.AST.makeExpr<CallExpr>(Range, Callee->Result, Callee,
                                    Callee->This ? readReceiver(Callee->Class) : nullptr,
                                    C.AST.copy(Arguments), Kind, Range.Begin);
  }

  const Expr *makeFieldPlace() const {
    if (auto *Static = dyn_cast<VarDecl>(Member->Target))
      return makePlace(C, Static, Range);
    return makeField(C, readReceiver(Class), cast<FieldDecl>(Member->Target));
  }

  const Expr *readField() const {
    if (Member->Value)
      return Member->Value;
    auto *Static = dyn_cast<VarDecl>(Member->Target);
    const Expr *Constant = Static ? getFieldConstant(C, Static) : nullptr;
    return Constant ? useConstant(C, Constant, Range) : makeLoad(C, makeFieldPlace());
  }

  const Expr *writeField(const Expr *Value) const {
    return C.AST.makeExpr<AssignExpr>(Range, C.AST.VoidType, makeFieldPlace(), Value);
  }

  const Expr *compareAndSetField(const Expr *Expected, const Expr *Value) const {
    auto Overloads = findMethods(C, findQualifiedClass(C, "mincc.Atomic"), C.name("compareAndSet"));
    FunctionDecl *Callee = *llvm::find_if(Overloads, [&](FunctionDecl *Overload) {
      completeSignature(C, Overload);
      const Type *T = Overload->Parameters.front()->Type;
      return isReferenceField() ? T->isReference() : T == Value->Type;
    });
    return makeDirectCall(C, Callee, nullptr, {makeLoad(C, makeFieldPlace()), Expected, Value},
                          Range);
  }

  /// Reads the elements of the last parameter.
  SmallVector<const Expr *, 4> readArguments() const {
    const Expr *Array = readParameter(C.Current->Function->Parameters.size() - 1);
    SmallVector<const Expr *, 4> Arguments;
    for (auto [Index, T] : llvm::enumerate(Member->ParameterTypes)) {
      if (T->isReference())
        Arguments.push_back(
            makeConversion(C, Conversion::NoOp,
                           callHelper("getReferenceArgument", {Array, makeInteger(Index)}), T));
      else
        Arguments.push_back(
            fromBits(callHelper("getPrimitiveArgument",
                                {Array, makeInteger(Index), makeInteger(getPrimitiveKind(T))}),
                     T));
    }
    return Arguments;
  }

  const Expr *callHelper(StringRef Name, ExprList Arguments) const {
    return callLibraryMethod(C, "mincc.Metadata", Name, Arguments);
  }

  /// Leaves an expression of type void unchanged.
  const Expr *toObject(const Expr *E) const {
    if (E->Type->isPrimitive())
      return callHelper("box", {toBits(E), makeInteger(getPrimitiveKind(E->Type))});
    return E->Type->isVoid() ? E : makeConversion(C, Conversion::NoOp, E, getObjectType(C));
  }

  const Type *getLongType() const { return C.Env.literalType(syntax::LiteralKind::Long); }

  const Expr *convertNumber(const Expr *E, const Type *To) const {
    return E->Type == To ? E : makeConversion(C, Conversion::Numeric, E, To);
  }

  const Expr *toBits(const Expr *E) const {
    const Type *Long = getLongType();
    if (E->Type->isBoolean())
      return C.AST.makeExpr<ConditionalExpr>(Range, Long, E, makeConstant(C, Long, 1, Range),
                                             makeConstant(C, Long, 0, Range));
    if (E->Type->Kind == TypeKind::Float)
      E = callLibraryMethod(C, "mincc.Machine", toString(E->Type) + "ToBits", E);
    return convertNumber(E, Long);
  }

  const Expr *fromBits(const Expr *Bits, const Type *T) const {
    if (T->isBoolean())
      return makeBinary(BinaryOp::NotEqual, Bits, makeConstant(C, Bits->Type, 0, Range), T);
    if (T->Kind != TypeKind::Float)
      return convertNumber(Bits, T);
    if (cast<BuiltinType>(T)->Bits == 64)
      return callLibraryMethod(C, "mincc.Machine", "bitsToDouble", Bits);
    return callLibraryMethod(C, "mincc.Machine", "bitsToFloat", convertNumber(Bits, C.Integer));
  }

  Checker &C;
  ClassInfo *Class;
  const ReflectedMember *Member;
  SourceRange Range;
};

struct ThunkKind {
  StringRef Name;
  std::optional<MemberKind> Subjects; ///< Empty if its slots are those of classes.
  const Expr *(ThunkBuilder::*Build)();
};

} // namespace

static constexpr ThunkKind ThunkKinds[] = {
    {"initializeClass", {}, &ThunkBuilder::initializeClass},
    {"allocateInstance", {}, &ThunkBuilder::allocateInstance},
    {"allocateProxy", {}, &ThunkBuilder::allocateProxy},
    {"allocateAnnotation", {}, &ThunkBuilder::allocateAnnotation},
    {"readAnnotationElement", {}, &ThunkBuilder::readAnnotationElement},
    {"getEnumConstants", {}, &ThunkBuilder::getEnumConstants},
    {"getReferenceField", MemberKind::Field, &ThunkBuilder::getReferenceField},
    {"getPrimitiveField", MemberKind::Field, &ThunkBuilder::getPrimitiveField},
    {"setReferenceField", MemberKind::Field, &ThunkBuilder::setReferenceField},
    {"setPrimitiveField", MemberKind::Field, &ThunkBuilder::setPrimitiveField},
    {"compareAndSetReferenceField", MemberKind::Field, &ThunkBuilder::compareAndSetReferenceField},
    {"compareAndSetPrimitiveField", MemberKind::Field, &ThunkBuilder::compareAndSetPrimitiveField},
    {"invokeMethod", MemberKind::Method, &ThunkBuilder::invokeMethod},
    {"invokeDefault", MemberKind::Method, &ThunkBuilder::invokeDefault},
    {"createInstance", MemberKind::Constructor, &ThunkBuilder::createInstance},
    {"invokeConstructor", MemberKind::Constructor, &ThunkBuilder::invokeConstructor}};

static std::vector<ThunkSubject> &getSlots(Checker &C, std::optional<MemberKind> Subjects) {
  auto &Slots = getModel(C).Slots;
  return Subjects ? Slots[std::to_underlying(*Subjects)] : Slots.back();
}

static void assignSlotsOfKind(Checker &C, std::optional<MemberKind> Subjects) {
  ReflectionModel &Model = getModel(C);
  std::vector<ThunkSubject> &Slots = getSlots(C, Subjects);
  auto Assign = [&](uint32_t Key, ThunkSubject Subject) {
    addTableEntry(C, Model.SlotTable, Key, Exposure::Header, [&](MetadataWriter &Out) {
      Out.writeNumber(Slots.size());
      Slots.push_back(Subject);
    });
  };
  for (const ReflectedClass &Entry : Model.Classes) {
    ClassInfo *Class = Entry.Class;
    if (Subjects) {
      for (const ReflectedMember &Member : Entry.getMembers(*Subjects))
        if (!Model.SlotTable.Visited.contains(Member.Key) && isInvocable(C, Entry, Member))
          Assign(Member.Key, {Class, &Member});
    } else if (Entry.Level != Exposure::Header && !Class->IsMissing &&
               (Class->Syntax || isProxyClass(C, Class) || isSerializableLambda(C, Class))) {
      Assign(Entry.getKey(), {Class});
    }
  }
  // The function of a batch is never extended, so later slots start a new one.
  Slots.resize(llvm::alignTo(Slots.size(), BatchSize));
}

void assignSlots(Checker &C) {
  for (const ThunkKind &Kind : ThunkKinds)
    if (getModel(C).findGenerated(Kind.Name))
      assignSlotsOfKind(C, Kind.Subjects);
}

/// Returns a function like \p Dispatcher for the batch that starts at \p FirstSlot, or null if
/// \p Kind applies to none of its subjects.
static FunctionDecl *createBatch(Checker &C, const FunctionDecl *Dispatcher, const ThunkKind &Kind,
                                 size_t FirstSlot) {
  MethodInfo *Batch = makeSyntheticMethod(
      C, getModel(C).Metadata, Dispatcher->Name, {Modifier::Private, Modifier::Static},
      llvm::map_to_vector<4>(Dispatcher->Parameters, std::mem_fn(&VarDecl::Type)),
      Dispatcher->Result);
  Batch->Hint = CodeHint::OutOfLine;
  auto InBatch = C.enter(Batch->Scope);
  SmallVector<SwitchCase, BatchSize> Cases;
  for (size_t Slot = FirstSlot; Slot != FirstSlot + BatchSize; ++Slot) {
    ThunkSubject Subject = getSlots(C, Kind.Subjects)[Slot];
    if (const Expr *Thunk = Subject.Class ? (ThunkBuilder(C, Subject).*Kind.Build)() : nullptr)
      Cases.push_back(makeReturningCase(C, Slot, Thunk));
  }
  Batch->Body = makeSwitch(C, makeRead(C, Batch->Parameters.front(), Batch->Range), Cases);
  return Cases.empty() ? nullptr : Batch;
}

const Stmt *extendThunk(Checker &C, GeneratedMethod &Method) {
  const FunctionDecl *Dispatcher = Method.Function;
  const auto *Kind = std::ranges::find(ThunkKinds, Dispatcher->Name.str(), &ThunkKind::Name);
  if (Kind == std::end(ThunkKinds))
    return nullptr;
  SourceRange Range = Dispatcher->Range;
  auto Arguments = llvm::map_to_vector<4>(
      Dispatcher->Parameters, [&](VarDecl *Parameter) { return makeRead(C, Parameter, Range); });
  size_t SlotCount = getSlots(C, Kind->Subjects).size(), OldCaseCount = Method.Cases.size();
  for (size_t Slot = std::exchange(Method.EmittedCount, SlotCount).value_or(0); Slot != SlotCount;
       Slot += BatchSize)
    if (FunctionDecl *Batch = createBatch(C, Dispatcher, *Kind, Slot))
      Method.Cases.push_back(makeReturningCase(
          C, Slot >> BatchShift, makeDirectCall(C, Batch, nullptr, Arguments, Range)));
  if (Method.Cases.size() == OldCaseCount)
    return nullptr;
  const Expr *BatchIndex = C.AST.makeExpr<BinaryExpr>(
      Range, C.Integer, BinaryOp::ShiftRight, Overflow::Wrap, Arguments.front(),
      makeConstant(C, C.Integer, BatchShift, Range), Range.Begin);
  return makeSwitch(C, BatchIndex, Method.Cases);
}

} // namespace mincc::sema::java
