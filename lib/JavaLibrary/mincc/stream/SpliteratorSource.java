package mincc.stream;

import java.util.Spliterator;
import java.util.function.Consumer;

/** Pushes the elements of a spliterator, which is not bound until the stream runs. */
final class SpliteratorSource extends Source implements Consumer<Object> {
  final Spliterator<?> elements;
  private final boolean isSized;
  private Sink sink;
  private boolean isSinkOpen;

  SpliteratorSource(Spliterator<?> elements) {
    this.elements = elements;
    int flags = elements.characteristics();
    isSized = (flags & Spliterator.SIZED) != 0;
    if ((flags & Spliterator.DISTINCT) != 0)
      characteristics |= DISTINCT;
    if ((flags & Spliterator.SORTED) != 0 && elements.getComparator() == null)
      characteristics |= SORTED;
  }

  public void accept(Object element) { isSinkOpen = sink.accept(element, 0); }

  public long size() { return isSized ? elements.getExactSizeIfKnown() : UNKNOWN; }

  public boolean advance(Sink sink) {
    this.sink = sink;
    isSinkOpen = true;
    return elements.tryAdvance(this) && isSinkOpen;
  }

  public void drain(Sink sink) {
    if (!sink.isShortCircuiting()) {
      elements.forEachRemaining(element -> sink.accept(element, 0));
      return;
    }
    this.sink = sink;
    isSinkOpen = true;
    while (isSinkOpen && elements.tryAdvance(this))
      continue;
  }

  protected boolean isSplittable() { return true; }

  protected long estimateSize() { return elements.estimateSize(); }

  protected Source split(long targetSize) {
    Spliterator<?> prefix = elements.trySplit();
    return prefix == null ? null : new SpliteratorSource(prefix);
  }
}
