// Creates classes and declares their members by name, without resolving any type.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

/// Creates a class that is declared in the current context, and declares its members.
ClassInfo *declareClass(Checker &C, const syntax::ClassDecl *D, Nesting NestingKind);
/// Also adds the class to \p File and to ClassTable::TopLevel.
void declareTopLevelClass(Checker &C, FileInfo *File, const syntax::ClassDecl *D);
/// Creates an empty class in the current context.
ClassInfo *makeClass(Checker &C, const syntax::Name &Name, Nesting NestingKind);
/// Returns the binary name (JLS 13.1) of a class that is declared in the current context.
StringRef makeBinaryName(Checker &C, Identifier Name, Nesting NestingKind,
                         StringRef Separator = "$");
/// Returns `Package.Name`, or \p Name if \p Package is empty.
Identifier joinNames(Checker &C, Identifier Package, Identifier Name);
/// Creates a method of \p Class without adding it to the member table.
MethodInfo *makeMethod(Checker &C, ClassInfo *Class, Identifier Name, SourceRange Range,
                       FunctionRole Role, ModifierSet Modifiers);
/// Likewise for the method or constructor that \p D declares.
MethodInfo *makeDeclaredMethod(Checker &C, ClassInfo *Class, const syntax::FunctionDecl *D);
/// Creates the field that \p D declares, without adding it to a class.
ValueDecl *makeDeclaredField(Checker &C, const syntax::VarDecl *D, ModifierSet Modifiers);
/// Lets lookup find \p Member in \p Class.
void addToMemberTable(ClassInfo *Class, Decl *Member);
/// Like addToMemberTable, but also adds a method to ClassDecl::Methods.
void addMember(ClassInfo *Class, Decl *Member);
/// Adds an instance field that name lookup does not find.
FieldDecl *addSyntheticField(Checker &C, ClassInfo *Class, Identifier Name, const Type *T);
ValueDecl *declareField(Checker &C, ClassInfo *Class, const syntax::VarDecl *D,
                        ModifierSet Modifiers);

} // namespace mincc::sema
