// Lambdas and method references. Each becomes an object of a class of its own, whose one method is
// the function and whose fields are the variables that it captures.
#pragma once

#include "../../Core/Operand.h"

namespace mincc::sema::java {

Operand makeLambdaOperand(Checker &C, const syntax::LambdaExpr *E);
Operand makeMethodReferenceOperand(Checker &C, const syntax::MethodReferenceExpr *E);

/// Returns the one abstract method of a functional interface; null for any other class.
FunctionDecl *findFunctionalMethod(Checker &C, ClassDecl *Class);

//===--- MostSpecific.cpp ---===//

/// Returns true if \p Argument is a lambda or method reference, or has one as an arm.
bool containsFunctionalExpr(const Operand &Argument);
/// JLS 15.12.2.2: false if \p Argument is or yields an implicitly typed lambda or inexact
/// reference.
bool isPertinentToApplicability(const Operand &Argument);
/// JLS 15.12.2.5: returns true if \p Narrow is more specific than \p Wide for \p Argument, which is
/// empty if the parameter has none. It may add bounds to the inference variables of \p Wide.
bool isMoreSpecificType(Checker &C, const Type *Narrow, const Type *Wide, const Operand &Argument);

} // namespace mincc::sema::java
