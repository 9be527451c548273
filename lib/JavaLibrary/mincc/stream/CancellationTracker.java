package mincc.stream;

/** Records whether a sink has cancelled, which the end of an inner stream does not indicate. */
final class CancellationTracker implements Sink {
  private final Sink sink;
  boolean isOpen = true;

  CancellationTracker(Sink sink) { this.sink = sink; }

  public boolean accept(Object object, long bits) {
    return isOpen = isOpen && sink.accept(object, bits);
  }

  public boolean isShortCircuiting() { return sink.isShortCircuiting(); }
}
