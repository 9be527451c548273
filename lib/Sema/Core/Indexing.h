// Records the symbol-index entries that need an extra lookup: shadowed declarations, class members
// and record fields. Each function requires a non-null Checker::Index.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema {

/// Must be called just before \p D is declared in the innermost scope.
void indexDeclaration(Checker &C, const Decl *D);
/// Records the scope and the members of \p Class.
void indexClass(Checker &C, ClassInfo *Class);
/// Records \p T, and a use of each of its fields at the location in \p Fields.
void indexRecordType(Checker &C, const Type *T, ArrayRef<NamedField> Fields);

} // namespace mincc::sema
