mincc_add_library(Sema
  SOURCES
    Aggregate.cpp Assignment.cpp Call.cpp Choice.cpp ClassFlow.cpp ClosedWorld.cpp Completion.cpp
    ConstantFolding.cpp ConstantText.cpp Conversion.cpp Declaration.cpp Entry.cpp Environment.cpp
    Expression.cpp Function.cpp Hints.cpp Index.cpp Invocation.cpp Lookup.cpp Observe.cpp
    Operand.cpp Operator.cpp Overload.cpp Place.cpp ResolveType.cpp Scope.cpp Sema.cpp Statement.cpp
    Wording.cpp
    Annotations/AnnotationInterface.cpp Annotations/Applicability.cpp Annotations/ElementValues.cpp
    Annotations/LibraryAnnotations.cpp Annotations/MetaAnnotations.cpp
    Annotations/ReceiverParameter.cpp Annotations/Worklist.cpp
    Classes/Absent.cpp Classes/Access.cpp Classes/Boxing.cpp
    Classes/Capture.cpp Classes/Cast.cpp Classes/ClassBody.cpp Classes/ClassLiteral.cpp
    Classes/ClassType.cpp Classes/Concatenation.cpp Classes/Constructors.cpp Classes/Declare.cpp
    Classes/Enum.cpp Classes/FieldAccess.cpp Classes/Header.cpp Classes/Hierarchy.cpp
    Classes/Imports.cpp Classes/Initialization.cpp Classes/MemberLookup.cpp Classes/Members.cpp
    Classes/MethodCall.cpp Classes/MissingCallbacks.cpp Classes/Modifiers.cpp Classes/New.cpp
    Classes/OverrideRules.cpp Classes/Overriding.cpp Classes/Packages.cpp Classes/Qualifier.cpp
    Classes/Record.cpp
    Flow/DefiniteAssignment.cpp Flow/Exceptions.cpp Flow/Flow.cpp Flow/Reachability.cpp
    Foreign/Calls.cpp Foreign/Natives.cpp Foreign/Values.cpp
    Generics/Agenda.cpp Generics/Bounds.cpp Generics/Castability.cpp Generics/Erasure.cpp
    Generics/GenericCall.cpp Generics/MethodMerging.cpp Generics/Resolution.cpp Generics/Solver.cpp
    Generics/Substitution.cpp Generics/Subtyping.cpp Generics/WellFormedness.cpp
    Generics/Wildcards.cpp
    Lambdas/DeferredFunction.cpp Lambdas/FunctionType.cpp Lambdas/Lambda.cpp
    Lambdas/MethodReference.cpp Lambdas/MostSpecific.cpp
    NullMessages/AssignedParameters.cpp NullMessages/FinallyCopies.cpp NullMessages/LocalSlots.cpp
    NullMessages/NullMessages.cpp
    Statements/Coverage.cpp Statements/ForEach.cpp Statements/Inert.cpp Statements/Jump.cpp
    Statements/Pattern.cpp Statements/PatternVariables.cpp Statements/Switch.cpp Statements/Try.cpp
  DEPENDS AST)
