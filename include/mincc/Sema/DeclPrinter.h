// Formats declarations for the dumps and the language server.
#pragma once

#include "mincc/Sema/Environment.h"

namespace mincc {

/// Returns a text such as "constant", "var parameter", "procedure", "static field" or "interface".
std::string describeKind(const Decl *D, const Environment &Env);

/// Returns a variable's type, a function's signature, an aliased type or a class's supertypes.
std::string describeType(const Decl *D, const Environment &Env);

/// Returns the name of \p D, qualified by its class if any, or a description if it is unnamed.
std::string getFullName(const Decl *D);

/// Returns the full name and the parameter types, as in `Shape.move(int, int)`.
std::string getFullSignature(const FunctionDecl *Function);

/// Returns the number of static links from the frame of \p User to that of \p Variable, or nothing
/// unless the variable belongs to \p User or to an enclosing function.
std::optional<unsigned> countStaticLinks(const FunctionDecl *User, const VarDecl *Variable);

} // namespace mincc
