package java.util;

import mincc.Machine;

/**
 * Timsort, the stable sort of objects: a merge sort of natural runs, with galloping.
 *
 * <p>The comparisons are observable: some programs count them, and many have comparators that never
 * return 0. So the thresholds and the operand order of each comparison match the JDK's.
 */
final class TimSort {
  private static final int MIN_MERGE_LENGTH = 32;
  private static final int GALLOP_THRESHOLD = 7;

  private final Object[] array;
  private final Comparator<Object> comparator;
  /** Pending run i is from bounds[i] up to bounds[i + 1]. Lengths grow like Fibonacci numbers. */
  private int[] bounds;
  private int runCount;
  private Object[] buffer;
  /** The number of consecutive elements from one run after which a merge starts galloping. */
  private int minGallop = GALLOP_THRESHOLD;

  // The current merge: its direction, write index, read indices and remaining element counts.
  private int step;
  private int outputIndex;
  private int shortIndex;
  private int longIndex;
  private int shortRemaining;
  private int longRemaining;

  private TimSort(Object[] array, Comparator<Object> comparator) {
    this.array = array;
    this.comparator = comparator;
  }

  /** A null comparator means the natural ordering. The caller checks the range. */
  static void sort(Object[] array, int from, int to, Comparator<?> comparator) {
    if (to - from > 1)
      new TimSort(array, comparator == null ? NaturalOrderComparator.INSTANCE
                                            : (Comparator<Object>)comparator)
          .sort(from, to);
  }

  /** Merges the two non-empty sorted runs that meet at {@code middle}. */
  static void merge(Object[] array, int from, int middle, int to, Comparator<Object> comparator) {
    TimSort sorter = new TimSort(array, comparator);
    sorter.bounds = new int[] {from, middle, to};
    sorter.runCount = 2;
    sorter.mergeIfUnbalanced(true);
  }

  private void sort(int from, int to) {
    int minRunLength = to - from;
    int roundUp = 0;
    for (; minRunLength >= MIN_MERGE_LENGTH; minRunLength >>= 1)
      roundUp |= minRunLength & 1;
    bounds = new int[to - from < MIN_MERGE_LENGTH ? 2 : 50];
    bounds[0] = from;
    while (from < to) {
      from = findAndExtendRun(from, from + Math.min(minRunLength + roundUp, to - from), to);
      bounds[++runCount] = from;
      while (runCount > 1 && mergeIfUnbalanced(false))
        continue;
    }
    while (runCount > 1)
      mergeIfUnbalanced(true);
  }

  /**
   * Finds the run that starts at {@code from}, extends it to {@code minEnd} by binary insertion,
   * and returns its end.
   */
  private int findAndExtendRun(int from, int minEnd, int to) {
    Object[] a = array;
    int end = from + 1;
    if (end == to)
      return end;
    boolean isDescending = comparator.compare(a[end++], a[from]) < 0;
    while (end < to && comparator.compare(a[end], a[end - 1]) < 0 == isDescending)
      end++;
    for (int i = from, j = end - 1; isDescending && i < j; i++, j--) {
      Object swapped = a[i];
      a[i] = a[j];
      a[j] = swapped;
    }
    for (; end < minEnd; end++) {
      Object element = a[end];
      int low = from;
      for (int high = end; low < high;) {
        int middle = (low + high) >>> 1;
        if (comparator.compare(element, a[middle]) < 0)
          high = middle;
        else
          low = middle + 1;
      }
      Machine.copyElements(a, low, a, low + 1, end - low);
      a[low] = element;
    }
    return end;
  }

  /** Returns the length of the run that is {@code depth} entries below the top of the run stack. */
  private int getRunLength(int depth) {
    return bounds[runCount - depth] - bounds[runCount - depth - 1];
  }

  private boolean mergeIfUnbalanced(boolean isFinalPass) {
    boolean violatesInvariant =
        runCount > 2 && (isFinalPass || getRunLength(2) <= getRunLength(1) + getRunLength(0)) ||
        runCount > 3 && getRunLength(3) <= getRunLength(2) + getRunLength(1);
    if (!violatesInvariant && !isFinalPass && getRunLength(1) > getRunLength(0))
      return false;
    int boundary =
        violatesInvariant && getRunLength(2) < getRunLength(0) ? runCount - 2 : runCount - 1;
    int from = bounds[boundary - 1];
    int middle = bounds[boundary];
    int to = bounds[boundary + 1];
    bounds[boundary] = to;
    bounds[runCount - 1] = bounds[runCount];
    runCount--;
    // Exclude the elements at either end that are already in their final positions.
    from += gallop(array[middle], array, from, middle - from, 1, 1);
    if (from == middle)
      return true;
    to -= gallop(array[middle - 1], array, to - 1, to - middle, -1, 0);
    if (to == middle)
      return true;
    if (middle - from <= to - middle)
      merge(from, middle - from, to - middle, 1);
    else
      merge(to - 1, to - middle, middle - from, -1);
    return true;
  }

  /**
   * Counts the elements of {@code run} that precede {@code key}, reading from {@code start} in the
   * direction {@code step}. Equal elements lie to the key's left if {@code tieBias} is 1, and to
   * its right if it is 0.
   */
  private int gallop(Object key, Object[] run, int start, int length, int step, int tieBias) {
    int low = 0;
    int probe = 0;
    while (probe < length &&
           comparator.compare(key, run[start + probe * step]) > -tieBias == step > 0) {
      low = probe + 1;
      probe = probe < length >> 1 ? 2 * probe + 1 : length;
    }
    for (int limit = probe; low < limit;) {
      // The middle is rounded towards the lower index in both directions.
      int middle = (low + limit - (step < 0 ? 1 : 0)) >>> 1;
      if (comparator.compare(key, run[start + middle * step]) > -tieBias == step > 0)
        low = middle + 1;
      else
        limit = middle;
    }
    return low;
  }

  /**
   * Merges two adjacent runs from {@code start} in the direction {@code step}. The shorter run
   * comes first and is copied to the buffer. The result is known to start with an element of the
   * longer run and to end with one of the shorter.
   */
  private void merge(int start, int shortLength, int longLength, int step) {
    if (buffer == null || buffer.length < shortLength)
      buffer = new Object[Math.min(2 * shortLength, array.length >> 1)];
    this.step = step;
    outputIndex = start;
    shortIndex = step > 0 ? 0 : shortLength - 1;
    longIndex = start + shortLength * step;
    shortRemaining = shortLength;
    longRemaining = longLength;
    move(array, start, buffer, shortIndex, shortLength);
    copyFromLongRun(1);
    while (needsComparison()) {
      mergeElementwise();
      while (needsComparison() && gallopBoth())
        minGallop--;
      if (needsComparison())
        minGallop = Math.max(minGallop - 1, 0) + 2;
    }
    minGallop = Math.max(minGallop, 1);
    if (shortRemaining == 0)
      throw new IllegalArgumentException("Comparison method violates its general contract!");
    copyFromLongRun(longRemaining);
    copyFromShortRun(shortRemaining);
  }

  private boolean needsComparison() { return longRemaining > 0 && shortRemaining > 1; }

  /**
   * Merges one element at a time, until one run supplies {@code minGallop} consecutive elements.
   */
  private void mergeElementwise() {
    Object[] a = array;
    Object[] buffered = buffer;
    for (int shortWins = 0, longWins = 0; needsComparison() && (shortWins | longWins) < minGallop;
         outputIndex += step) {
      Object x = buffered[shortIndex];
      Object y = a[longIndex];
      if (comparator.compare(step > 0 ? y : x, step > 0 ? x : y) < 0) {
        a[outputIndex] = y;
        longIndex += step;
        longRemaining--;
        longWins++;
        shortWins = 0;
      } else {
        a[outputIndex] = x;
        shortIndex += step;
        shortRemaining--;
        shortWins++;
        longWins = 0;
      }
    }
  }

  /** Gallops once in each run, the left one first. Returns true if galloping should continue. */
  private boolean gallopBoth() {
    int first = step > 0 ? gallopShortRun() : gallopLongRun();
    int second = !needsComparison() ? 0 : step > 0 ? gallopLongRun() : gallopShortRun();
    return needsComparison() && Math.max(first, second) >= GALLOP_THRESHOLD;
  }

  private int gallopShortRun() {
    int wins = gallop(array[longIndex], buffer, shortIndex, shortRemaining, step, step > 0 ? 1 : 0);
    copyFromShortRun(wins);
    if (needsComparison())
      copyFromLongRun(1);
    return wins;
  }

  private int gallopLongRun() {
    int wins = gallop(buffer[shortIndex], array, longIndex, longRemaining, step, step > 0 ? 0 : 1);
    copyFromLongRun(wins);
    if (needsComparison())
      copyFromShortRun(1);
    return wins;
  }

  private void copyFromShortRun(int count) {
    shortIndex += move(buffer, shortIndex, array, outputIndex, count);
    outputIndex += count * step;
    shortRemaining -= count;
  }

  private void copyFromLongRun(int count) {
    longIndex += move(array, longIndex, array, outputIndex, count);
    outputIndex += count * step;
    longRemaining -= count;
  }

  /** Copies count elements in the direction of the merge, and returns the distance covered. */
  private int move(Object[] source, int from, Object[] target, int to, int count) {
    int offset = step > 0 ? 0 : count - 1;
    Machine.copyElements(source, from - offset, target, to - offset, count);
    return count * step;
  }
}
