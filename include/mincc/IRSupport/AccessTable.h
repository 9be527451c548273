// What a load or store accesses, as CodeGen states it and the passes query it.
//
// LLVM drops unknown metadata when it merges or recreates an instruction, but maintains `!tbaa`. So
// the facts are keyed by the type node of the TBAA tag, in the module's named metadata:
//
//   !mincc.accesses = !{!0, !1}
//   !0 = !{!type.of.global, !"other"}              ; AccessKind::Other.
//   !1 = !{!type.of.field, !"other", i32 4, i32 7} ; The same, with OwnerTypes [4, 7).
//
// LLVM drops the tag when it speculates an access, so the facts hold wherever a tagged access runs.
#pragma once

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/ConstantRange.h"

#include <optional>

namespace llvm {
class Instruction;
class MDNode;
class Metadata;
class Module;
} // namespace llvm

namespace mincc {

enum class AccessKind : uint8_t {
  Unknown,       ///< Has no tag from CodeGen: it was speculated, or belongs to imported C.
  VTablePointer, ///< The first word of an object.
  ArrayLength,
  ArrayElement,
  Other ///< A variable, a field, or a location of which only the type is known.
};

struct AccessInfo {
  AccessKind Kind = AccessKind::Unknown;
  /// The type numbers (abi::TypeInfo::Number) of the classes or array types whose instances contain
  /// the location. std::nullopt if it is not in a heap object, or if those types are unknown.
  std::optional<llvm::ConstantRange> OwnerTypes;
};

/// Records in \p M that \p Info describes every access whose TBAA tag has the type \p TypeNode.
void addAccessInfo(llvm::Module &M, llvm::MDNode *TypeNode, const AccessInfo &Info);

/// An index of what addAccessInfo has recorded in a module.
class AccessTable {
public:
  explicit AccessTable(const llvm::Module &M);

  AccessKind getKind(const llvm::Instruction &Access) const { return lookup(Access).Kind; }
  std::optional<llvm::ConstantRange> getOwnerTypes(const llvm::Instruction &Access) const {
    return lookup(Access).OwnerTypes;
  }

private:
  AccessInfo lookup(const llvm::Instruction &Access) const;

  llvm::DenseMap<const llvm::Metadata *, AccessInfo> InfoByTypeNode;
};

} // namespace mincc
