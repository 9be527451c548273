// Java's rules, primitive types and operators, and the classes that the language relies on.
#include "../FrontEnds.h"
#include "../Operators.h"
#include "ClassFinder.h"

#include "mincc/Frontend/Language.h"

namespace mincc::java {

using syntax::LiteralKind;

static void setRules(LanguageRules &Rules) {
  Rules.SeparateNameSpaces = true;
  Rules.LocalsMayShadowLocals = false;
  Rules.VisibleInOwnInitializer = true;
  Rules.BodyOpensScope = false;
  Rules.ConvertsPrimitives = true;
  Rules.HasConstantExpressions = true;
  Rules.ChecksFlow = true;
  Rules.MembersDefaultToPublic = false;
  Rules.ArraysAreObjects = true;
  Rules.HasImplicitSuperclass = true;
  Rules.HasGenerics = true;
  Rules.HasPolyConditionals = true;
}

static void addTypes(Environment &Env) {
  auto Add = [&](StringRef Name, StringRef Box, TypeKind Kind, unsigned Bits) {
    const BuiltinType *T =
        Env.addType(Name, Kind, Bits, Kind == TypeKind::Integer && Name != "char");
    Env.Boxes.push_back({T, Box});
    return T;
  };
  Env.literalType(LiteralKind::Boolean) = Add("boolean", "java.lang.Boolean", TypeKind::Boolean, 0);
  Add("byte", "java.lang.Byte", TypeKind::Integer, 8);
  Add("short", "java.lang.Short", TypeKind::Integer, 16);
  Env.literalType(LiteralKind::Character) =
      Add("char", "java.lang.Character", TypeKind::Integer, 16);
  Env.literalType(LiteralKind::Integer) = Add("int", "java.lang.Integer", TypeKind::Integer, 32);
  Env.literalType(LiteralKind::Long) = Add("long", "java.lang.Long", TypeKind::Integer, 64);
  Env.literalType(LiteralKind::Float) = Add("float", "java.lang.Float", TypeKind::Float, 32);
  Env.literalType(LiteralKind::Double) = Add("double", "java.lang.Double", TypeKind::Float, 64);
  Env.literalType(LiteralKind::Null) = Env.Context.NullType;
  Env.addTypeName("void", Env.Context.VoidType);
}

/// The first applicable signature is selected, so their order implements JLS 5.6's numeric
/// promotion.
static void addOperators(Environment &Env) {
  const Type *Boolean = Env.literalType(LiteralKind::Boolean);
  const Type *Int = Env.literalType(LiteralKind::Integer);
  const Type *Long = Env.literalType(LiteralKind::Long);
  const Type *Float = Env.literalType(LiteralKind::Float);
  const Type *Double = Env.literalType(LiteralKind::Double);

  Env.addOperator("+", Fixity::Infix, {OperatorKind::Concatenation});
  addEquality(Env, Env.Context.NullType, Boolean, OperatorKind::Equality);
  for (const Type *T : {Int, Long, Float, Double}) {
    addArithmetic(Env, T);
    addBinary(Env, "%", BinaryOp::Remainder, T, T);
    addUnary(Env, "-", UnaryOp::Negate, T);
    Env.addOperator("+", Fixity::Prefix, {.Kind = OperatorKind::Identity, .Left = T, .Result = T});
    addOrdering(Env, T, Boolean);
    addEquality(Env, T, Boolean, OperatorKind::Binary);
  }
  addEquality(Env, Boolean, Boolean, OperatorKind::Binary);
  addLogic(Env, Boolean);

  for (const Type *T : {Int, Long, Boolean}) {
    addBinary(Env, "&", BinaryOp::And, T, T);
    addBinary(Env, "|", BinaryOp::Or, T, T);
    addBinary(Env, "^", BinaryOp::Xor, T, T);
  }
  for (const Type *T : {Int, Long}) {
    addUnary(Env, "~", UnaryOp::Not, T);
    for (const Type *Count : {Int, Long})
      for (auto [Spelling, Op] : {std::pair{"<<", BinaryOp::ShiftLeft},
                                  {">>", BinaryOp::ShiftRight},
                                  {">>>", BinaryOp::ShiftRightUnsigned}})
        Env.addOperator(Spelling, Fixity::Infix, {OperatorKind::Binary, T, Count, T, Op});
  }
}

static StringRef getQualifiedName(KnownClass Class) {
  switch (Class) {
  case KnownClass::Object:
    return "java.lang.Object";
  case KnownClass::String:
    return "java.lang.String";
  case KnownClass::Class:
    return "java.lang.Class";
  case KnownClass::Enum:
    return "java.lang.Enum";
  case KnownClass::Record:
    return "java.lang.Record";
  case KnownClass::Iterable:
    return "java.lang.Iterable";
  case KnownClass::AutoCloseable:
    return "java.lang.AutoCloseable";
  case KnownClass::Cloneable:
    return "java.lang.Cloneable";
  case KnownClass::Serializable:
    return "java.io.Serializable";
  case KnownClass::Throwable:
    return "java.lang.Throwable";
  case KnownClass::Exception:
    return "java.lang.Exception";
  case KnownClass::RuntimeException:
    return "java.lang.RuntimeException";
  case KnownClass::Error:
    return "java.lang.Error";
  case KnownClass::Objects:
    return "java.util.Objects";
  case KnownClass::Override:
    return "java.lang.Override";
  case KnownClass::FunctionalInterface:
    return "java.lang.FunctionalInterface";
  case KnownClass::SafeVarargs:
    return "java.lang.SafeVarargs";
  case KnownClass::Annotation:
    return "java.lang.annotation.Annotation";
  case KnownClass::Target:
    return "java.lang.annotation.Target";
  case KnownClass::Retention:
    return "java.lang.annotation.Retention";
  case KnownClass::Repeatable:
    return "java.lang.annotation.Repeatable";
  case KnownClass::Documented:
    return "java.lang.annotation.Documented";
  case KnownClass::Inherited:
    return "java.lang.annotation.Inherited";
  case KnownClass::Symbol:
    return "mincc.Symbol";
  case KnownClass::Concat:
    return "mincc.Concat";
  case KnownClass::Support:
    return "mincc.Support";
  }
  llvm_unreachable("unknown class");
}

void configure(Environment &Env, ArrayRef<const syntax::Unit *> Units,
               const syntax::ParseContext &Context, const LanguageOptions &Options) {
  Env.Entry = EntryKind::MainMethod;
  setRules(Env.Rules);
  Env.CInterop.NamesAreVisible = false; // javac would not know them.
  addTypes(Env);
  addOperators(Env);
  for (auto [Index, Name] : llvm::enumerate(Env.KnownClasses))
    Name = getQualifiedName(static_cast<KnownClass>(Index));
  auto *Finder = Env.Context.make<SourceFinder>(Options, Units, Context);
  Env.Finder = Finder;
  Env.Api = &Finder->getApi();
  Env.ImplicitPackage = "java.lang";
  Env.BaseModule = "java.base";
  Env.CommonPackages = {"java.io",
                        "java.lang.annotation",
                        "java.lang.ref",
                        "java.lang.reflect",
                        "java.math",
                        "java.net",
                        "java.nio",
                        "java.nio.charset",
                        "java.nio.file",
                        "java.text",
                        "java.time",
                        "java.time.chrono",
                        "java.time.format",
                        "java.time.temporal",
                        "java.time.zone",
                        "java.util",
                        "java.util.concurrent",
                        "java.util.concurrent.atomic",
                        "java.util.concurrent.locks",
                        "java.util.function",
                        "java.util.random",
                        "java.util.regex",
                        "java.util.stream"};
}

} // namespace mincc::java
