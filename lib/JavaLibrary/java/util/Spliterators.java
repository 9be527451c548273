package java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import mincc.stream.UnboxingSpliterator;

/** Creates spliterators over arrays, collections and iterators. */
public final class Spliterators {
  private Spliterators() {}

  public static <T> Spliterator<T> spliterator(Collection<? extends T> elements,
                                               int characteristics) {
    Objects.requireNonNull(elements);
    return new IteratorSpliterator<T>(addSized(characteristics)) {
      Iterator<? extends T> createIterator() { return elements.iterator(); }

      long countElements() { return elements.size(); }
    };
  }

  public static <T> Spliterator<T> spliterator(Iterator<? extends T> cursor, long size,
                                               int characteristics) {
    return wrapIterator(cursor, size, addSized(characteristics));
  }

  public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> cursor,
                                                          int characteristics) {
    return wrapIterator(cursor, Long.MAX_VALUE, characteristics & ~IndexSpliterator.EXACTLY_SIZED);
  }

  public static <T> Spliterator<T> emptySpliterator() { return spliterator(new Object[0], 0); }

  public static <T> Spliterator<T> spliterator(Object[] array, int characteristics) {
    return spliterator(array, 0, array.length, characteristics);
  }

  public static <T> Spliterator<T> spliterator(Object[] array, int from, int to,
                                               int characteristics) {
    return wrapRange(array.length, from, to, characteristics, index -> (T)array[index]);
  }

  public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
    return new Cursor<T>(source);
  }

  public static Spliterator.OfInt emptyIntSpliterator() { return spliterator(new int[0], 0); }

  public static Spliterator.OfInt spliterator(int[] array, int characteristics) {
    return spliterator(array, 0, array.length, characteristics);
  }

  public static Spliterator.OfInt spliterator(int[] array, int from, int to, int characteristics) {
    return new UnboxingSpliterator.Ints(
        wrapRange(array.length, from, to, characteristics, index -> array[index]));
  }

  public static Spliterator.OfInt spliterator(PrimitiveIterator.OfInt cursor, long size,
                                              int characteristics) {
    return new UnboxingSpliterator.Ints(wrapIterator(cursor, size, addSized(characteristics)));
  }

  public static Spliterator.OfInt spliteratorUnknownSize(PrimitiveIterator.OfInt cursor,
                                                         int characteristics) {
    return new UnboxingSpliterator.Ints(
        spliteratorUnknownSize((Iterator<Integer>)cursor, characteristics));
  }

  public static PrimitiveIterator.OfInt iterator(Spliterator.OfInt source) {
    Iterator<Integer> boxes = new Cursor<Integer>(source);
    return new PrimitiveIterator.OfInt() {
      public boolean hasNext() { return boxes.hasNext(); }

      public int nextInt() { return boxes.next(); }
    };
  }

  public static Spliterator.OfLong emptyLongSpliterator() { return spliterator(new long[0], 0); }

  public static Spliterator.OfLong spliterator(long[] array, int characteristics) {
    return spliterator(array, 0, array.length, characteristics);
  }

  public static Spliterator.OfLong spliterator(long[] array, int from, int to,
                                               int characteristics) {
    return new UnboxingSpliterator.Longs(
        wrapRange(array.length, from, to, characteristics, index -> array[index]));
  }

  public static Spliterator.OfLong spliterator(PrimitiveIterator.OfLong cursor, long size,
                                               int characteristics) {
    return new UnboxingSpliterator.Longs(wrapIterator(cursor, size, addSized(characteristics)));
  }

  public static Spliterator.OfLong spliteratorUnknownSize(PrimitiveIterator.OfLong cursor,
                                                          int characteristics) {
    return new UnboxingSpliterator.Longs(
        spliteratorUnknownSize((Iterator<Long>)cursor, characteristics));
  }

  public static PrimitiveIterator.OfLong iterator(Spliterator.OfLong source) {
    Iterator<Long> boxes = new Cursor<Long>(source);
    return new PrimitiveIterator.OfLong() {
      public boolean hasNext() { return boxes.hasNext(); }

      public long nextLong() { return boxes.next(); }
    };
  }

  public static Spliterator.OfDouble emptyDoubleSpliterator() {
    return spliterator(new double[0], 0);
  }

  public static Spliterator.OfDouble spliterator(double[] array, int characteristics) {
    return spliterator(array, 0, array.length, characteristics);
  }

  public static Spliterator.OfDouble spliterator(double[] array, int from, int to,
                                                 int characteristics) {
    return new UnboxingSpliterator.Doubles(
        wrapRange(array.length, from, to, characteristics, index -> array[index]));
  }

  public static Spliterator.OfDouble spliterator(PrimitiveIterator.OfDouble cursor, long size,
                                                 int characteristics) {
    return new UnboxingSpliterator.Doubles(wrapIterator(cursor, size, addSized(characteristics)));
  }

  public static Spliterator.OfDouble spliteratorUnknownSize(PrimitiveIterator.OfDouble cursor,
                                                            int characteristics) {
    return new UnboxingSpliterator.Doubles(
        spliteratorUnknownSize((Iterator<Double>)cursor, characteristics));
  }

  public static PrimitiveIterator.OfDouble iterator(Spliterator.OfDouble source) {
    Iterator<Double> boxes = new Cursor<Double>(source);
    return new PrimitiveIterator.OfDouble() {
      public boolean hasNext() { return boxes.hasNext(); }

      public double nextDouble() { return boxes.next(); }
    };
  }

  private static <T> Spliterator<T> wrapRange(int length, int from, int to, int characteristics,
                                              IntFunction<T> elements) {
    Arrays.checkStreamRange(length, from, to);
    IndexSpliterator<T> range = new IndexSpliterator<T>(characteristics) {
      public Comparator<? super T> getComparator() {
        return hasCharacteristics(SORTED) ? null : super.getComparator();
      }

      int bind() { return to; }

      T getElement(int index) { return elements.apply(index); }
    };
    range.position = from;
    return range;
  }

  private static int addSized(int characteristics) {
    return (characteristics & Spliterator.CONCURRENT) != 0
        ? characteristics
        : characteristics | IndexSpliterator.EXACTLY_SIZED;
  }

  private static <T> Spliterator<T> wrapIterator(Iterator<? extends T> cursor, long size,
                                                 int characteristics) {
    Objects.requireNonNull(cursor);
    return new IteratorSpliterator<T>(characteristics) {
      Iterator<? extends T> createIterator() { return cursor; }

      long countElements() { return size; }
    };
  }

  /** Pulls the elements of a spliterator one at a time. */
  private static final class Cursor<T> implements Iterator<T>, Consumer<T> {
    private final Spliterator<? extends T> source;
    private T element;
    private boolean hasElement;

    Cursor(Spliterator<? extends T> source) { this.source = Objects.requireNonNull(source); }

    public void accept(T next) {
      element = next;
      hasElement = true;
    }

    public boolean hasNext() {
      if (!hasElement)
        source.tryAdvance(this);
      return hasElement;
    }

    public T next() {
      if (!hasNext())
        throw new NoSuchElementException();
      hasElement = false;
      return element;
    }

    public void forEachRemaining(Consumer<? super T> action) {
      Objects.requireNonNull(action);
      if (hasElement)
        action.accept(next());
      source.forEachRemaining(action);
    }
  }

  /** A spliterator that needs only {@code tryAdvance}. */
  public abstract static class AbstractSpliterator<T>
      extends BatchingSpliterator<T> implements Spliterator<T> {
    protected AbstractSpliterator(long size, int characteristics) { super(size, characteristics); }

    public Spliterator<T> trySplit() { return splitBatch(); }
  }

  /** A spliterator over ints that needs only {@code tryAdvance}. */
  public abstract static class AbstractIntSpliterator
      extends BatchingSpliterator<Integer> implements Spliterator.OfInt {
    protected AbstractIntSpliterator(long size, int characteristics) {
      super(size, characteristics);
    }

    public Spliterator.OfInt trySplit() {
      return UnboxingSpliterator.Ints.ofNullable(splitBatch());
    }
  }

  /** A spliterator over longs that needs only {@code tryAdvance}. */
  public abstract static class AbstractLongSpliterator
      extends BatchingSpliterator<Long> implements Spliterator.OfLong {
    protected AbstractLongSpliterator(long size, int characteristics) {
      super(size, characteristics);
    }

    public Spliterator.OfLong trySplit() {
      return UnboxingSpliterator.Longs.ofNullable(splitBatch());
    }
  }

  /** A spliterator over doubles that needs only {@code tryAdvance}. */
  public abstract static class AbstractDoubleSpliterator
      extends BatchingSpliterator<Double> implements Spliterator.OfDouble {
    protected AbstractDoubleSpliterator(long size, int characteristics) {
      super(size, characteristics);
    }

    public Spliterator.OfDouble trySplit() {
      return UnboxingSpliterator.Doubles.ofNullable(splitBatch());
    }
  }
}
