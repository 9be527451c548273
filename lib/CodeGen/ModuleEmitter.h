// Emits the module for one program, and owns the state that all its functions share.
#pragma once

#include "Adapters.h"
#include "AliasTags.h"
#include "ClassInitialization.h"
#include "DebugInfo.h"
#include "Equality.h"
#include "Frame.h"
#include "LineTable.h"
#include "StackChecks.h"
#include "SymbolNames.h"
#include "Symbols.h"
#include "VTables.h"
#include "VirtualCalls.h"
#include "mincc/Analysis/ArrayAllocations.h"
#include "mincc/Analysis/SideEffects.h"
#include "mincc/CodeGen/CodeGen.h"
#include "mincc/Layout/Dispatch.h"

namespace mincc::codegen {

class ModuleEmitter {
public:
  ModuleEmitter(const Program &Source, ASTContext &AST, const SourceManager &Sources,
                const CodeGenOptions &Options, llvm::Module &Output);

  void emitProgram();

  /// Returns null unless routines are nested in \p Function.
  const FrameRecord *findFrameRecord(const FunctionDecl *Function) const;
  llvm::ConstantInt *getSize(uint64_t Bytes) const {
    return llvm::ConstantInt::get(SizeType, Bytes, /*IsSigned=*/false, /*ImplicitTrunc=*/true);
  }

  const Program &Source;
  ASTContext &AST;
  const CodeGenOptions &Options;
  llvm::Module &Output;
  llvm::LLVMContext &Context;

  llvm::PointerType *const PointerType;
  llvm::IntegerType *const SizeType;
  llvm::Constant *const Null;
  llvm::MDNode *const UnlikelyWeights;
  const llvm::AttrBuilder FunctionAttributes; ///< For every function that the module defines.

  Layouts Layout;
  const DispatchLayout Dispatch{Source};
  TypeLowering Types{Context, Layout};
  AliasTags Aliases{Output, Dispatch, Options.Optimize && !Source.UsesOverlappingFields};
  RuntimeFunctions Runtime{Output, Types, Source.Catches};
  const std::unique_ptr<DebugInfo> Debug; ///< Null without `-g`.
  LineTable Lines;
  Symbols Globals{*this};
  AdapterEmitter Adapters{*this};
  VTableEmitter VTables{*this};
  VirtualCallEmitter VirtualCalls{*this};
  ClassInitializationEmitter Initialization{*this};
  EqualityEmitter Equality{*this};
  ArrayAllocationAnalysis ArrayAllocations;
  SideEffectAnalysis SideEffects{Source};
  StackChecks Stack{Source};
  llvm::Function *StackOverflowThrower = nullptr; ///< Created on first use.

private:
  void emitFunctions();

  llvm::DenseMap<const FunctionDecl *, FrameRecord> FrameRecords;
};

} // namespace mincc::codegen
