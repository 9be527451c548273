// The state and the functions that the files of this directory share. Together they generate the
// bodies of the native methods of the library's `mincc.Metadata`; see docs/reflection.md.
#pragma once

#include "../../Classes/ClassInfo.h"
#include "../Generics/Types.h"
#include "../State.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

#include <deque>
#include <map>
#include <set>

namespace mincc::sema::java {

/// The access flags of class files (JVMS 4.1, 4.5, 4.6), and the further flags of
/// `java.lang.reflect.ClassMetadata`.
namespace flag {
inline constexpr uint32_t Public = 0x1, Private = 0x2, Protected = 0x4, Static = 0x8, Final = 0x10,
                          Synchronized = 0x20, Volatile = 0x40, Bridge = 0x40, Transient = 0x80,
                          Variadic = 0x80, Native = 0x100, Interface = 0x200, Abstract = 0x400,
                          Synthetic = 0x1000, Annotation = 0x2000, Enum = 0x4000, Sealed = 1 << 16,
                          NonSealed = 1 << 17, Member = 1 << 18, Local = 1 << 19,
                          Anonymous = 1 << 20, Hidden = 1 << 21, Proxy = 1 << 22,
                          HasStaticInitializer = 1 << 23, Missing = 1 << 24;
inline constexpr uint32_t Access = Public | Private | Protected;
} // namespace flag

/// How much of a class reflection can reach. Each level includes the earlier ones, and applies to
/// the supertypes too. A user class always has the last.
enum class Exposure : uint8_t {
  Header,   ///< Only metadata of the library names it, so its members are not described.
  Members,  ///< The program may get its Class object, as from an instance.
  Named,    ///< The user's code names it.
  Inherited ///< It is a user class, or a supertype of one.
};

/// The low bits of a table's key, as in `mincc.MetadataReader`.
enum class KeyKind : uint8_t { Class, Member, Package, Elements };

inline uint32_t makeKey(size_t Number, KeyKind Kind) {
  return Number * 4 + std::to_underlying(Kind);
}

enum class MemberKind : uint8_t { Field, Method, Constructor };
inline constexpr std::array AllMemberKinds = {MemberKind::Field, MemberKind::Method,
                                              MemberKind::Constructor};

/// A member that javac would emit, possibly a synthetic one.
struct ReflectedMember {
  ClassInfo *Class;
  uint32_t Key;
  StringRef Name;
  uint32_t Flags;
  const Type *ResultType; ///< Erased. For a field, its type.
  /// Optional: what a thunk reads, writes or calls. For a bridge, the method that it overrides.
  Decl *Target = nullptr;
  /// Optional: the declaration that has its annotations and its `throws` clause.
  Decl *Source = nullptr;
  const Expr *Value = nullptr; ///< Optional: the value of a static field without a Target.
  SmallVector<const Type *, 2> ParameterTypes; ///< Erased, with those that javac adds.
  unsigned LeadingParameterCount = 0;          ///< Of those that javac adds.
};

struct ReflectedClass {
  ClassInfo *Class;
  size_t Index;
  Exposure Level;
  /// By MemberKind. Each list is computed when its table becomes reachable.
  std::array<std::optional<std::vector<ReflectedMember>>, AllMemberKinds.size()> Members;

  uint32_t getKey(KeyKind Kind = KeyKind::Class) const { return makeKey(Index, Kind); }
  ArrayRef<ReflectedMember> getMembers(MemberKind Kind) const {
    const auto &List = Members[std::to_underlying(Kind)];
    return List ? ArrayRef(*List) : ArrayRef<ReflectedMember>();
  }
};

/// Maps keys to encoded entries.
struct MetadataTable {
  std::map<uint32_t, std::u16string> Entries;
  llvm::DenseSet<uint32_t> Visited; ///< Includes the keys that need no entry.
};

/// A class, or one of its members, that has thunks. Both are null in a slot that is padding.
struct ThunkSubject {
  ClassInfo *Class = nullptr;
  const ReflectedMember *Member = nullptr;
};

/// A reachable native method of `mincc.Metadata`.
struct GeneratedMethod {
  MethodInfo *Function;
  MetadataTable Table;                ///< For a method that returns a table.
  std::optional<size_t> EmittedCount; ///< The number of entries or slots that its body has.
  std::vector<SwitchCase> Cases;      ///< For a thunk, the call of the function for each batch.
};

/// What the reachable code contains that a reflective call may refer to.
struct ProgramUses {
  size_t ScannedFunctionCount = 0;
  llvm::StringSet<> Literals;        ///< The string literals of the user's code.
  std::vector<StringRef> ClassNames; ///< The literals that are not yet looked up as class names.
  std::vector<std::string> Packages; ///< Likewise for the packages that start a concatenation.
  std::vector<ClassDecl *> NamedClasses; ///< To expose if ComputesClassNames is or becomes true.
  bool ComputesClassNames = false; ///< Whether an argument of `Class.forName` is not a constant.
  llvm::SmallSetVector<ClassDecl *, 4> InstantiatedBases; ///< From `createSubclassInstance`.
  llvm::DenseSet<Identifier> Callees; ///< The names of the methods that are called virtually.
  std::vector<SmallVector<ClassDecl *, 2>> InterfaceLists; ///< From arrays of class literals.
  SmallVector<Identifier, 4> Features;                     ///< See Program::Features.
};

struct ReflectionModel {
  ClassInfo *Metadata; ///< The class `mincc.Metadata`.
  llvm::MapVector<StringRef, GeneratedMethod *> Generated;
  ProgramUses Uses;

  std::deque<ReflectedClass> Classes;
  llvm::DenseMap<const ClassDecl *, ReflectedClass *> ClassesByDecl{};
  size_t ExposureChangeCount = 0;
  llvm::DenseMap<const Decl *, uint32_t> MemberKeys{};
  size_t MemberCount = 0;

  /// By MemberKind, and then for classes: the subject of each slot.
  std::array<std::vector<ThunkSubject>, AllMemberKinds.size() + 1> Slots;
  MetadataTable SlotTable;

  std::set<SmallVector<ClassDecl *, 2>> ProxiedLists;
  /// The generated proxy and annotation classes, with the number of methods that each has so far.
  llvm::DenseMap<const ClassDecl *, unsigned> ForwarderCounts{};

  /// Returns the method \p Name of `mincc.Metadata`, or null if it is not reachable.
  GeneratedMethod *findGenerated(StringRef Name) const { return Generated.lookup(Name); }
};

inline ReflectionModel &getModel(const Checker &C) { return *C.JavaState.Reflection; }

//===--- Exposure.cpp ---===//

/// Assigns \p Class and its supertypes an index, and raises their exposure to \p Level.
ReflectedClass &exposeClass(Checker &C, ClassDecl *Class, Exposure Level);
/// Exposes each class whose Class object the functions of \p P can obtain.
void exposeUsedClasses(Checker &C, const Program &P);
/// Records a string of the user's program, which may name a class or a member.
void recordLiteral(Checker &C, std::u16string_view Text);
/// Returns true if reflection sees and may use all members of \p Class, as for any user class.
bool isOpenToReflection(const ClassInfo *Class);
/// Returns true for a declaration of the library that is not part of the JDK's API, and for a
/// member that the library lacks.
bool isHiddenFromReflection(Checker &C, const Decl *D);
/// Returns true if \p Member gets a thunk.
bool isInvocable(Checker &C, const ReflectedClass &Owner, const ReflectedMember &Member);

//===--- ClassFileView.cpp ---===//

uint32_t getClassFlags(Checker &C, ClassInfo *Class);
/// Returns true for the class of a serializable lambda or method reference of the user's program.
bool isSerializableLambda(Checker &C, ClassInfo *Class);
/// Returns the direct superinterfaces of \p Class, with each hidden one replaced by its own.
SmallVector<const ClassType *, 4> listVisibleInterfaces(Checker &C, const ClassDecl *Class);
/// Includes the bodies of an enum's constants.
SmallVector<ClassDecl *, 4> listPermittedClasses(Checker &C, ClassInfo *Class);
/// Returns the class that lexically encloses \p Class, or null.
ClassInfo *getEnclosingClass(const ClassInfo *Class);
/// Returns the field for the enclosing instance of \p Class, or null if it stores none.
FieldDecl *findOuterField(const ClassInfo *Class);
/// Returns the fields for the local variables that \p Class captures.
SmallVector<FieldDecl *, 4> listCapturedFields(const ClassInfo *Class);
uint32_t getMemberKey(Checker &C, const Decl *Member);
std::vector<ReflectedMember> listClassFileMembers(Checker &C, ClassInfo *Class, MemberKind Kind);

//===--- Tables.cpp ---===//

/// Encodes one entry of a table, as `mincc.MetadataReader` decodes it.
class MetadataWriter {
public:
  /// Each class that the entry names is exposed at \p Level.
  MetadataWriter(Checker &C, Exposure Level) : C(C), Level(Level) {}

  void writeNumber(uint64_t Number);
  void writeText(std::u16string_view Units);
  void writeName(StringRef Name);
  /// \p T is optional.
  void writeType(const Type *T);
  /// \p T is optional.
  void writeErasedType(const Type *T) { writeType(T ? C.AST.erase(T) : nullptr); }
  void writeTypes(ArrayRef<const Type *> Types);
  void writeErasedTypes(ArrayRef<const Type *> Types);
  void writeTypeParameters(ArrayRef<const VariableType *> Parameters);

  std::u16string Text;

private:
  void writeClassType(const ClassType *T);
  void writeWildcard(const WildcardType *T);

  Checker &C;
  Exposure Level;
};

/// Returns the number of the primitive or void type \p T in `mincc.Primitives`.
unsigned getPrimitiveKind(const Type *T);
/// Adds what \p Write encodes, if anything, to \p Table, unless \p Key has been visited.
void addTableEntry(Checker &C, MetadataTable &Table, uint32_t Key, Exposure Level,
                   llvm::function_ref<void(MetadataWriter &)> Write);
/// Adds the missing entries of the class \p Entry to each reachable table.
void describeClass(Checker &C, ReflectedClass &Entry);
void describeLibraryNames(Checker &C, MetadataTable &Table);
std::u16string encodeTable(const MetadataTable &Table);

//===--- AnnotationEntries.cpp ---===//

/// Adds the missing entries of the class \p Entry, its package and its listed members to \p Table.
void describeAnnotations(Checker &C, const ReflectedClass &Entry, MetadataTable &Table);
/// Returns the elements of an annotation interface, in declaration order.
SmallVector<FunctionDecl *, 4> listAnnotationElements(Checker &C, const ClassInfo *Interface);

//===--- Thunks.cpp ---===//

/// Assigns a slot to each class and invocable member without one, if its thunk is reachable.
void assignSlots(Checker &C);
/// If \p Method is a thunk and has new slots, returns its new body. Otherwise returns null.
const Stmt *extendThunk(Checker &C, GeneratedMethod &Method);
/// Creates a method of \p Class that is not in its member table. The caller sets its body.
MethodInfo *makeSyntheticMethod(Checker &C, ClassInfo *Class, Identifier Name,
                                ModifierSet Modifiers, ArrayRef<const Type *> ParameterTypes,
                                const Type *Result);
/// Calls the only static method named \p Name of the library's \p Class, whatever its access.
const Expr *callLibraryMethod(Checker &C, StringRef Class, StringRef Name, ExprList Arguments);

//===--- SubclassInstances.cpp ---===//

/// If \p Method is `createSubclassInstance` and can create more classes, returns its new body.
/// Otherwise returns null.
const Stmt *extendSubclassFactory(Checker &C, GeneratedMethod &Method);

//===--- ForwardingClasses.cpp ---===//

/// Creates and exposes a proxy class for each new list of interfaces that the program may pass.
void createProxyClasses(Checker &C);
bool isProxyClass(Checker &C, const ClassInfo *Class);
ClassInfo *createAnnotationClass(Checker &C, ClassInfo *Interface);

} // namespace mincc::sema::java
