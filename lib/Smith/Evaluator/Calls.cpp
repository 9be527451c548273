// Evaluates calls of routines, methods and constructors.
#include "Evaluator.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace mincc::smith {

Value Evaluator::evaluateCall(const Node &N) {
  llvm::SaveAndRestore SavedDataWords(DataWords);
  Value Routine = lookupSymbol(N.Sym);
  Frame Callee{Routine.StaticLink};
  for (auto [Parameter, Argument] :
       llvm::zip_equal(Routine.Definition->Sym->Ty->Members, N.Children)) {
    if (Argument.isPlace())
      Callee.Bindings[Parameter] = &evaluatePlace(Argument);
    else
      bindSymbol(Callee, Parameter, evaluate(Argument));
  }
  return invokeRoutine(*Routine.Definition, Callee);
}

Value Evaluator::evaluateMethodCall(const Node &N) {
  Value Receiver = evaluateBase(N.Children[0]);
  std::vector<Value> Arguments = evaluateAll(ArrayRef(N.Children).drop_front());
  if (!Receiver.Storage)
    raiseFailure(NullReference);
  if (!isRunning())
    return {};
  const Type *Class =
      N.Kind == NodeKind::SuperCall ? N.Children[0].Ty->Parent : Receiver.Storage->Ty;
  for (;; Class = Class->Parent)
    for (const Node &Member : Classes.lookup(Class)->Children)
      if (Member.Sym == N.Sym || Member.Sym->Original == N.Sym)
        return invokeMember(Member, Class, Receiver, Arguments);
}

/// Runs the constructors from the root class down, passing \p Argument to each.
void Evaluator::runConstructors(const Type *Class, const Value &Receiver, const Value &Argument) {
  if (Class->Parent)
    runConstructors(Class->Parent, Receiver, Argument);
  for (const Node &Member : Classes.lookup(Class)->Children)
    if (Member.Sym->Kind == SymbolKind::Constructor)
      invokeMember(Member, Class, Receiver, Argument);
}

Value Evaluator::invokeMember(const Node &Definition, const Type *Class, const Value &Receiver,
                              ArrayRef<Value> Arguments) {
  Frame Callee{&Globals};
  bindSymbol(Callee, Class->This, Receiver);
  for (size_t I = 0; I < Class->Members.size(); ++I)
    Callee.Bindings[Class->Members[I]] = &Receiver.Storage->Cells[I];
  for (size_t I = 0; I < Arguments.size(); ++I)
    bindSymbol(Callee, Definition.Sym->Ty->Members[I], Arguments[I]);
  return invokeRoutine(Definition, Callee);
}

Value Evaluator::invokeRoutine(const Node &Definition, Frame &Callee) {
  constexpr size_t LinkWords = 3, WordsPerAddress = 2;
  llvm::SaveAndRestore Caller(CurrentFrame, &Callee);
  llvm::SaveAndRestore Depth(CallDepth, CallDepth + 1);
  llvm::SaveAndRestore SavedDataWords(DataWords, DataWords + LinkWords +
                                                     WordsPerAddress * Callee.Bindings.size());
  if (CallDepth > MaxCallDepth)
    abortEvaluation();
  executeAll(Definition.Children[0]);
  if (State == Flow::Return) {
    State = Flow::Normal;
    return ReturnValue;
  }
  return Definition.Children.size() > 1 ? evaluate(Definition.Children[1]) : Value();
}

} // namespace mincc::smith
