// Builds the tree of LLVM's type-based alias analysis.
#include "AliasTags.h"

#include "TypeLowering.h"

#include "llvm/IR/Metadata.h"
#include "llvm/IR/Module.h"

namespace mincc::codegen {

using llvm::MDNode;

static MDNode *getTypeNode(MDNode *Tag) { return cast<MDNode>(Tag->getOperand(1)); }

/// Imported C has a tree of its own, and its pointers promise nothing.
constexpr StringRef RootName = "mincc";

constexpr StringRef ElementName = "array element";

static std::optional<llvm::ConstantRange> getTypeNumbers(unsigned First, unsigned Count) {
  if (Count == 0)
    return std::nullopt;
  return llvm::ConstantRange(llvm::APInt(32, First), llvm::APInt(32, First + Count));
}

AliasTags::AliasTags(llvm::Module &Output, const DispatchLayout &Dispatch, bool Enabled)
    : Output(Output), Dispatch(Dispatch), Metadata(Output.getContext()) {
  if (!Enabled)
    return;
  Root = Metadata.createTBAARoot(RootName);
  VTable = createTag("vtable pointer", Root, {AccessKind::VTablePointer});
  Length = createTag("array length", Root,
                     {AccessKind::ArrayLength, getTypeNumbers(Dispatch.getFirstArrayNumber(),
                                                              DispatchLayout::ArrayNumberCount)});
  Link = createTag("frame link", Root, {AccessKind::Other});
  ClassState = createTag("class state", Root, {AccessKind::Other});
  StackLimit = createTag("stack limit", Root, {AccessKind::Other});
  AnyReference = createTag("any reference", Root, {AccessKind::Other});
}

MDNode *AliasTags::createTag(const llvm::Twine &Name, MDNode *Parent, const AccessInfo &Info) {
  MDNode *Node = Metadata.createTBAAScalarTypeNode(Name.str(), Parent);
  addAccessInfo(Output, Node, Info);
  return Metadata.createTBAAStructTagNode(Node, Node, 0);
}

MDNode *AliasTags::getAnyOfType(const Type *T) {
  if (!Root || isKeptInMemory(T))
    return nullptr;
  if (T->isReference())
    return AnyReference;
  MDNode *&Tag = Tags[T];
  if (!Tag)
    Tag = createTag("any " + cast<BuiltinType>(T)->Name, Root, {AccessKind::Other});
  return Tag;
}

MDNode *AliasTags::getChild(const void *Key, StringRef Name, const Type *T,
                            const AccessInfo &Info) {
  MDNode *Parent = getAnyOfType(T);
  if (!Parent)
    return nullptr;
  MDNode *&Tag = Tags[Key];
  // TBAA nodes are uniqued by name, and many declarations have the same name.
  if (!Tag)
    Tag = createTag(Name + "." + llvm::Twine(Tags.size()), getTypeNode(Parent), Info);
  return Tag;
}

MDNode *AliasTags::get(const ValueDecl *Declaration) {
  AccessInfo Info{AccessKind::Other};
  if (isa<FieldDecl>(Declaration) && Dispatch.contains(Declaration->Class)) {
    const ClassDispatch &Class = Dispatch.get(Declaration->Class);
    Info.OwnerTypes = getTypeNumbers(Class.Number, Class.SubclassCount);
  }
  return getChild(Declaration, Declaration->Name.str(), Declaration->Type, Info);
}

MDNode *AliasTags::getElementOf(const Type *Array) {
  if (const auto *Fixed = dyn_cast<FixedArrayType>(Array))
    return getChild(Array, ElementName, Fixed->Element, {AccessKind::ArrayElement});
  const auto *OnHeap = cast<ArrayType>(Array);
  // One array of references can have many static types, so they all share a key.
  const void *Key = OnHeap->Element->isReference() ? static_cast<const void *>(this) : OnHeap;
  return getChild(Key, ElementName, OnHeap->Element,
                  {AccessKind::ArrayElement, getTypeNumbers(Dispatch.getArrayNumber(OnHeap), 1)});
}

} // namespace mincc::codegen
