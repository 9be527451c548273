// Writes and reads the `!mincc.accesses` metadata.
#include "mincc/IRSupport/AccessTable.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

#include <utility>

using namespace llvm;

namespace mincc {

static constexpr StringLiteral TableName = "mincc.accesses";

/// Indexed by AccessKind.
static constexpr StringLiteral KindNames[] = {"unknown", "vtable", "length", "element", "other"};

namespace {
/// The operands of an entry. The last two are optional.
enum EntryOperand : uint8_t { TypeNodeOperand, KindOperand, LowerOperand, UpperOperand };
} // namespace

void addAccessInfo(Module &M, MDNode *TypeNode, const AccessInfo &Info) {
  LLVMContext &Context = M.getContext();
  SmallVector<Metadata *, 4> Operands = {
      TypeNode, MDString::get(Context, KindNames[std::to_underlying(Info.Kind)])};
  if (Info.OwnerTypes)
    for (const APInt &Bound : {Info.OwnerTypes->getLower(), Info.OwnerTypes->getUpper()})
      Operands.push_back(ConstantAsMetadata::get(ConstantInt::get(Context, Bound)));
  M.getOrInsertNamedMetadata(TableName)->addOperand(MDNode::get(Context, Operands));
}

static AccessInfo readEntry(const MDNode &Entry) {
  AccessInfo Info;
  const auto *Name = find(KindNames, cast<MDString>(Entry.getOperand(KindOperand))->getString());
  if (Name != std::end(KindNames))
    Info.Kind = static_cast<AccessKind>(Name - KindNames);
  auto GetBound = [&](EntryOperand Index) {
    return mdconst::extract<ConstantInt>(Entry.getOperand(Index))->getValue();
  };
  if (Entry.getNumOperands() > UpperOperand)
    Info.OwnerTypes.emplace(GetBound(LowerOperand), GetBound(UpperOperand));
  return Info;
}

AccessTable::AccessTable(const Module &M) {
  if (const NamedMDNode *Table = M.getNamedMetadata(TableName))
    for (const MDNode *Entry : Table->operands())
      InfoByTypeNode.try_emplace(Entry->getOperand(TypeNodeOperand), readEntry(*Entry));
}

AccessInfo AccessTable::lookup(const Instruction &Access) const {
  // A TBAA tag is (base type, access type, offset).
  const MDNode *Tag = Access.getMetadata(LLVMContext::MD_tbaa);
  return Tag ? InfoByTypeNode.lookup(Tag->getOperand(1)) : AccessInfo();
}

} // namespace mincc
