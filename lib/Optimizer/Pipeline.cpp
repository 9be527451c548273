// The passes that each optimisation level runs, in the syntax of `opt -passes`.
//
// LLVM's default pipelines are tuned for C++, and only -O3 uses one. mincc's languages have no
// templates or destructors to inline away, but many checks to remove, so -O1 and -O2 run a shorter
// pipeline that spends its time on loops. The inliner is single-threaded, and visits a callee's
// code again in each caller, so only cheap passes follow it. The expensive passes run once on each
// function, in the finishing half, whose partitions are compiled in parallel.
#include "Pipeline.h"

#include "GC/PrepareLowering.h"
#include "Threads/Lowering.h"
#include "mincc/Optimizer/Optimizer.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mincc::optimizer {

static constexpr NamedPipeline ModulePipelines[] = {
    {"whole-program<O0>", "always-inline"},
    {"whole-program<O1>", "mark-optnone,mark-optsize,interprocedural,static-call-counts"},
    {"whole-program<O2>", "mark-optnone,mark-optsize,interprocedural,static-call-counts"},
    {"whole-program<O3>", "mark-optnone,llvm-simplification<O3>,static-call-counts"},

    {"finishing<O0>",
     "strip-memory-attributes,thread-lowering,"
     "if-uses-heap(require<safepoints>,function(prepare-gc-lowering,insert-write-barriers))"},
    {"finishing<O1>", "function<eager-inv>(simplify),late-lowering"},
    {"finishing<O2>",
     "function<eager-inv>(simplify,optimize-loops,div-rem-pairs,"
     "simplifycfg<switch-to-lookup;no-keep-loops;forward-switch-cond>),late-lowering"},
    {"finishing<O3>", "function(promote-allocations,loop(loop-rotate),remove-loop-checks),"
                      "llvm-optimization<O3>,late-lowering"},

    // IPSCCP and GlobalOpt analyse even an `optnone` function, which is too slow if it is huge.
    {"interprocedural",
     "function<eager-inv>(lower-expect,simplifycfg,sroa,early-cse),"
     "if-no-huge-function(ipsccp,globalopt),deadargelim,require<profile-summary>,"
     "cgscc(devirt<2>(function(limit-inlining),inline,"
     "function-attrs<skip-non-recursive-function-attrs>,"
     "function<eager-inv;no-rerun>(post-inline-cleanup),function-attrs,"
     "function(require<should-not-run-function-passes>))),"
     "if-no-huge-function(globalopt),globaldce,constmerge"},
    {"thread-lowering", "if-uses-threads(function(lower-shared-accesses,insert-polls))"},
    // No optimisation of the IR may follow this.
    {"late-lowering",
     "function(split-large-switches),strip-memory-attributes,thread-lowering,"
     "if-uses-heap(require<safepoints>,function<eager-inv>(prepare-gc-lowering,keep-arrays-alive,"
     "compare-references-early,insert-write-barriers,inline-allocations))"},
};

static constexpr NamedPipeline FunctionPipelines[] = {
    {"combine", "instcombine<no-verify-fixpoint>"},
    {"post-inline-cleanup",
     "sroa,early-cse,simplifycfg,if-recursive("
     "if-changed(inline-recursive-calls,combine,correlated-propagation,jump-threading,simplifycfg,"
     "gvn),"
     "jump-threading,simplifycfg,loop(loop-rotate))"},
    {"promote-allocations", "if-changed(heap-to-stack,sroa,early-cse,simplifycfg)"},
    {"simplify",
     "early-cse<memssa>,promote-allocations,combine,jump-threading,correlated-propagation,"
     "promote-allocations,simplifycfg<switch-range-to-icmp>,constraint-elimination,simplify-loops,"
     "memcpyopt,dse,simplifycfg<hoist-common-insts>"},
    {"simplify-loops",
     "if-can-optimize-loops(reassociate,loop-simplify,"
     "loop-mssa(loop-simplifycfg,licm<no-allowspeculation>,loop-rotate,licm,simple-loop-unswitch),"
     "simplifycfg,combine,loop(loop-idiom,indvars,loop-deletion,loop-unroll-full),sroa,"
     "gvn,combine,jump-threading,correlated-propagation,adce,loop-mssa(licm))"},
    {"remove-loop-checks",
     "if-changed(hoist-loop-checks,instsimplify,simplifycfg,early-cse<memssa>,"
     "simplifycfg<sink-common-insts>,loop-mssa(loop-rotate,licm,indvars),combine)"},
    {"optimize-loops", "if-can-duplicate-loops(loop(loop-rotate,loop-deletion),remove-loop-checks,"
                       "loop-vectorize,loop-load-elim,combine,loop-unroll<O2>,combine,"
                       "loop-mssa(licm),loop-sink)"},
};

ArrayRef<NamedPipeline> getModulePipelines() { return ModulePipelines; }
ArrayRef<NamedPipeline> getFunctionPipelines() { return FunctionPipelines; }

// Setting up a pass manager is a noticeable part of a small -O0 build, so both entry points return
// early if no pass would change anything.

void runWholeProgramPasses(Module &M, TargetMachine &Machine, unsigned Level) {
  auto IsAlwaysInline = [](const Function &F) { return F.hasFnAttribute(Attribute::AlwaysInline); };
  if (Level != 0 || any_of(M, IsAlwaysInline))
    cantFail(runPipeline(M, Machine, formatv("whole-program<O{0}>", Level).str()));
}

void runFinishingPasses(Module &M, TargetMachine &Machine, unsigned Level) {
  if (!all_of(M, std::mem_fn(&Function::isDeclaration)))
    cantFail(runPipeline(M, Machine, formatv("finishing<O{0}>", Level).str()));
}

void lowerForBaseline(Function &F) {
  if (!usesHeap(*F.getParent()) || !mayHoldReferences(F))
    return;
  removeCollectorUses(F);
  if (usesThreads(*F.getParent())) {
    lowerSharedAccesses(F);
    insertPolls(F, [](const BasicBlock &) { return false; });
  }
  insertWriteBarriers(F);
}

} // namespace mincc::optimizer
