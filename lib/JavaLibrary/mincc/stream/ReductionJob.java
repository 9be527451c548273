package mincc.stream;

import java.util.ArrayList;

/** Combines the results of chunks in the shape of the tree of splits, whatever the timing. */
final class ReductionJob<R> extends ParallelJob<R> {
  private final Parallel.ChunkFunction<R> function;
  private final Parallel.Combiner<R> combiner;
  /**
   * The uncombined results, with increasing boundary depths as in an operator-precedence parser.
   */
  private final ArrayList<Chunk<R>> stack = new ArrayList<Chunk<R>>();

  ReductionJob(Granularity granularity, Parallel.ChunkFunction<R> function,
               Parallel.Combiner<R> combiner) {
    super(granularity);
    this.function = function;
    this.combiner = combiner;
  }

  R reduce(Source source) {
    run(source);
    combineFromDepth(0);
    return stack.getFirst().result;
  }

  public boolean isShortCircuiting() { return false; }

  void evaluate(Chunk<R> chunk) {
    Source source = chunk.source.inBlocks();
    source.root = chunk.source.root;
    chunk.result = function.apply(source);
  }

  boolean commit(Chunk<R> chunk) {
    if (chunk.failure == null) {
      combineFromDepth(chunk.boundaryDepth);
      stack.add(chunk);
    }
    return true;
  }

  private void combineFromDepth(int minDepth) {
    while (stack.size() > 1 && stack.getLast().boundaryDepth >= minDepth) {
      R right = stack.removeLast().result;
      Chunk<R> left = stack.getLast();
      left.result = combiner.combine(left.result, right);
    }
  }
}
