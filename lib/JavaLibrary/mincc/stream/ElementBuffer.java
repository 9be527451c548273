package mincc.stream;

import java.util.Arrays;

/** A growable sequence of the elements of a stream of any kind. */
final class ElementBuffer implements Sink {
  // At most one array is allocated, by the first element that is neither null nor zero.
  private Object[] objects;
  private long[] values;
  private int capacity = 8;
  private int count;

  int size() { return count; }

  public boolean accept(Object object, long bits) {
    if (count == capacity)
      grow();
    if (object != null) {
      if (objects == null)
        objects = new Object[capacity];
      objects[count] = object;
    } else if (bits != 0) {
      if (values == null)
        values = new long[capacity];
      values[count] = bits;
    }
    count++;
    return true;
  }

  Source toSource() {
    return objects != null ? Sources.of(objects, 0, count)
                           : Sources.of(values != null ? values : new long[count], 0, count);
  }

  /** Returns false if {@code sink} cancels. */
  boolean pushAll(Sink sink) {
    for (int i = 0; i < count; i++)
      if (!sink.accept(objects != null ? objects[i] : null, values != null ? values[i] : 0))
        return false;
    return true;
  }

  private void grow() {
    capacity = (int)Math.min(2L * capacity, Integer.MAX_VALUE);
    if (objects != null)
      objects = Arrays.copyOf(objects, capacity);
    if (values != null)
      values = Arrays.copyOf(values, capacity);
  }
}
