// Executes the statements of `main`, each with its own step and output limits, and classifies the
// program's termination.
#include "Evaluator.h"

namespace mincc::smith {

void Evaluator::raiseFailure(Failure Cause) {
  if (!isRunning())
    return;
  RaisedFailure = Cause;
  State = CaughtFailures & Cause ? Flow::Throw : Flow::Abort;
}

void Evaluator::recordInvalidNode(const Node &N) {
  if (State == Flow::Abort && !Result.InvalidNode)
    Result.InvalidNode = &N;
}

Behavior Evaluator::run() {
  executeAll(P.Root);
  for (const Node &Statement : P.getMainBlock().Children) {
    if (!isRunning())
      break;
    StepCount = 0;
    size_t PreviousOutputSize = Result.Output.size();
    CaughtFailures = Statement.MayFail ? AnyFailure : 0;
    execute(Statement);
    recordInvalidNode(Statement);
    if (StepCount > MaxStepsPerStatement ||
        Result.Output.size() > PreviousOutputSize + MaxOutputPerStatement) {
      State = Flow::Abort;
      Result.InvalidNode =
          Statement.Kind == NodeKind::Variable ? Statement.Children.data() : &Statement;
    }
  }
  if (IsDataLimitExceeded)
    Result.InvalidNode = nullptr;
  Result.End = State == Flow::Abort   ? Termination::Invalid
               : State == Flow::Throw ? Termination::Failed
                                      : Termination::Normal;
  return std::move(Result);
}

Behavior evaluate(const Program &P) { return Evaluator(P).run(); }

} // namespace mincc::smith
