// SimpleJava's rules, types, built-in functions and operators.
#include "../FrontEnds.h"
#include "../Operators.h"

namespace mincc::simplejava {

void configure(Environment &Env, ArrayRef<const syntax::Unit *> /*Units*/,
               const syntax::ParseContext & /*Context*/, const LanguageOptions & /*Options*/) {
  Env.Entry = EntryKind::MainFunction;
  Env.Rules.SeparateNameSpaces = true;
  Env.Rules.AllowsRedeclaration = true;
  Env.Rules.BodyOpensScope = false;
  Env.Rules.HasPrototypes = true;
  Env.Rules.MayDiscardResults = false;
  Env.Rules.MayReturnVoidCall = true;
  Env.CInterop.StoresValuesOnHeap = true;

  const Type *Void = Env.Context.VoidType;
  const BuiltinType *Int = Env.addType("int", TypeKind::Integer, 32, /*IsSigned=*/true);
  const BuiltinType *Boolean = Env.addType("boolean", TypeKind::Boolean);
  Env.addTypeName("void", Void);
  Env.literalType(syntax::LiteralKind::Integer) = Int;
  Env.literalType(syntax::LiteralKind::Boolean) = Boolean;
  Env.addRoutine("Read", {}, Int, "mincc_read_int");
  Env.addRoutine("Print", {{Int}}, Void, "mincc_write_int_space");
  Env.addRoutine("Println", {}, Void, "mincc_write_newline");
  for (Decl *Builtin : Env.Predeclared)
    Builtin->Modifiers.add(Modifier::Final);

  // These two are extensions, so a program may redeclare their names.
  Env.addRoutine("printInt", {{Int}}, Void, "mincc_write_int_line");
  Env.addConstant("null", Env.Context.NullType, 0);

  addArithmetic(Env, Int);
  addUnary(Env, "-", UnaryOp::Negate, Int);
  addOrdering(Env, Int, Boolean);
  addEquality(Env, nullptr, Boolean, OperatorKind::Equality);
  addLogic(Env, Boolean, OperatorKind::ShortCircuitIfPure);
}

} // namespace mincc::simplejava
