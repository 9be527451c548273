// A whole checked program: the result of reachability analysis, and the input of CodeGen.
#pragma once

#include "mincc/AST/Stmt.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

#include <optional>
#include <vector>

namespace mincc {

/// The library functions that generated code calls when a run-time check fails, in a language where
/// that throws an exception. If a handler is null, the runtime reports the failure and exits. Each
/// comment starts with the handler's parameters.
struct FailureHandlers {
  // These throw an exception and never return.
  FunctionDecl *NullReference = nullptr;    ///< ()
  FunctionDecl *NullWithMessage = nullptr;  ///< (address of one of Program::NullMessages)
  FunctionDecl *IndexOutOfBounds = nullptr; ///< (index, length)
  FunctionDecl *NegativeLength = nullptr;   ///< (length)
  FunctionDecl *DivisionByZero = nullptr;   ///< ()
  FunctionDecl *BadCast = nullptr;          ///< (object, vtable of the target type)
  FunctionDecl *BadArrayStore = nullptr;    ///< (object)
  FunctionDecl *StackOverflow = nullptr;    ///< ()
  FunctionDecl *OutOfMemory = nullptr;      ///< ()
  FunctionDecl *OutOfRange = nullptr;       ///< (value, 1 if it is unsigned, name of the type)
  /// (vtable): a class is used after its initialiser threw. Null unless Program::Catches.
  FunctionDecl *ClassUnusable = nullptr;

  /// (exception, vtable): returns the exception to throw when a class's initialisation throws. Null
  /// unless Program::Catches.
  FunctionDecl *InitializerFailed = nullptr;
  /// (): called before and after the initialiser of a user class if Program::Catches is false, so
  /// that Uncaught can report its failure as InitializerFailed would.
  FunctionDecl *EnterInitializer = nullptr, *LeaveInitializer = nullptr;
  /// (exception): reports an uncaught exception and exits.
  FunctionDecl *Uncaught = nullptr;
};

/// How the program uses one class.
///
/// A *slot owner* is a method that introduces a vtable slot: a method of an interface, or a method
/// of a class that overrides no method of a superclass. A virtual call dispatches on its slot.
struct ClassUse {
  bool IsInstantiated = false;
  /// The slot owners declared in this class that get a slot, in declaration order: those that are
  /// called, and in a user class all that are declared explicitly.
  std::vector<const FunctionDecl *> SlotOwners;
  /// For an instantiated class, maps each slot owner that may be called on it to the function in
  /// that slot. The function accepts the slot owner's parameter types without casts by the caller.
  llvm::MapVector<const FunctionDecl *, FunctionDecl *> Implementations;
};

/// javac duplicates a `finally` block for each exit from its try statement, and the null-check
/// messages of each copy use different local variable numbers. mincc emits the block once, and
/// tracks at run time which of javac's copies would be executing. Copy 0 is the code outside all
/// `finally` blocks.
struct FinallyCopies {
  /// A try statement and the cause of entering its `finally` block: a jump statement, an inner try
  /// statement whose `finally` block has just ended, the try statement itself if it completes
  /// normally, or null for an exception.
  using Entrance = std::pair<const TryStmt *, const Stmt *>;
  /// Maps copy numbers to values.
  template <typename T>
  using ByCopy = SmallVector<std::pair<unsigned, T>, 1>;

  /// Maps the current copy to the copy that is entered. Only functions with Messages have entries.
  llvm::DenseMap<Entrance, ByCopy<unsigned>> Transitions{};
  /// The messages that differ from those in Program::NullMessages, with the same keys.
  llvm::DenseMap<const void *, ByCopy<StringRef>> Messages{};
};

/// The feature that starting a thread enables. See Program::Features.
inline constexpr StringRef ThreadsFeature = "threads";

struct Program {
  FunctionDecl *Entry = nullptr; ///< Has no parameters and no result.
  /// The reachable functions that have a body, including Entry.
  llvm::SetVector<FunctionDecl *> Functions;
  /// The global variables that Functions use. They are zero-initialised.
  std::vector<VarDecl *> Globals;
  /// The user classes, and each class that is instantiated, named in a type test, initialised or
  /// has a member used. All the supertypes of a class precede it.
  llvm::MapVector<const ClassDecl *, ClassUse> Classes;
  /// Maps the callee of each virtual call to its slot owner.
  llvm::DenseMap<const FunctionDecl *, const FunctionDecl *> SlotOwners{};
  /// The possible receiver classes of each virtual call for which type-flow analysis found a small
  /// set. RootClass also represents arrays.
  llvm::DenseMap<const CallExpr *, ArrayRef<const ClassDecl *>> Receivers{};

  /// The reachable functions imported from C. The Symbol of each names a thunk that Clang compiles.
  std::vector<const FunctionDecl *> ForeignFunctions;
  bool UsesOverlappingFields = false; ///< See ForeignLayout::HasOverlap.

  /// The names of the optional parts of the class library that a reachable call enables. The
  /// functions that require any other feature are unreachable.
  SmallVector<Identifier, 4> Features;
  /// (thread): the library function that each new thread runs. Null without ThreadsFeature.
  FunctionDecl *ThreadEntry = nullptr;
  /// (vtable): returns the object that a static synchronized method locks. Null if none needs to.
  FunctionDecl *GetClassLock = nullptr;

  FailureHandlers Handlers;
  /// Maps an Expr or Stmt to the UTF-8 message for a failure of its null check, if it has one.
  llvm::DenseMap<const void *, StringRef> NullMessages{};
  FinallyCopies Finallies;
  bool Catches = false; ///< True if any reachable function has a TryStmt.

  /// Optional: the class that all others extend. An array is an object of a subclass of it that
  /// overrides nothing and implements ArrayInterfaces.
  const ClassDecl *RootClass = nullptr;
  std::vector<const ClassDecl *> ArrayInterfaces;
  bool HasCovariantArrays = false;
  /// Optional: the class of string literals. Its first field is their array of 16-bit characters,
  /// and it needs no initialisation.
  const ClassDecl *StringClass = nullptr;

  /// If set, Overflow::Fail checks that a sum, difference or product is in [-MaxInteger,
  /// MaxInteger]. Otherwise it checks that each result, even a quotient, is in its type's range.
  std::optional<int64_t> MaxInteger;

  const FunctionDecl *getSlotOwner(const CallExpr *Call) const {
    return SlotOwners.at(Call->Callee);
  }
  /// Returns the entry for \p SlotOwner in the ClassUse::Implementations of \p Class, or null.
  const FunctionDecl *getImplementation(const ClassDecl *Class,
                                        const FunctionDecl *SlotOwner) const {
    return Classes.find(Class)->second.Implementations.lookup(SlotOwner);
  }
  /// If this is false, the program needs no locks, atomic instructions or safepoint polls.
  bool hasThreads() const { return ThreadEntry != nullptr; }
  bool isEnabled(const FunctionDecl *Function) const {
    return !Function->RequiredFeature || llvm::is_contained(Features, Function->RequiredFeature);
  }
  bool isReachable(const FunctionDecl *Function) const { return Functions.contains(Function); }
  /// Returns the initialiser of \p Class, or null if it has none or the program never runs it.
  const FunctionDecl *getInitializer(const ClassDecl *Class) const {
    return isReachable(Class->Initializer) ? Class->Initializer : nullptr;
  }
};

} // namespace mincc
