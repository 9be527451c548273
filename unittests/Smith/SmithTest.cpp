// Tests the evaluator on explicitly built programs, and properties of generated ones.
#include "mincc/Smith/Smith.h"

#include "llvm/ADT/STLExtras.h"

#include <gtest/gtest.h>
#include <set>

namespace mincc::smith {
namespace {

constexpr Language Languages[] = {Language::Minim, Language::Triangle, Language::SimpleJava,
                                  Language::Java};

/// A program whose main routine is filled in by the test.
struct TestProgram : Program {
  explicit TestProgram(const Dialect &Rules) : Program(generate(Rules, 1, 0)) {
    getMainBlock().Children.clear();
  }
  Node makeInt(int64_t Number) const { return makeLiteral(Int, Number); }
  void addPrint(const Node &Value) {
    getMainBlock().Children.push_back({NodeKind::Print, nullptr, {Value}});
  }
};

/// Returns the output of `Left Operator Right`, or "invalid".
std::string evaluateBinary(const Dialect &Rules, int64_t Left, Op Operator, int64_t Right) {
  TestProgram P(Rules);
  P.addPrint({NodeKind::Binary, P.Int, {P.makeInt(Left), P.makeInt(Right)}, nullptr, 0, Operator});
  Behavior Run = evaluate(P);
  return Run.End == Termination::Invalid ? "invalid" : StringRef(Run.Output).trim().str();
}

TEST(Evaluator, FollowsJavaOnBoundaryValues) {
  Dialect Java = getDialect(Language::Java);
  EXPECT_EQ(evaluateBinary(Java, INT32_MAX, Op::Add, 1), "-2147483648");
  EXPECT_EQ(evaluateBinary(Java, INT32_MIN, Op::Divide, -1), "-2147483648");
  EXPECT_EQ(evaluateBinary(Java, -7, Op::Remainder, 2), "-1");
  EXPECT_EQ(evaluateBinary(Java, 1, Op::ShiftLeft, 33), "2");
  EXPECT_EQ(evaluateBinary(Java, -1, Op::ShiftUnsigned, 28), "15");
  EXPECT_EQ(evaluateBinary(Java, 1, Op::Divide, 0), "invalid");
}

TEST(Evaluator, RejectsUndefinedBehaviorInCourseDialects) {
  EXPECT_EQ(evaluateBinary(getDialect(Language::Triangle), 32767, Op::Add, 1), "32768");
  EXPECT_EQ(evaluateBinary(getCourseDialect(Language::Triangle), 32767, Op::Add, 1), "invalid");
  EXPECT_EQ(evaluateBinary(getCourseDialect(Language::Triangle), -32767, Op::Subtract, 1),
            "invalid");
  EXPECT_EQ(evaluateBinary(getCourseDialect(Language::Minim), INT32_MAX, Op::Add, 1), "invalid");

  for (bool IsCourse : {false, true}) {
    TestProgram P(IsCourse ? getCourseDialect(Language::Minim) : getDialect(Language::Minim));
    const Symbol *Unassigned = P.addSymbol({"x", SymbolKind::Variable, P.Int});
    P.getMainBlock().Children.push_back({NodeKind::Variable, nullptr, {}, Unassigned});
    P.addPrint(makeLoad(Unassigned));
    Behavior Run = evaluate(P);
    EXPECT_EQ(Run.Output, IsCourse ? "" : "0\n");
    EXPECT_EQ(Run.InvalidNode, IsCourse ? P.getMainBlock().Children[1].Children.data() : nullptr);
  }
}

TEST(Evaluator, AbortsAnInfiniteLoop) {
  TestProgram P(getDialect(Language::Minim));
  P.getMainBlock().Children = {
      {NodeKind::While, nullptr, {makeLiteral(P.Bool, 1), {NodeKind::Block}}}};
  EXPECT_EQ(evaluate(P).InvalidNode, P.getMainBlock().Children.data());
}

TEST(Generator, DependsOnlyOnItsArguments) {
  for (Language Lang : Languages) {
    auto Source = [&](uint64_t Seed) { return print(generate(getDialect(Lang), Seed, 8)).Source; };
    EXPECT_EQ(Source(7), Source(7));
    EXPECT_NE(Source(7), Source(8));
  }
}

TEST(Generator, UsesEveryKindOfNodeAndOperator) {
  std::set<NodeKind> Kinds;
  std::set<Op> Operators;
  for (Language Lang : Languages)
    for (uint64_t Seed = 1; Seed <= 6; ++Seed)
      generate(getDialect(Lang), Seed, 20).Root.forEach([&](const Node &N) {
        Kinds.insert(N.Kind);
        Operators.insert(N.Operator);
      });
  EXPECT_EQ(Kinds.size(), size_t(NodeKind::Throw) + 1);
  EXPECT_EQ(Operators.size(), size_t(Op::MultiplyBy100) + 1);
}

using NodePredicate = llvm::function_ref<bool(const Node &)>;

/// Returns true if a program from the first few seeds has a node that satisfies \p Test.
bool generatesNode(Language Lang, NodePredicate Test) {
  for (uint64_t Seed = 1; Seed <= 40; ++Seed)
    if (generate(getDialect(Lang), Seed, 10).Root.contains(Test))
      return true;
  return false;
}

/// Returns true if \p N is an innermost loop without output, and has a node that satisfies \p Test.
bool isKernelWith(const Node &N, NodePredicate Test) {
  auto IsLoopOrOutput = [](const Node &Descendant) {
    return Descendant.isLoop() || Descendant.Kind == NodeKind::Print;
  };
  return N.isLoop() && !N.Children[1].contains(IsLoopOrOutput) && N.Children[1].contains(Test);
}

bool isDowncastField(const Node &N) {
  return N.Kind == NodeKind::Field && N.Children[0].Kind == NodeKind::Convert &&
         N.Children[0].Ty->isSubtypeOf(N.Children[0].Children[0].Ty);
}

TEST(Generator, CallsAndDowncastsReceiversInKernels) {
  auto IsCall = [](const Node &N) { return N.Kind == NodeKind::MethodCall; };
  auto IsGuardedStore = [](const Node &N) {
    return N.Kind == NodeKind::If && N.Children[0].Kind == NodeKind::InstanceOf &&
           N.Children[1].contains([](const Node &Descendant) {
             return Descendant.Kind == NodeKind::Assign && isDowncastField(Descendant.Children[0]);
           });
  };
  EXPECT_TRUE(
      generatesNode(Language::SimpleJava, [&](const Node &N) { return isKernelWith(N, IsCall); }));
  EXPECT_TRUE(generatesNode(Language::Java, [&](const Node &N) {
    return isKernelWith(N, IsCall) && isKernelWith(N, IsGuardedStore);
  }));
}

TEST(Generator, AliasesRowsOfOneArray) {
  auto IsRowAssignment = [](const Node &N) {
    if (N.Kind != NodeKind::Assign || N.Children[1].Kind != NodeKind::Load)
      return false;
    const Node &Target = N.Children[0], &Source = N.Children[1].Children[0];
    return Target.Kind == NodeKind::Index && Source.Kind == NodeKind::Index &&
           Target.Ty->isArray() && Target.Children[0].Sym &&
           Target.Children[0].Sym == Source.Children[0].Sym;
  };
  for (Language Lang : {Language::Triangle, Language::SimpleJava, Language::Java})
    EXPECT_TRUE(generatesNode(Lang, IsRowAssignment));
}

TEST(Generator, ThrowsInAChosenIteration) {
  auto IsCaughtKernel = [](const Node &Loop) {
    return Loop.Kind == NodeKind::For && isKernelWith(Loop, [&](const Node &N) {
             return N.Kind == NodeKind::Throw && N.Children[0].Operator == Op::Equal &&
                    N.Children[0].Children[0].Kind == NodeKind::Load &&
                    N.Children[0].Children[0].Children[0].Sym == Loop.Children[3].Sym;
           });
  };
  EXPECT_TRUE(generatesNode(Language::Java, [&](const Node &N) {
    return N.Kind == NodeKind::Try && N.Children[0].contains(IsCaughtKernel);
  }));
}

TEST(Generator, UsesNamesFromTheCLibrary) {
  auto HasPrototypeOfAbs = [](const Node &N) {
    if (N.Kind != NodeKind::Function ||
        !llvm::is_contained({"abs", "ffs", "isdigit", "isascii", "toascii"}, N.Sym->Name))
      return false;
    const Type *T = N.Sym->Ty;
    return T->Members.size() == 1 && T->Element == T->Members[0]->Ty && T->Element->Name == "int";
  };
  // No generated declaration has C's type for one of these.
  auto HasUnrelatedType = [](const Node &N, NodeKind Declaration) {
    return N.Kind == Declaration &&
           llvm::is_contained({"sqrt", "fabs", "floor", "pow", "environ", "stdout", "stderr"},
                              N.Sym->Name);
  };
  for (Language Lang : Languages) {
    EXPECT_TRUE(generatesNode(Lang, HasPrototypeOfAbs));
    EXPECT_TRUE(generatesNode(
        Lang, [&](const Node &N) { return HasUnrelatedType(N, NodeKind::Function); }));
  }
  for (Language Lang : {Language::Minim, Language::Triangle, Language::Java})
    EXPECT_TRUE(generatesNode(
        Lang, [&](const Node &N) { return HasUnrelatedType(N, NodeKind::Variable); }));
}

TEST(Generator, OmitsExtensionsInCourseDialects) {
  const std::pair<Language, std::vector<StringRef>> Extensions[] = {
      {Language::Minim, {"struct"}},
      {Language::Triangle, {"repeat", "loop", "++", "--", "**", "| ", "{\n", "maxint"}},
      {Language::SimpleJava, {"null", "this", "extends", "super"}}};
  for (const auto &[Lang, Words] : Extensions)
    for (uint64_t Seed = 1; Seed <= 10; ++Seed) {
      Program P = generate(getCourseDialect(Lang), Seed, 20);
      std::string Source = print(P).Source;
      EXPECT_EQ(evaluate(P).End, Termination::Normal);
      for (StringRef Word : Words)
        EXPECT_FALSE(StringRef(Source).contains(Word)) << Word.str() << " in seed " << Seed;
    }
}

TEST(ErrorInjector, PutsEachErrorOnASeparateLine) {
  for (Language Lang : Languages)
    for (unsigned Count : {1, 9, 300}) {
      Program P = generate(getDialect(Lang), Count, 4);
      injectErrors(P, Count, Count, ErrorKinds::Both);
      std::vector<unsigned> Lines = print(P).ErrorLines;
      EXPECT_EQ(Lines.size(), Count);
      EXPECT_EQ(llvm::adjacent_find(Lines, std::greater_equal()), Lines.end());
    }
}

TEST(Reducer, KeepsOnlyWhatTheFailureNeeds) {
  auto Multiplies = [](const Program &P) {
    EXPECT_NE(evaluate(P).End, Termination::Invalid);
    return P.Root.contains([](const Node &N) { return N.Operator == Op::Multiply; });
  };
  for (Language Lang : Languages) {
    Program P = generate(getDialect(Lang), 3, 10);
    ASSERT_TRUE(Multiplies(P));
    size_t Before = print(P).Source.size();
    reduce(P, Multiplies, [] { return false; });
    EXPECT_TRUE(Multiplies(P));
    EXPECT_LT(print(P).Source.size(), Before / 4) << print(P).Source;
  }
}

} // namespace
} // namespace mincc::smith
