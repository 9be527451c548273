// Declares what the module defines. Everything but `main` has internal linkage.
#include "Symbols.h"

#include "ModuleEmitter.h"
#include "mincc/Runtime/EmbeddedTables.h"

#include "llvm/IR/Constants.h"

namespace mincc::codegen {

using llvm::Constant;
using llvm::Function;
using llvm::GlobalVariable;

Function *Symbols::createFunction(const llvm::Twine &Name, llvm::FunctionType *Type,
                                  llvm::AttributeList Attributes) {
  Function *F = Function::Create(Type, Function::InternalLinkage, Name, M.Output);
  F->setAttributes(Attributes.addFnAttributes(M.Context, M.FunctionAttributes));
  return F;
}

Function *Symbols::getFunction(const FunctionDecl *Source) {
  Function *&F = Functions[Source];
  if (!F) {
    Signature Lowered = M.Types.getSignature(Source);
    F = createFunction(getSymbolName(Source), Lowered.Type, Lowered.Attributes);
    if (M.Options.Optimize)
      for (llvm::Argument &Parameter : F->args())
        Parameter.addAttr(llvm::Attribute::NoUndef);
    if (Source->Hint != CodeHint::None)
      F->addFnAttr(llvm::Attribute::NoInline);
    if (Source->Hint == CodeHint::Cold)
      F->addFnAttr(llvm::Attribute::Cold);
  }
  return F;
}

Function *Symbols::createHelper(const llvm::Twine &Name, llvm::FunctionType *Type) {
  Function *F = createFunction(Name, Type, {});
  M.Lines.describeAsHidden(F);
  return F;
}

GlobalVariable *Symbols::createVariable(const llvm::Twine &Name, llvm::Type *Type) {
  return new GlobalVariable(M.Output, Type, /*isConstant=*/false, GlobalVariable::InternalLinkage,
                            Constant::getNullValue(Type), Name);
}

GlobalVariable *Symbols::getGlobal(const VarDecl *Variable) {
  GlobalVariable *&Global = Globals[Variable];
  if (Global)
    return Global;
  Global = createVariable(getSymbolName(Variable), M.Types.getMemoryType(Variable->Type));
  if (Variable->isVolatile())
    Global->setAlignment(llvm::Align(M.Layout.getValue(Variable->Type).Size));
  if (M.Debug)
    M.Debug->describe(Global, Variable);
  if (Variable->Type->isReference())
    Roots.push_back(Global);
  // The small code model of x86-64 addresses only 2 GB, so further data uses the large model.
  constexpr uint64_t MaxSmallModelData = 1 << 30;
  uint64_t Size = M.Layout.getValue(Variable->Type).Size;
  if (DataSize + Size > MaxSmallModelData && M.Layout.Target.PointerSize == 8)
    Global->setCodeModel(llvm::CodeModel::Large);
  else
    DataSize += Size;
  return Global;
}

GlobalVariable *Symbols::createConstant(const llvm::Twine &Name, Constant *Contents) {
  return new GlobalVariable(M.Output, Contents->getType(), /*isConstant=*/true,
                            GlobalVariable::PrivateLinkage, Contents, Name);
}

Constant *Symbols::getCString(StringRef Bytes) {
  Constant *&Text = CStrings[Bytes];
  if (!Text) {
    GlobalVariable *Global =
        createConstant("text.", llvm::ConstantDataArray::getString(M.Context, Bytes));
    Global->setAlignment(llvm::Align(1));
    Text = Global;
  }
  return Text;
}

/// The object and its array lie outside the heap, where the collector neither marks nor frees.
Constant *Symbols::createStringObject(std::u16string_view Text) {
  const ClassDecl *Class = M.Source.StringClass;
  SmallVector<uint16_t, 64> Units(Text.begin(), Text.end());
  GlobalVariable *Characters = createConstant(
      "characters.", llvm::ConstantStruct::getAnon(
                         {M.VTables.get(Class->Fields.front()->Type),
                          llvm::ConstantInt::get(llvm::Type::getInt32Ty(M.Context), Text.size()),
                          llvm::ConstantDataArray::get(M.Context, Units)}));
  Characters->setAlignment(llvm::Align(abi::ObjectAlignment));

  llvm::StructType *Type = M.Types.getObjectType(Class);
  auto Fields = llvm::map_to_vector(Type->elements(), Constant::getNullValue);
  Fields[0] = M.VTables.get(Class);
  Fields[M.Types.getMemberIndex(Class->Fields.front())] = Characters;
  // Its other fields, such as a cached hash code, can change.
  GlobalVariable *Object = createConstant("string.", llvm::ConstantStruct::get(Type, Fields));
  Object->setConstant(false);
  Object->setAlignment(llvm::Align(abi::ObjectAlignment));
  return Object;
}

Constant *Symbols::getSingleton(const ClassDecl *Class) {
  GlobalVariable *&Object = Singletons[Class];
  if (!Object)
    Object = createConstant(
        "instance." + getSymbolName(Class),
        llvm::ConstantStruct::get(M.Types.getObjectType(Class), M.VTables.get(Class)));
  return Object;
}

Constant *Symbols::getLiteral(const StringExpr *Literal) {
  std::u16string_view Text = Literal->Text;
  if (Literal->Type->Kind == TypeKind::CString)
    return getCString(std::string(Text.begin(), Text.end()));
  StringRef Key(reinterpret_cast<const char *>(Text.data()), Text.size() * sizeof(char16_t));
  Constant *&Object = StringObjects[Key];
  if (!Object)
    Object = createStringObject(Text);
  return Object;
}

void Symbols::emitLiteralTable() {
  if (!M.Output.getFunction(abi::FindLiteralSymbol))
    return;
  std::vector<std::pair<std::u16string_view, Constant *>> Literals;
  for (const auto &[Key, Object] : StringObjects)
    Literals.push_back(
        {{reinterpret_cast<const char16_t *>(Key.data()), Key.size() / sizeof(char16_t)}, Object});
  llvm::sort(Literals, llvm::less_first());
  auto Strings = llvm::to_vector(llvm::make_second_range(Literals));
  Constant *Array =
      llvm::ConstantArray::get(llvm::ArrayType::get(M.PointerType, Strings.size()), Strings);
  Constant *Table = llvm::ConstantStruct::getAnon(
      {createConstant("mincc.literals", Array),
       llvm::ConstantInt::get(llvm::Type::getInt32Ty(M.Context), Strings.size())});
  GlobalVariable *Global = createConstant(abi::LiteralTableSymbol, Table);
  Global->setLinkage(GlobalVariable::ExternalLinkage);
}

} // namespace mincc::codegen
