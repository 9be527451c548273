// Translates one function, an instruction at a time.
//
// Every value has at most 64 bits, and is held zero-extended. An instruction leaves its result in
// RAX, and stores it in a slot unless only the next instruction uses it. So each instruction loads
// its operands into other registers first, and into RAX last.
#pragma once

#include "../StackMaps/StackMapTable.h"
#include "Frame.h"
#include "llvm/IR/InstVisitor.h"

namespace mincc::backend::baseline {

class Translator : public llvm::InstVisitor<Translator> {
public:
  /// The data of one call for the exception, trace and stack map tables.
  struct CallSite {
    Position Return;
    const llvm::DILocation *Location;
    std::optional<Label> LandingPad;
    std::optional<LiveSet> Live{};
  };

  explicit Translator(llvm::Function &F);

  /// Returns false if it bails out, because the function needs LLVM's code generator.
  bool translate();
  const Assembler &getCode() const { return Code; }
  llvm::ArrayRef<CallSite> getCalls() const { return Calls; }

private:
  friend class llvm::InstVisitor<Translator>;

  // Translator.cpp: values and control flow.
  void bailOut() { HasBailedOut = true; }
  /// Returns the width of \p T in bits. Bails out if \p T is not supported.
  unsigned getBitWidth(const llvm::Type *T);
  Width getWidth(const llvm::Value *V);
  static bool isUsedOnlyByNext(const llvm::Instruction &I);
  Operand getOperandFor(llvm::Value *V);
  std::optional<Operand> findStaticAddress(llvm::Value *V);
  /// Returns the memory operand that \p Pointer points to. May clobber \p Scratch.
  Operand getMemoryOperand(llvm::Value *Pointer, Register Scratch);
  void load(Register Target, llvm::Value *V);
  void loadSigned(Register Target, llvm::Value *V);
  void loadFloat(Register Target, llvm::Value *V);
  /// Truncates \p Source to the width of \p T, and zero-extends it into RAX.
  void truncate(const Operand &Source, const llvm::Type *T);
  /// Records that RAX holds \p V, and spills it unless only the next instruction uses it.
  void define(llvm::Value &V);

  void addStackMaps();
  void translateBlock(const Frame::Block &Block);
  void emitPhiCopies(const llvm::BasicBlock *From, const llvm::BasicBlock *To);
  void emitBranchTo(const llvm::BasicBlock *To);
  void emitCaseSearch(llvm::ArrayRef<std::pair<uint32_t, Label>> Cases, Label Default);
  void visitInstruction(llvm::Instruction &) { bailOut(); }
  void visitPHINode(llvm::PHINode &I);
  void visitBranchInst(llvm::BranchInst &I);
  void visitSwitchInst(llvm::SwitchInst &I);
  void visitUnreachableInst(llvm::UnreachableInst &) { Code.emitTrap(); }

  // Operations.cpp: memory and arithmetic.
  void visitAllocaInst(llvm::AllocaInst &I);
  void visitLoadInst(llvm::LoadInst &I);
  void visitStoreInst(llvm::StoreInst &I);
  void visitGetElementPtrInst(llvm::GetElementPtrInst &I);
  void emitIntegerOperation(Opcode Operation, llvm::Value *Left, llvm::Value *Right);
  void emitFloatOperation(Opcode Operation, llvm::Value *Left, llvm::Value *Right);
  void moveFloatToRAX(const llvm::Type *T);
  void emitShift(UnaryOpcode Operation, llvm::BinaryOperator &I);
  void emitDivision(llvm::BinaryOperator &I);
  void emitBinaryOperation(llvm::BinaryOperator &I);
  void visitBinaryOperator(llvm::BinaryOperator &I);
  void visitUnaryOperator(llvm::UnaryOperator &I);
  void visitICmpInst(llvm::ICmpInst &I);
  void visitFCmpInst(llvm::FCmpInst &I);
  void visitCastInst(llvm::CastInst &I);
  void visitSelectInst(llvm::SelectInst &I);

  // Calls.cpp: the System V calling convention, and intrinsics.
  void lowerFormalArguments();
  void lowerCallArguments(llvm::CallBase &Call, unsigned Count);
  void visitCallBase(llvm::CallBase &Call);
  void visitReturnInst(llvm::ReturnInst &I);
  void visitIntrinsicInst(llvm::IntrinsicInst &I);
  void emitLibraryCall(llvm::IntrinsicInst &I, llvm::StringRef Symbol);
  void emitOverflowIntrinsic(Opcode Operation, llvm::IntrinsicInst &I);
  void defineAggregateMember(llvm::Instruction &Aggregate, unsigned Index);
  void visitLandingPadInst(llvm::LandingPadInst &I);
  void visitExtractValueInst(llvm::ExtractValueInst &I);

  llvm::Function &F;
  const llvm::DataLayout &Layout;
  std::optional<SlotLiveness> Liveness;              ///< Set if the program allocates.
  llvm::SmallVector<abi::SlotRange, 4> AddressTaken; ///< These variables count as always live.
  Assembler Code;
  Frame Slots;
  llvm::SmallVector<CallSite, 32> Calls;
  const llvm::Value *ValueInRAX = nullptr;
  /// Set by a comparison that leaves its result in the flags, for the branch after it.
  std::optional<Condition> ConditionInFlags;
  const llvm::BasicBlock *NextMainBlock = nullptr;
  bool HasBailedOut = false;
};

} // namespace mincc::backend::baseline
