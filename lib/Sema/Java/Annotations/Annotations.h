// The entry points for checking annotations (JLS 9.6, 9.7).
//
// An annotation's values may name any constant, even one of a class whose header is being resolved,
// and one list of annotations may be visited several times. So the checker only enqueues each list
// with its scope, and checks it once, at the end of the file. The library's lists are not checked.
#pragma once

#include "../../Classes/ClassInfo.h"

namespace mincc::sema::java {

//===--- Worklist.cpp ---===//

void enqueuePackageAnnotations(Checker &C, const FileInfo &File);
/// Includes those of its type parameters and enum constants.
void enqueueClassAnnotations(Checker &C, ClassInfo *Class);
/// Includes those of its type parameters and receiver parameter.
void enqueueMethodAnnotations(Checker &C, MethodInfo *Method);
void checkEnqueuedAnnotations(Checker &C);

//===--- AnnotationInterface.cpp ---===//

/// Checks the elements of an annotation interface, and its container if it is repeatable.
void checkAnnotationInterface(Checker &C, ClassInfo *Interface);

//===--- ReceiverParameter.cpp ---===//

/// Requires that \p Method has a receiver parameter.
void checkReceiverParameter(Checker &C, const MethodInfo *Method);

} // namespace mincc::sema::java
