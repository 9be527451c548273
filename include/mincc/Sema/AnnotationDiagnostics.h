// Sema's diagnostics for annotations, annotation interfaces and receiver parameters.
#pragma once

#include "mincc/AST/Decl.h"
#include "mincc/Basic/Diagnostic.h"

namespace mincc::diag {

// Applicability
MINCC_ERROR(NotAnAnnotation, "{0} is not an annotation interface", const Type *);
MINCC_ERROR(MisplacedAnnotation, "annotation {0} is not applicable to this kind of declaration",
            const Type *);
MINCC_ERROR(NotATypeAnnotation,
            "annotation {0} is not applicable to a type, since it lacks the target 'TYPE_USE'",
            const Type *);
MINCC_ERROR(AnnotatedQualifier,
            "type annotation {0} cannot annotate a qualifier; write it directly before {1}",
            const Type *, Identifier);
MINCC_ERROR(MisplacedSafeVarargs, "'@SafeVarargs' requires a variable-arity constructor, or a "
                                  "variable-arity method that is 'static', 'final' or 'private'");

// Repetition
MINCC_ERROR(RepeatedAnnotation, "annotation {0} is repeated, but is not '@Repeatable'",
            const Type *);
MINCC_ERROR(MisplacedContainer,
            "annotation {0} cannot be repeated here, where its container {1} is not applicable",
            const Type *, const Type *);
MINCC_ERROR(RepeatedWithContainer, "annotation {0} cannot be repeated next to its container {1}",
            const Type *, const Type *);
MINCC_ERROR(ContainerValue, "container {0} must have an element 'value' of type {1}", const Type *,
            const Type *);
MINCC_ERROR(ContainerDefault, "container {0} must have a default value for its element {1}",
            const Type *, Identifier);
MINCC_ERROR(ContainerRetention, "container {0} has a shorter '@Retention' than {1}", const Type *,
            const Type *);
MINCC_ERROR(ContainerTargets, "container {0} has a '@Target' that {1} lacks", const Type *,
            const Type *);
MINCC_ERROR(ContainerMetaAnnotation, "container {0} must be annotated with {2}, as {1} is",
            const Type *, const Type *, const Type *);

// Element values
MINCC_ERROR(MissingElement, "annotation is missing a value for element {0}", Identifier);
MINCC_ERROR(ElementNotConstant,
            "an annotation element value must be a constant expression or a class literal");
MINCC_ERROR(AnnotationElementType, "value has type {0}, but the annotation element has type {1}",
            const Type *, const Type *);
MINCC_ERROR(RepeatedTarget, "duplicate annotation target {0}", Identifier);

// Annotation interfaces
MINCC_ERROR(
    LocalAnnotationInterface,
    "an annotation interface cannot be declared in a block or in a local or anonymous class");
MINCC_ERROR(InvalidElement, "an annotation element must be abstract, without parameters, type "
                            "parameters or 'throws'");
MINCC_ERROR(InvalidElementType, "an annotation element cannot have type {0}", const Type *);
MINCC_ERROR(ReservedElement, "annotation element {0} would override a method of every annotation",
            Identifier);
MINCC_ERROR(CyclicAnnotation, "cyclic annotation {0} contains itself through its element {1}",
            const Type *, Identifier);

// Receiver parameters
MINCC_ERROR(MisplacedReceiver, "only an instance method or a constructor of an inner class can "
                               "have a receiver parameter");
MINCC_ERROR(ReceiverType, "the receiver parameter has type {0}, but must have type {1}",
            const Type *, const Type *);
MINCC_ERROR(ReceiverName, "the name of the receiver parameter must denote the instance of {0}",
            const Decl *);

} // namespace mincc::diag
