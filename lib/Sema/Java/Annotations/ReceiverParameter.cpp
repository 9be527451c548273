// Checks a receiver parameter, which exists so that the type of `this` can be annotated (JLS 8.4).
#include "../../Classes/ClassInfo.h"
#include "../../Core/Modifiers.h"
#include "../../Core/ResolveType.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "Annotations.h"

#include "mincc/Sema/AnnotationDiagnostics.h"

namespace mincc::sema::java {

/// The class of the object on which \p Method is invoked: for a constructor, the class of the
/// immediately enclosing instance. Null if there is no such object.
static const ClassInfo *getReceiverClass(const MethodInfo *Method) {
  const ClassInfo *Class = getInfo(Method->Class);
  if (Method->Role != FunctionRole::Constructor)
    return Method->isStatic() ? nullptr : Class;
  const Context *Ctx = Class->Header;
  while (Ctx && Ctx->Kind != ContextKind::Class && !Ctx->IsStatic)
    Ctx = Ctx->Parent;
  return Ctx && !Ctx->IsStatic ? Ctx->Class : nullptr;
}

void checkReceiverParameter(Checker &C, const MethodInfo *Method) {
  const syntax::ReceiverParameter *Receiver = Method->Syntax->Receiver;
  checkModifiers(C, Receiver->Mods, {});
  const Type *Declared = resolveType(C, Receiver->Type);
  const ClassInfo *Expected = getReceiverClass(Method);
  const syntax::ThisExpr *Name = Receiver->Name;
  if (!Expected) {
    C.report(Name->Range, diag::MisplacedReceiver);
    return;
  }
  if (!Declared->isError() && !isSameType(C, Declared, Expected->Type))
    C.report(Receiver->Type->Range, diag::ReceiverType, Declared, Expected->Type);
  const ClassDecl *Named = Name->Qualifier ? findEnclosingClass(C, Name->Qualifier) : Method->Class;
  if (Named && Named != Expected)
    C.report(Name->Range, diag::ReceiverName, Expected);
}

} // namespace mincc::sema::java
