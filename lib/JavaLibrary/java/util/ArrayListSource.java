package java.util;

import mincc.Machine;
import mincc.stream.Sink;
import mincc.stream.Source;

/**
 * The stream source of an {@link ArrayList}. It behaves like the list's spliterator, with fewer
 * calls and allocations.
 */
final class ArrayListSource extends Source {
  private final ArrayList<?> list;
  private int version;
  private int position;

  /** Exclusive, and negative until the stream runs. */
  private int end = -1;

  ArrayListSource(ArrayList<?> list) { this.list = list; }

  public long size() {
    if (end < 0) {
      end = list.getStoredSize();
      version = list.modCount;
    }
    return end - position;
  }

  public boolean advance(Sink sink) {
    if (size() == 0)
      return false;
    boolean isSinkOpen = sink.accept(list.slots[position++], 0);
    list.checkUnchangedSince(version);
    return isSinkOpen;
  }

  /** A bulk traversal checks for modification at the end, and any other after each element. */
  public void drain(Sink sink) {
    size();
    Object[] elements = list.slots;
    boolean isBulk = !sink.isShortCircuiting();
    int i = position;
    while (i < end && sink.accept(elements[i], 0) && (isBulk || list.modCount == version))
      i++;
    list.checkUnchangedSince(version);
  }

  protected boolean isSplittable() { return true; }

  protected Source split(long targetSize) {
    int prefixSize = (int)size() / 2;
    ArrayListSource prefix = (ArrayListSource)Machine.copy(this);
    prefix.end = position += prefixSize;
    return prefix;
  }
}
