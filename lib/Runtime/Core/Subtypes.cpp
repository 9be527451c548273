// The subtype tests whose target is known only at run time. Compiled code does the others inline.
#include "Objects.h"

namespace mincc::runtime {

extern "C" {

bool mincc_is_subtype(const VTable *Sub, const VTable *Super) {
  for (; Sub != Super; Sub = Sub->getInfo().Element, Super = Super->getInfo().Element) {
    const TypeInfo &Actual = Sub->getInfo(), &Expected = Super->getInfo();
    if (Expected.Kind == TypeInfoKind::Class)
      return Actual.Number - Expected.Number < Expected.SubclassCount;
    if (Expected.Kind == TypeInfoKind::Interface)
      return (Expected.Subtypes[Actual.Number / 8] >> Actual.Number % 8 & 1) != 0;
    if (Expected.Kind != TypeInfoKind::ReferenceArray ||
        Actual.Kind != TypeInfoKind::ReferenceArray)
      return false;
  }
  return true;
}

bool mincc_can_store(const VTable *ArrayType, const Object *Value) {
  return !Value || mincc_is_subtype(Value->Type, ArrayType->getInfo().Element);
}

} // extern "C"

} // namespace mincc::runtime
