// Computes the modifiers of class, field and method declarations, including the implicit ones.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

ModifierSet getClassModifiers(Checker &C, const syntax::ClassDecl *D, Nesting NestingKind);
ModifierSet getFieldModifiers(Checker &C, const ClassInfo *Class, const syntax::VarDecl *D);
ModifierSet getMethodModifiers(Checker &C, const ClassInfo *Class, const syntax::FunctionDecl *D);

} // namespace mincc::sema
