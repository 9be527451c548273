// Checks method calls: collects the candidates and checks the receiver.
#pragma once

#include "../Core/Lookup.h"
#include "../Core/Operand.h"
#include "../Core/Overload.h"
#include "Qualifier.h"

namespace mincc::sema {

/// What qualifies a method call: an expression, a type name or `super`.
enum class ReceiverKind : uint8_t { Value, Type, Super };

/// Returns all member methods of \p T named \p Name, accessible or not.
SmallVector<FunctionDecl *, 4> collectMethods(Checker &C, const Type *T, Identifier Name);
/// Returns the accessible methods of \p Base named \p Name, and reports an error if there are none.
SmallVector<FunctionDecl *, 4> findCallableMethods(Checker &C, const Qualifier &Base,
                                                   const syntax::Name &Name,
                                                   bool IsMethodReference);
/// Resolves and builds a call of one of \p Candidates. \p Receiver is null for ReceiverKind::Type.
Operand callMethod(Checker &C, CallSite &Site, ArrayRef<FunctionDecl *> Candidates,
                   const Expr *Receiver, ReceiverKind Kind);
/// Checks a call whose unqualified name denotes the method \p Found.
Operand callMethodByName(Checker &C, CallSite &Site, const LookupResult &Found);
Operand checkQualifiedCall(Checker &C, const syntax::CallExpr *E);

} // namespace mincc::sema
