package mincc.stream;

import java.util.stream.Gatherer;

/** The stage of {@code Stream.gather}. */
final class GatherStage extends StatefulStage implements Gatherer.Downstream<Object> {
  private final Gatherer<Object, Object, Object> gatherer;
  private Gatherer.Integrator<Object, Object, Object> integrator;
  private Object state;
  private boolean isRejecting;

  GatherStage(Source upstream, Gatherer<?, ?, ?> gatherer) {
    super(upstream, PRESERVES_NONE);
    this.gatherer = (Gatherer<Object, Object, Object>)gatherer;
  }

  public boolean advance(Sink sink) {
    initializeState();
    if (super.advance(sink))
      return true;
    gatherer.finisher().accept(state, this);
    return false;
  }

  public void drain(Sink sink) {
    initializeState();
    super.drain(sink);
    gatherer.finisher().accept(state, this);
  }

  private void initializeState() {
    if (integrator == null) {
      integrator = gatherer.integrator();
      state = gatherer.initializer().get();
    }
  }

  public boolean isShortCircuiting() {
    return !(integrator instanceof Gatherer.Integrator.Greedy) || super.isShortCircuiting();
  }

  public boolean accept(Object object, long bits) {
    return integrator.integrate(state, object, this) && !isRejecting;
  }

  public boolean push(Object element) {
    isRejecting = isRejecting || !next.accept(element, 0);
    return !isRejecting;
  }

  public boolean isRejecting() { return isRejecting; }

  boolean hasParallelStage() { return hasCombiner() || super.hasParallelStage(); }

  Source createOrderedOutput() {
    if (!hasCombiner())
      return super.createOrderedOutput();
    return new Source() {
      /** The elements are released all at once. */
      public boolean advance(Sink sink) {
        next = sink;
        integrator = gatherer.integrator();
        GatherJob job = new GatherJob(gatherer, GatherStage.this, isShortCircuiting());
        gatherer.finisher().accept(job.integrate(upstream), GatherStage.this);
        return false;
      }
    };
  }

  private boolean hasCombiner() { return gatherer.combiner() != Gatherer.defaultCombiner(); }
}
