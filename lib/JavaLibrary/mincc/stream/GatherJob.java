package mincc.stream;

import java.util.ArrayList;
import java.util.stream.Gatherer;

/** Runs a gatherer that has a combiner, with a state for each chunk. */
final class GatherJob extends ParallelJob<GatherJob.Partial> {
  /** The state and the output of one chunk. */
  static final class Partial implements Gatherer.Downstream<Object> {
    final ArrayList<Object> output = new ArrayList<Object>();
    Object state;
    boolean acceptsMore = true;

    public boolean push(Object element) { return output.add(element); }
  }

  private final Gatherer<Object, Object, Object> gatherer;
  private final Gatherer.Downstream<Object> downstream;
  private final boolean isShortCircuiting;
  private Partial combined;

  GatherJob(Gatherer<Object, Object, Object> gatherer, Gatherer.Downstream<Object> downstream,
            boolean isShortCircuiting) {
    super(Granularity.GROWING);
    this.gatherer = gatherer;
    this.downstream = downstream;
    this.isShortCircuiting = isShortCircuiting;
  }

  /** Integrates the elements of {@code source}, and returns the combined state. */
  Object integrate(Source source) {
    run(source);
    return combined != null ? combined.state : gatherer.initializer().get();
  }

  public boolean isShortCircuiting() { return isShortCircuiting; }

  void evaluate(Chunk<Partial> chunk) {
    Gatherer.Integrator<Object, Object, Object> integrator = gatherer.integrator();
    Partial partial = new Partial();
    partial.state = gatherer.initializer().get();
    chunk.result = partial;
    chunk.source.drain(new Sink() {
      public boolean accept(Object object, long bits) {
        partial.acceptsMore = integrator.integrate(partial.state, object, partial);
        return partial.acceptsMore && !isCancelled();
      }

      public boolean isShortCircuiting() { return isShortCircuiting; }
    });
  }

  boolean commit(Chunk<Partial> chunk) {
    Partial partial = chunk.result;
    if (partial == null)
      return true;
    if (combined != null)
      partial.state = gatherer.combiner().apply(combined.state, partial.state);
    combined = partial;
    for (Object element : partial.output)
      if (!downstream.push(element))
        return false;
    return partial.acceptsMore;
  }
}
