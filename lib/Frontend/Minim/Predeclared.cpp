// minim's rules, types and operators.
#include "../FrontEnds.h"
#include "../Operators.h"

#include "mincc/Frontend/Language.h"

namespace mincc::minim {

void configure(Environment &Env, ArrayRef<const syntax::Unit *> /*Units*/,
               const syntax::ParseContext & /*Context*/, const LanguageOptions &Options) {
  Env.Entry = EntryKind::MainFunctionAnyParameters;
  Env.Rules.BodyOpensScope = false;
  Env.Rules.RecordsAreValues = false;
  Env.Rules.NamesAreExpressions = Options.CourseDiagnostics;
  Env.Rules.DeclaresInvalidVariables = !Options.CourseDiagnostics;

  const Type *Void = Env.Context.VoidType;
  const BuiltinType *Int = Env.addType("int", TypeKind::Integer, 32, /*IsSigned=*/true);
  const BuiltinType *Bool = Env.addType("bool", TypeKind::Boolean);
  const BuiltinType *Text = Env.Context.makeBuiltinType(TypeKind::CString, "string");
  Env.addTypeName("void", Void);
  Env.literalType(syntax::LiteralKind::Integer) = Int;
  Env.literalType(syntax::LiteralKind::Boolean) = Bool;
  Env.literalType(syntax::LiteralKind::String) = Text;

  // These names are keywords, so only the statements that the parser turns into calls reach them.
  Env.addRoutine("disp", {{Int}}, Void, "mincc_write_int");
  Env.addRoutine("disp", {{Bool}}, Void, "mincc_write_bool");
  Env.addRoutine("disp", {{Text}}, Void, "mincc_write_text");
  Env.addRoutine("input", {{Int, PassingMode::Variable}}, Void, "mincc_read_int_into");
  Env.addRoutine("input", {{Bool, PassingMode::Variable}}, Void, "mincc_read_bool_into");

  addArithmetic(Env, Int);
  addUnary(Env, "-", UnaryOp::Negate, Int);
  addOrdering(Env, Int, Bool);
  addLogic(Env, Bool);
  for (const Type *T : {Int, Bool, Text})
    addEquality(Env, T, Bool, OperatorKind::Binary);
}

} // namespace mincc::minim
