// Queries on types.
#include "mincc/AST/Decl.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc {

const FieldDecl *RecordType::findField(Identifier Name) const {
  const auto *Match = llvm::partition_point(FieldsByName, [&](const FieldDecl *Field) {
    return std::less<>()(Field->Name.getEntry(), Name.getEntry());
  });
  return Match != FieldsByName.end() && (*Match)->Name == Name ? *Match : nullptr;
}

uint64_t countScalars(const Type *T) {
  if (const auto *Array = dyn_cast<FixedArrayType>(T))
    return Array->ScalarCount;
  if (const auto *Record = dyn_cast<RecordType>(T))
    return Record->ScalarCount;
  return 1;
}

} // namespace mincc
