// Emits `main` and the abi::Program that it passes on.
#include "Startup.h"

#include "ModuleEmitter.h"

namespace mincc::codegen {

using llvm::Constant;
using llvm::Function;

static Constant *emitDescriptor(ModuleEmitter &M) {
  auto CreateTable = [&](StringRef Name, SmallVector<Constant *> Rows, llvm::Type *Row) {
    Rows.push_back(Constant::getNullValue(Row));
    return M.Globals.createConstant(
        Name, llvm::ConstantArray::get(llvm::ArrayType::get(Row, Rows.size()), Rows));
  };
  auto GetOptional = [&](const FunctionDecl *Handler) -> Constant * {
    return Handler ? M.Globals.getFunction(Handler) : M.Null;
  };

  llvm::Type *Int32 = llvm::Type::getInt32Ty(M.Context);
  llvm::StructType *FileType = llvm::StructType::get(M.PointerType, Int32);
  SmallVector<Constant *> Files;
  // Where failures are exceptions, the runtime never reports a line.
  if (!M.Source.Handlers.Uncaught)
    for (auto [File, LastLine] : M.Lines.getFiles())
      Files.push_back(llvm::ConstantStruct::get(FileType, M.Globals.getCString(File->getPath()),
                                                llvm::ConstantInt::get(Int32, LastLine)));
  return M.Globals.createConstant(
      ProgramDescriptorSymbol,
      llvm::ConstantStruct::getAnon(
          {M.Globals.getFunction(M.Source.Entry), CreateTable("mincc.files", Files, FileType),
           CreateTable("mincc.roots", llvm::to_vector(M.Globals.getRoots()), M.PointerType),
           GetOptional(M.Source.Handlers.OutOfMemory), GetOptional(M.Source.Handlers.StackOverflow),
           GetOptional(M.Source.Handlers.Uncaught)}));
}

void emitMain(ModuleEmitter &M) {
  llvm::Type *Int32 = llvm::Type::getInt32Ty(M.Context);
  Function *Main =
      Function::Create(llvm::FunctionType::get(Int32, {Int32, M.PointerType}, /*isVarArg=*/false),
                       Function::ExternalLinkage, "main", M.Output);
  Main->setDSOLocal(true);
  Main->setDoesNotThrow();
  Main->getArg(0)->setName("argc");
  Main->getArg(1)->setName("argv");
  llvm::IRBuilder<> B(BasicBlock::Create(M.Context, "entry", Main));
  SmallVector<Value *> Arguments = {emitDescriptor(M), Main->getArg(0), Main->getArg(1)};
  if (M.Source.hasThreads())
    Arguments.push_back(M.Globals.getFunction(M.Source.ThreadEntry));
  B.CreateCall(M.Runtime.get(M.Source.hasThreads() ? RuntimeFunction::StartThreaded
                                                   : RuntimeFunction::Start),
               Arguments);
  B.CreateUnreachable();
}

} // namespace mincc::codegen
