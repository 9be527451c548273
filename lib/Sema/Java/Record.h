// The implicit members of record classes, and the rules for explicit ones (JLS 8.10).
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

void declareRecordFields(Checker &C, ClassInfo *Class);
void declareRecordMethods(Checker &C, ClassInfo *Class);
void checkRecordMembers(Checker &C, ClassInfo *Class);

} // namespace mincc::sema::java
