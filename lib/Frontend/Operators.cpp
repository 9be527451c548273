// Adds families of operator signatures to an Environment.
#include "Operators.h"

namespace mincc {

void addBinary(Environment &Env, StringRef Spelling, BinaryOp Op, const Type *T, const Type *Result,
               OperatorKind Kind) {
  Env.addOperator(Spelling, Fixity::Infix, {Kind, T, T, Result, Op});
}

void addUnary(Environment &Env, StringRef Spelling, UnaryOp Op, const Type *T) {
  Env.addOperator(Spelling, Fixity::Prefix,
                  {.Kind = OperatorKind::Unary, .Left = T, .Result = T, .PrefixOp = Op});
}

void addArithmetic(Environment &Env, const Type *T, Overflow OnOverflow) {
  auto Add = [&](StringRef Spelling, Fixity Position, BinaryOp Op) {
    OperatorSignature Signature = {OperatorKind::Binary, T, T, T, Op};
    Signature.OnOverflow = OnOverflow;
    Signature.FixedRight = Position == Fixity::Update ? 1 : 0;
    Env.addOperator(Spelling, Position, Signature);
  };
  Add("+", Fixity::Infix, BinaryOp::Add);
  Add("-", Fixity::Infix, BinaryOp::Subtract);
  Add("*", Fixity::Infix, BinaryOp::Multiply);
  Add("/", Fixity::Infix, BinaryOp::Divide);
  Add("++", Fixity::Update, BinaryOp::Add);
  Add("--", Fixity::Update, BinaryOp::Subtract);
}

void addOrdering(Environment &Env, const Type *T, const Type *Boolean) {
  addBinary(Env, "<", BinaryOp::Less, T, Boolean);
  addBinary(Env, "<=", BinaryOp::LessEqual, T, Boolean);
  addBinary(Env, ">", BinaryOp::Greater, T, Boolean);
  addBinary(Env, ">=", BinaryOp::GreaterEqual, T, Boolean);
}

void addEquality(Environment &Env, const Type *T, const Type *Boolean, OperatorKind Kind) {
  addBinary(Env, "==", BinaryOp::Equal, T, Boolean, Kind);
  addBinary(Env, "!=", BinaryOp::NotEqual, T, Boolean, Kind);
}

void addLogic(Environment &Env, const Type *Boolean, OperatorKind Kind) {
  addUnary(Env, "!", UnaryOp::Not, Boolean);
  addBinary(Env, "&&", BinaryOp::And, Boolean, Boolean, Kind);
  addBinary(Env, "||", BinaryOp::Or, Boolean, Boolean, Kind);
}

} // namespace mincc
