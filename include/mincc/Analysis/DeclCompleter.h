// The interface through which reachability analysis calls back into Sema. Library declarations are
// checked only when they become reachable, much as Clang's ExternalASTSource loads them on demand.
#pragma once

#include "mincc/AST/Program.h"

namespace mincc {

class DeclCompleter {
public:
  virtual ~DeclCompleter() = default;

  /// Resolves the supertypes of \p Class and the types of its instance fields.
  virtual void completeClass(ClassDecl *Class) = 0;
  /// Type-checks the body of \p Function, unless that has been done. If the function is declared
  /// but never defined, reports an error at \p Use.
  virtual void completeBody(FunctionDecl *Function, SourceRange Use) = 0;
  /// Prepares the completed body of \p Function for CodeGen: adds its null-check messages to \p P
  /// and desugars it. Called once for each reachable function. Returns false if any error has been
  /// reported so far, in which case the body must not be analysed.
  virtual bool lowerBody(FunctionDecl *Function, Program &P) = 0;
  /// Extends the generated functions that implement reflection to cover the classes of \p P.
  /// Returns the reachable functions whose bodies it replaced, with core nodes only. There are none
  /// if the program uses no reflection, or once it has stopped growing.
  virtual SmallVector<FunctionDecl *> generateReflection(const Program &P) = 0;

  // The queries below may complete further declarations.

  /// Returns \p Class and all its direct and indirect superclasses and superinterfaces.
  virtual ArrayRef<ClassDecl *> getSupertypes(ClassDecl *Class) = 0;
  /// Returns true if \p Super is among getSupertypes(Sub).
  virtual bool isSubclass(ClassDecl *Sub, ClassDecl *Super) = 0;
  /// Returns the method that owns the vtable slot of the virtual method \p Method; see ClassUse.
  virtual FunctionDecl *findSlotOwner(FunctionDecl *Method) = 0;
  /// Returns the function for the slot of \p SlotOwner in the vtable of the concrete class
  /// \p Class: the final overrider, or a bridge method if their erased signatures are incompatible.
  virtual FunctionDecl *findImplementation(ClassDecl *Class, FunctionDecl *SlotOwner) = 0;
  /// Returns the library function named \p Name that implements one of the FailureHandlers.
  virtual FunctionDecl *findFailureHandler(StringRef Name) = 0;
  /// Returns true if \p Method has no declaration in the source, like a record's implicit accessor.
  virtual bool isImplicit(FunctionDecl *Method) = 0;
};

} // namespace mincc
