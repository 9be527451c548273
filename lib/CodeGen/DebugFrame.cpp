// Tracks the source location and lexical block of the code being emitted, and describes variables.
#include "DebugFrame.h"

#include "DebugInfo.h"
#include "ModuleEmitter.h"

namespace mincc::codegen {

using llvm::DILocalVariable;
using llvm::DINode;

DebugFrame::DebugFrame(Builder &B, Frame &Variables, const FunctionDecl *Function)
    : B(B), Variables(Variables), Function(Function) {
  B.M.Lines.describe(B.Function, Function);
  if (!B.M.Debug || !B.M.Debug->hasDebugInfo(Function) || Function->Role == FunctionRole::Synthetic)
    return;
  Info = B.M.Debug.get();
  // The body's scope is the subprogram, so that its variables are visible on the last line.
  OpenRegions.push_back({{}, B.Function->getSubprogram(), 0, Function->Body->Range});
  updateDebugLoc();
  describeParameters();
  if (!B.M.Options.Optimize)
    describeOuterVariables();
}

//===--- Source locations and lexical blocks ---===//

void DebugFrame::updateDebugLoc() {
  B.DebugScope = OpenRegions.back().Scope;
  B.SetCurrentDebugLocation(OpenRegions.back().Loc.isValid() ? B.getDebugLoc(OpenRegions.back().Loc)
                                                             : nullptr);
}

void DebugFrame::push(SourceLoc Loc, SourceRange BlockRange) {
  size_t Block = BlockRange.isValid() ? OpenRegions.size() : OpenRegions.back().Block;
  OpenRegions.push_back({Loc, OpenRegions.back().Scope, Block, BlockRange});
  updateDebugLoc();
}

void DebugFrame::leave() {
  OpenRegions.pop_back();
  updateDebugLoc();
}

void DebugFrame::push(const Stmt *S) {
  if (!S->Range.isValid())
    push(OpenRegions.back().Loc);
  else if (isa<BlockStmt>(S))
    push(SourceLoc(), S == Function->Body ? SourceRange() : S->Range);
  else
    push(isa<IfStmt, LoopStmt, SwitchStmt, TryStmt>(S) ? SourceLoc() : S->Range.Begin);
}

/// Returns true if \p E is an explicit `let` expression. A BlockExpr that is synthesized for a
/// pattern opens no scope, because pattern variables outlive their expression.
static bool opensScope(const Expr *E) {
  const auto *Let = dyn_cast<BlockExpr>(E);
  const auto *Declarations = Let ? dyn_cast<BlockStmt>(Let->Body) : nullptr;
  return Declarations && llvm::any_of(Declarations->Body, [](const Stmt *S) {
           return isa<DeclareStmt>(S) && S->Range.isValid();
         });
}

void DebugFrame::push(const Expr *E) {
  SourceLoc Loc = visit(E, [](const auto *Node) { return getExprLoc(Node); });
  push(Loc.isValid() ? Loc : OpenRegions.back().Loc, opensScope(E) ? E->Range : SourceRange());
}

void DebugFrame::push(const CatchClause *Clause) { push(SourceLoc(), Clause->Body->Range); }

void DebugFrame::leaveBody() {
  if (!Info)
    return;
  if (!B.M.Options.Locals)
    describeGlobals();
  SourceRange Body = Function->Body->Range;
  OpenRegions.back().Loc = Body.isValid() ? Body.getLastByte().Begin : Function->Range.Begin;
  updateDebugLoc();
}

//===--- Variables ---===//

llvm::DILocation *DebugFrame::getDeclarationLoc(const DILocalVariable *Description) const {
  return llvm::DILocation::get(B.M.Context, Description->getLine(), 0, Description->getScope());
}

llvm::DIType *DebugFrame::getType(const VarDecl *Variable) {
  return B.M.Options.Optimize ? Info->Types.get(Variable->Type)
                              : Info->Types.getStored(Variable->Type);
}

/// \p Variable is null for the static link.
void DebugFrame::emitVariableLocation(DILocalVariable *Description, const VarDecl *Variable) {
  llvm::DILocation *Loc = getDeclarationLoc(Description);
  if (Value *Bound = Variables.getBoundValue(Variable)) {
    Info->Builder.insertDbgValueIntrinsic(Bound, Description, Info->Builder.createExpression(), Loc,
                                          B.GetInsertBlock()->end());
    return;
  }
  Frame::VariableLocation Location = Variables.getLocation(Variable);
  SmallVector<uint64_t> Operations(Location.Links, llvm::dwarf::DW_OP_deref);
  llvm::DIExpression::appendOffset(Operations, static_cast<int64_t>(Location.Offset));
  if (Location.HoldsAddress)
    Operations.push_back(llvm::dwarf::DW_OP_deref);
  Info->Builder.insertDeclare(Location.Start, Description,
                              Info->Builder.createExpression(Operations), Loc, B.GetInsertBlock());
  if (B.M.Options.Locals && Location.Links == 0)
    (*B.M.Options.Locals)[Description] = {Function, Variable, Location.Offset,
                                          Location.HoldsAddress};
}

void DebugFrame::describeParameters() {
  llvm::DISubprogram *Scope = B.Function->getSubprogram();
  unsigned Number = 0;
  auto Describe = [&](const VarDecl *Parameter, DINode::DIFlags Flags) {
    emitVariableLocation(Info->Builder.createParameterVariable(
                             Scope, Parameter->Name.str(), ++Number, Scope->getFile(),
                             Scope->getLine(), getType(Parameter), /*AlwaysPreserve=*/true, Flags),
                         Parameter);
  };
  if (Function->This)
    Describe(Function->This, DINode::FlagArtificial | DINode::FlagObjectPointer);
  for (const VarDecl *Parameter : Function->Parameters) {
    Describe(Parameter, DINode::FlagZero);
    if (B.M.findFrameRecord(Function))
      Info->OuterVariables[Function].push_back({Parameter, Function->Body->Range});
  }
  if (Function->Parent && !B.M.Options.Optimize)
    emitVariableLocation(
        Info->Builder.createAutoVariable(Scope, "static_link", Scope->getFile(), Scope->getLine(),
                                         Info->Types.getAddress(),
                                         /*AlwaysPreserve=*/true, DINode::FlagArtificial),
        nullptr);
}

DILocalVariable *DebugFrame::createLocalVariable(const VarDecl *Variable,
                                                 llvm::DILocalScope *Scope) {
  return Info->Builder.createAutoVariable(Scope, Variable->Name.str(), Scope->getFile(),
                                          Info->getLineAndColumn(Variable->Range.Begin).Line,
                                          getType(Variable),
                                          /*AlwaysPreserve=*/B.M.Options.Optimize);
}

/// LLVM cannot emit DW_AT_static_link. So the variables of the enclosing routines are described as
/// locals, with location expressions that follow the static links.
void DebugFrame::describeOuterVariables() {
  if (Function->Class || Function == B.M.Source.Entry)
    return;
  llvm::DenseSet<Identifier> DescribedNames;
  for (const VarDecl *Parameter : Function->Parameters)
    DescribedNames.insert(Parameter->Name);

  // Without a limit, the debug information would be quadratic in the size of the program.
  unsigned Budget = 256;
  SourceLoc FunctionLoc = Function->Range.Begin;
  auto DescribeVariablesOf = [&](const FunctionDecl *Outer) {
    ArrayRef<DebugInfo::Visibility> Earlier = Info->OuterVariables[Outer];
    Earlier = {Earlier.begin(), llvm::partition_point(Earlier, [&](const auto &Entry) {
                 return Entry.Variable->Range.Begin < FunctionLoc;
               })};
    for (auto [Variable, Range] : llvm::reverse(Earlier.take_back(Budget))) {
      --Budget;
      if (!Range.contains(FunctionLoc) || !DescribedNames.insert(Variable->Name).second)
        continue;
      if (Variable->Storage == StorageClass::Global)
        Globals.push_back({Variable, B.Function->getSubprogram()});
      else
        emitVariableLocation(createLocalVariable(Variable, B.Function->getSubprogram()), Variable);
    }
  };
  for (const FunctionDecl *Outer = Function->Parent; Outer && Budget; Outer = Outer->Parent) {
    --Budget;
    DescribeVariablesOf(Outer);
  }
  DescribeVariablesOf(B.M.Source.Entry);
}

void DebugFrame::declareLocal(const VarDecl *Variable) {
  bool IsGlobal = Variables.isGlobal(Variable);
  if (!Variable->Name || !B.isReachable() || (IsGlobal && !Info->sharesName(Variable)))
    return;
  // A redeclared name, such as a pattern variable, gets a new scope nested in the current one.
  OpenRegion &Block = OpenRegions[OpenRegions.back().Block];
  if (!Block.HasOwnScope || Declared.contains({Block.Scope, Variable->Name})) {
    LineAndColumn Start = Info->getLineAndColumn(Variable->Range.Begin);
    llvm::DILocalScope *Scope = Info->Builder.createLexicalBlock(
        Block.Scope, Block.Scope->getFile(), Start.Line, Start.Column);
    Block.HasOwnScope = true;
    for (OpenRegion &Nested : llvm::drop_begin(OpenRegions, OpenRegions.back().Block))
      Nested.Scope = Scope;
    updateDebugLoc();
  }
  Declared.insert({Block.Scope, Variable->Name});
  if (IsGlobal || B.M.findFrameRecord(Function))
    Info->OuterVariables[Function].push_back({Variable, Block.Range});
  if (IsGlobal)
    Globals.push_back({Variable, Block.Scope});
  else
    emitVariableLocation(createLocalVariable(Variable, Block.Scope), Variable);
}

/// The location of a local must be based on the frame, so each GlobalAsLocal gets a stack slot with
/// its address. These slots come last, so that they change no variable's offset.
void DebugFrame::describeGlobals() {
  for (auto [Variable, Scope] : Globals) {
    llvm::AllocaInst *Slot = B.createStackSlot(B.getPtrTy(), Variable->Name.str() + ".debug");
    llvm::IRBuilder<> AtEntry(Slot->getParent(), Slot->getParent()->getFirstNonPHIOrDbgOrAlloca());
    AtEntry.SetCurrentDebugLocation({});
    llvm::StoreInst *Store = AtEntry.CreateStore(B.M.Globals.getGlobal(Variable), Slot);
    DILocalVariable *Description = createLocalVariable(Variable, Scope);
    Info->Builder.insertDeclare(Slot, Description,
                                Info->Builder.createExpression(llvm::dwarf::DW_OP_deref),
                                getDeclarationLoc(Description), Store->getIterator());
  }
}

} // namespace mincc::codegen
