// Emits the debug information within one function: the source location of each instruction, the
// lexical blocks, and the location of each variable. Without `-g` it does nothing.
#pragma once

#include "Frame.h"
#include "mincc/AST/Stmt.h"

#include "llvm/ADT/DenseSet.h"

namespace mincc::codegen {

class DebugInfo;

class DebugFrame {
public:
  /// Emits the subprogram and parameters of \p Function. \p Variables has stored the arguments.
  DebugFrame(Builder &B, Frame &Variables, const FunctionDecl *Function);

  /// During its lifetime, emitted instructions get the debug location of one AST node.
  class [[nodiscard]] Region {
  public:
    explicit Region(DebugFrame *Owner) : Owner(Owner) {}
    Region(const Region &) = delete;
    Region &operator=(const Region &) = delete;
    ~Region() {
      if (Owner)
        Owner->leave();
    }

  private:
    DebugFrame *Owner;
  };

  /// \p N is a statement, an expression or a catch clause.
  template <typename Node>
  Region enter(const Node *N) {
    if (Info)
      push(N);
    return Region(Info ? this : nullptr);
  }
  /// Describes \p Variable. Call this after it is initialised.
  void declare(const VarDecl *Variable) {
    if (Info)
      declareLocal(Variable);
  }
  /// Call this after the body is emitted, before the implicit return.
  void leaveBody();

private:
  /// The state for a Region that is being emitted.
  struct OpenRegion {
    SourceLoc Loc; ///< Invalid for the jumps between statements, which have no line.
    llvm::DILocalScope *Scope;
    size_t Block; ///< The index in OpenRegions of the innermost block.
    // Only for a block:
    SourceRange Range;
    bool HasOwnScope = false; ///< The DILexicalBlock is created for the first variable.
  };
  /// A global that is described as a local; see DebugInfo::sharesName.
  struct GlobalAsLocal {
    const VarDecl *Variable;
    llvm::DILocalScope *Scope;
  };

  void push(const Stmt *S);
  void push(const Expr *E);
  void push(const CatchClause *Clause);
  void push(SourceLoc Loc, SourceRange BlockRange = {});
  void leave();
  void updateDebugLoc();

  void describeGlobals();
  void describeParameters();
  void describeOuterVariables();
  void declareLocal(const VarDecl *Variable);
  llvm::DILocalVariable *createLocalVariable(const VarDecl *Variable, llvm::DILocalScope *Scope);
  llvm::DIType *getType(const VarDecl *Variable);
  void emitVariableLocation(llvm::DILocalVariable *Description, const VarDecl *Variable);
  llvm::DILocation *getDeclarationLoc(const llvm::DILocalVariable *Description) const;

  Builder &B;
  Frame &Variables;
  const FunctionDecl *Function;
  DebugInfo *Info = nullptr;
  SmallVector<OpenRegion, 0> OpenRegions;
  llvm::DenseSet<std::pair<llvm::DILocalScope *, Identifier>> Declared;
  SmallVector<GlobalAsLocal, 0> Globals;
};

} // namespace mincc::codegen
