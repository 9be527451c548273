// Executes declarations and statements.
#include "Evaluator.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::smith {

void Evaluator::executeAll(const Node &Block) {
  for (const Node &Statement : Block.Children) {
    if (!isRunning())
      return;
    execute(Statement);
    recordInvalidNode(Statement);
  }
}

void Evaluator::execute(const Node &N) {
  if (!isRunning())
    return;
  switch (N.Kind) {
  case NodeKind::Variable:
    return bindSymbol(*CurrentFrame, N.Sym,
                      N.Children.empty() ? makeDefaultValue(N.Sym->Ty) : evaluate(N.Children[0]));
  case NodeKind::Function:
    return bindSymbol(*CurrentFrame, N.Sym, {0, nullptr, true, &N, CurrentFrame});
  case NodeKind::TypeDecl:
    Classes[N.Sym->Ty] = &N;
    return;
  case NodeKind::Block: {
    llvm::SaveAndRestore SavedDataWords(DataWords);
    return executeAll(N);
  }
  case NodeKind::Print:
    return executePrint(N);
  case NodeKind::If:
    return execute(N.Children[evaluateCondition(N.Children[0]) ? 1 : 2]);
  case NodeKind::While:
  case NodeKind::DoWhile:
  case NodeKind::MidTestLoop:
  case NodeKind::For:
  case NodeKind::ForEach:
    return executeLoop(N);
  case NodeKind::Switch:
    return executeSwitch(N);
  case NodeKind::Try:
    return executeTry(N);
  case NodeKind::Return:
    return executeJump(N, Flow::Return);
  case NodeKind::Break:
    return executeJump(N, Flow::Break);
  case NodeKind::Continue:
    return executeJump(N, Flow::Continue);
  case NodeKind::Throw:
    if (evaluateCondition(N.Children[0]))
      raiseFailure(ExplicitThrow);
    return;
  default:
    evaluate(N);
  }
}

void Evaluator::executePrint(const Node &N) {
  int64_t Number = evaluate(N.Children[0]).Number;
  if (!isRunning())
    return;
  TypeKind ValueKind = N.Children[0].Ty->Kind;
  if (ValueKind == TypeKind::String)
    Result.Output += getStringLiterals()[Number];
  else if (ValueKind == TypeKind::Character)
    Result.Output += static_cast<char>(Number);
  else
    Result.Output += std::to_string(Number);
  Result.Output += Rules.LineEnd;
}

/// Executes \p Body once. Returns true if \p Loop continues.
bool Evaluator::executeIteration(const Node &Loop, const Node &Body) {
  execute(Body);
  bool IsBreak = State == Flow::Break;
  if ((IsBreak || State == Flow::Continue) && JumpTarget == Loop.Sym)
    State = Flow::Normal;
  return isRunning() && !IsBreak;
}

void Evaluator::executeLoop(const Node &N) {
  const Node &Header = N.Children[0], &Body = N.Children[1];
  if (N.Kind == NodeKind::ForEach) {
    Object *Array = evaluate(Header).Storage;
    if (!Array)
      return raiseFailure(NullReference);
    for (const Value &Element : Array->Cells) {
      bindSymbol(*CurrentFrame, N.Children[2].Sym, Element);
      if (!executeIteration(N, Body))
        return;
    }
  } else if (N.Kind == NodeKind::DoWhile || N.Kind == NodeKind::MidTestLoop) {
    while (executeIteration(N, Body) && evaluateCondition(Header))
      if (N.Kind == NodeKind::MidTestLoop)
        execute(N.Children[2]);
  } else {
    if (N.Kind == NodeKind::For)
      execute(N.Children[3]);
    while (evaluateCondition(Header) && executeIteration(N, Body))
      if (N.Kind == NodeKind::For)
        execute(N.Children[2]);
  }
}

void Evaluator::executeSwitch(const Node &N) {
  ArrayRef<Node> Cases = ArrayRef(N.Children).drop_front();
  uint64_t CaseIndex = std::min<uint64_t>(evaluate(N.Children[0]).Number, Cases.size() - 1);
  for (; CaseIndex < Cases.size(); ++CaseIndex) {
    execute(Cases[CaseIndex]);
    if (!(N.Number >> CaseIndex & 1))
      return;
  }
}

void Evaluator::executeTry(const Node &N) {
  {
    llvm::SaveAndRestore Outer(CaughtFailures, static_cast<unsigned>(CaughtFailures | N.Number));
    execute(N.Children[0]);
  }
  if (State == Flow::Throw && (RaisedFailure & N.Number)) {
    State = Flow::Normal;
    execute(N.Children[1]);
  }
  if (State == Flow::Abort)
    return;
  // The pending completion resumes unless the finally block completes abruptly (JLS 14.20.2).
  auto Pending =
      std::make_tuple(std::exchange(State, Flow::Normal), JumpTarget, RaisedFailure, ReturnValue);
  execute(N.Children[2]);
  if (isRunning())
    std::tie(State, JumpTarget, RaisedFailure, ReturnValue) = Pending;
}

void Evaluator::executeJump(const Node &N, Flow JumpKind) {
  if (!evaluateCondition(N.Children[0]))
    return;
  if (N.Children.size() > 1)
    ReturnValue = evaluate(N.Children[1]);
  if (isRunning()) {
    State = JumpKind;
    JumpTarget = N.Sym;
  }
}

} // namespace mincc::smith
