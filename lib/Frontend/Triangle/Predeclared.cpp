// Triangle's rules and standard environment.
#include "../FrontEnds.h"
#include "../Operators.h"

#include "mincc/Frontend/Language.h"

namespace mincc::triangle {

static void addOperators(Environment &Env, const Type *Integer, const Type *Boolean) {
  addArithmetic(Env, Integer, Overflow::Fail);
  addBinary(Env, "//", BinaryOp::Remainder, Integer, Integer);
  addOrdering(Env, Integer, Boolean);
  addBinary(Env, "=", BinaryOp::Equal, nullptr, Boolean, OperatorKind::Equality);
  addBinary(Env, "\\=", BinaryOp::NotEqual, nullptr, Boolean, OperatorKind::Equality);

  // Expressions have no side effects, so short-circuiting can only avoid a run-time error.
  addUnary(Env, "\\", UnaryOp::Not, Boolean);
  addBinary(Env, "/\\", BinaryOp::And, Boolean, Boolean, OperatorKind::ShortCircuit);
  addBinary(Env, "\\/", BinaryOp::Or, Boolean, Boolean, OperatorKind::ShortCircuit);

  auto AddScaling = [&](StringRef Spelling, Fixity Position, int64_t Factor) {
    OperatorSignature Signature = {OperatorKind::Binary, Integer, Integer, Integer,
                                   BinaryOp::Multiply};
    Signature.OnOverflow = Overflow::Fail;
    Signature.FixedRight = Factor;
    Env.addOperator(Spelling, Position, Signature);
  };
  AddScaling("|", Fixity::Prefix, 100);
  AddScaling("**", Fixity::Update, 2);
}

void configure(Environment &Env, ArrayRef<const syntax::Unit *> /*Units*/,
               const syntax::ParseContext & /*Context*/, const LanguageOptions &Options) {
  Env.Entry = EntryKind::Command;
  Env.Rules.ParametersAreConstant = true;
  Env.Rules.MayDiscardResults = false;
  Env.Rules.Assignment = AssignmentOrder::ValueFirst;
  Env.CInterop = {.NamesHaveUnderscores = false, .MarksVariableArguments = true};
  Env.MaxInteger = Options.TriangleMaxInt;
  int64_t MaxInt = Options.TriangleMaxInt.value_or(INT64_MAX);

  const Type *Void = Env.Context.VoidType;
  const BuiltinType *Boolean = Env.addType("Boolean", TypeKind::Boolean);
  const BuiltinType *Integer = Env.addType("Integer", TypeKind::Integer, 64, /*IsSigned=*/true);
  const BuiltinType *Char = Env.addType("Char", TypeKind::Integer, 8);
  Env.literalType(syntax::LiteralKind::Boolean) = Boolean;
  Env.literalType(syntax::LiteralKind::Integer) = Integer;
  Env.literalType(syntax::LiteralKind::Character) = Char;

  Env.addConstant("false", Boolean, 0);
  Env.addConstant("true", Boolean, 1);
  Env.addConstant("maxint", Integer, MaxInt);

  Env.addRoutine("chr", {{Integer}}, Char, "")->Operation = Intrinsic::CodeToByte;
  Env.addRoutine("ord", {{Char}}, Integer, "")->Operation = Intrinsic::ByteToCode;
  Env.addRoutine("eol", {}, Boolean, "mincc_eol");
  Env.addRoutine("eof", {}, Boolean, "mincc_eof");
  Env.addRoutine("get", {{Char, PassingMode::Variable}}, Void, "mincc_get");
  // The reference machine reads in wrapping 32-bit arithmetic.
  Env.addRoutine("getint", {{Integer, PassingMode::Variable}}, Void,
                 MaxInt <= INT32_MAX ? "mincc_getint_narrow" : "mincc_getint");
  Env.addRoutine("geteol", {}, Void, "mincc_geteol");
  Env.addRoutine("put", {{Char}}, Void, "mincc_write_byte");
  Env.addRoutine("putint", {{Integer}}, Void, "mincc_write_long");
  Env.addRoutine("puteol", {}, Void, "mincc_write_newline");

  addOperators(Env, Integer, Boolean);
}

} // namespace mincc::triangle
