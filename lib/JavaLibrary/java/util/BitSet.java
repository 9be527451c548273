package java.util;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import mincc.Capacity;
import mincc.Machine;
import mincc.stream.IntPipeline;
import mincc.stream.Sink;
import mincc.stream.Source;

/** A growing vector of bits, 64 to a word. */
public class BitSet implements Cloneable, Serializable {
  private long[] words;
  /** The words from this index on are zero. The one before it may be, too. */
  private int wordsInUse;
  /** True if the capacity is the constructor's argument, which cloning preserves. */
  private boolean hasExplicitCapacity;

  public BitSet() { words = new long[1]; }

  public BitSet(int bits) {
    if (bits < 0)
      throw new NegativeArraySizeException("nbits < 0: " + bits);
    words = new long[((bits - 1) >> 6) + 1];
    hasExplicitCapacity = true;
  }

  public static BitSet valueOf(long[] words) {
    BitSet set = new BitSet();
    set.words = words;
    set.wordsInUse = words.length;
    set.words = set.toLongArray();
    return set;
  }

  public static BitSet valueOf(byte[] bytes) {
    long[] words = new long[(bytes.length + 7) / 8];
    for (int i = 0; i < bytes.length; i++)
      words[i / 8] |= (bytes[i] & 0xFFL) << (8 * i);
    return valueOf(words);
  }

  public static BitSet valueOf(LongBuffer buffer) {
    long[] words = new long[buffer.remaining()];
    buffer.get(buffer.position(), words);
    return valueOf(words);
  }

  public static BitSet valueOf(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(buffer.position(), bytes);
    return valueOf(bytes);
  }

  public long[] toLongArray() { return Arrays.copyOf(words, trim()); }

  public byte[] toByteArray() {
    byte[] bytes = new byte[(length() + 7) >>> 3];
    for (int i = 0; i < bytes.length; i++)
      bytes[i] = (byte)(words[i / 8] >>> (8 * i));
    return bytes;
  }

  public boolean get(int bit) { return (getWord(getWordIndex(bit)) >>> bit & 1) != 0; }

  public void set(int bit) {
    int index = getWordIndex(bit);
    extendTo(index + 1);
    words[index] |= 1L << bit;
  }

  public void set(int bit, boolean value) {
    if (value)
      set(bit);
    else
      clear(bit);
  }

  public void clear(int bit) {
    int index = getWordIndex(bit);
    if (index < wordsInUse)
      words[index] &= ~(1L << bit);
  }

  public void flip(int bit) {
    int index = getWordIndex(bit);
    extendTo(index + 1);
    words[index] ^= 1L << bit;
  }

  public BitSet get(int from, int to) {
    checkRange(from, to);
    BitSet result = new BitSet(Math.max(Math.min(to, length()) - from, 0));
    for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1))
      result.set(bit - from);
    return result;
  }

  public void set(int from, int to) {
    checkRange(from, to);
    updateRange(from, to, -1, -1);
  }

  public void set(int from, int to, boolean value) {
    if (value)
      set(from, to);
    else
      clear(from, to);
  }

  public void clear(int from, int to) {
    checkRange(from, to);
    updateRange(from, Math.min(to, length()), -1, 0);
  }

  public void flip(int from, int to) {
    checkRange(from, to);
    updateRange(from, to, 0, -1);
  }

  public void clear() {
    while (wordsInUse > 0)
      words[--wordsInUse] = 0;
  }

  public int nextSetBit(int from) { return scanForward(from, 0); }

  public int nextClearBit(int from) { return scanForward(from, -1); }

  public int previousSetBit(int from) { return scanBackward(Math.min(from, length() - 1), 0); }

  public int previousClearBit(int from) { return scanBackward(from, -1); }

  public int length() {
    return trim() == 0 ? 0 : 64 * wordsInUse - Long.numberOfLeadingZeros(words[wordsInUse - 1]);
  }

  public int size() { return 64 * words.length; }

  public boolean isEmpty() { return trim() == 0; }

  public int cardinality() { return (int)countSetBits(0); }

  public boolean intersects(BitSet other) {
    for (int i = Math.min(wordsInUse, other.wordsInUse) - 1; i >= 0; i--)
      if ((words[i] & other.words[i]) != 0)
        return true;
    return false;
  }

  public void and(BitSet other) {
    while (wordsInUse > other.wordsInUse)
      words[--wordsInUse] = 0;
    for (int i = 0; i < wordsInUse; i++)
      words[i] &= other.words[i];
  }

  public void or(BitSet other) {
    extendTo(other.trim());
    for (int i = 0; i < other.wordsInUse; i++)
      words[i] |= other.words[i];
  }

  public void xor(BitSet other) {
    extendTo(other.trim());
    for (int i = 0; i < other.wordsInUse; i++)
      words[i] ^= other.words[i];
  }

  public void andNot(BitSet other) {
    for (int i = Math.min(wordsInUse, other.wordsInUse) - 1; i >= 0; i--)
      words[i] &= ~other.words[i];
  }

  public IntStream stream() { return new IntPipeline(new SetBitSource()); }

  public boolean equals(Object other) {
    if (!(other instanceof BitSet that) || trim() != that.trim())
      return false;
    for (int i = 0; i < wordsInUse; i++)
      if (words[i] != that.words[i])
        return false;
    return true;
  }

  public int hashCode() {
    long hash = 1234;
    for (int i = 0; i < wordsInUse; i++)
      hash ^= words[i] * (i + 1);
    return Long.hashCode(hash);
  }

  public Object clone() {
    long[] copiedWords = copyWords();
    BitSet copy = (BitSet)Machine.copy(this);
    copy.words = copiedWords;
    return copy;
  }

  /** Trims the capacity unless it is explicit, and returns the words for a clone or a stream. */
  long[] copyWords() {
    if (!hasExplicitCapacity)
      words = Arrays.copyOf(words, trim());
    return words.clone();
  }

  /** The inverse of copyWords: a trailing zero word means that the capacity is explicit. */
  static BitSet restoreFromWords(long[] words) {
    BitSet set = new BitSet();
    set.words = words.clone();
    set.wordsInUse = words.length;
    set.hasExplicitCapacity = set.trim() < words.length;
    return set;
  }

  public String toString() {
    // With the exact capacity, a text that is too long fails before it fills the heap.
    long length = computeTextLength();
    StringBuilder text = new StringBuilder(Capacity.choose(length, length)).append("{");
    for (int bit = nextSetBit(0); bit >= 0; bit = findSetBitAfter(bit))
      text.append(text.length() == 1 ? "" : ", ").append(bit);
    return text.append("}").toString();
  }

  private static int getWordIndex(int bit) {
    if (bit < 0)
      throw createNegativeIndexException("bitIndex", bit);
    return bit >> 6;
  }

  private static void checkRange(int from, int to) {
    if (from < 0)
      throw createNegativeIndexException("fromIndex", from);
    if (to < 0)
      throw createNegativeIndexException("toIndex", to);
    if (from > to)
      throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
  }

  private static IndexOutOfBoundsException createNegativeIndexException(String name, int value) {
    return new IndexOutOfBoundsException(name + " < 0: " + value);
  }

  private long getWord(int index) { return index < wordsInUse ? words[index] : 0; }

  /** The number of set bits whose index is at least {@code from}. */
  private long countSetBits(int from) {
    long count = Long.bitCount(getWord(from >> 6) & -1L << from);
    for (int i = (from >> 6) + 1; i < wordsInUse; i++)
      count += Long.bitCount(words[i]);
    return count;
  }

  /** Each index takes two separators or braces, one digit, and one more for each power of 10. */
  private long computeTextLength() {
    long length = 3 * countSetBits(0);
    for (long power = 10; power < 64L * wordsInUse; power *= 10)
      length += countSetBits((int)power);
    return length;
  }

  private int trim() {
    while (wordsInUse > 0 && words[wordsInUse - 1] == 0)
      wordsInUse--;
    return wordsInUse;
  }

  private void extendTo(int length) {
    if (length <= wordsInUse)
      return;
    if (length > words.length) {
      words = Arrays.copyOf(words, Math.max(2 * words.length, length));
      hasExplicitCapacity = false;
    }
    wordsInUse = length;
  }

  /**
   * Within [from, to), clears the bits of {@code clearMask} and then flips those of
   * {@code flipMask}.
   */
  private void updateRange(int from, int to, long clearMask, long flipMask) {
    if (from >= to)
      return;
    int last = (to - 1) >> 6;
    extendTo(last + 1);
    for (int i = from >> 6; i <= last; i++) {
      long mask = (i == from >> 6 ? -1L << from : -1) & (i == last ? -1L >>> -to : -1);
      words[i] = (words[i] & ~(mask & clearMask)) ^ (mask & flipMask);
    }
  }

  /** Finds the next bit that differs from {@code skippedBits}, which is 0 or -1. */
  private int scanForward(int from, long skippedBits) {
    if (from < 0)
      throw createNegativeIndexException("fromIndex", from);
    int index = from >> 6;
    long candidates = (getWord(index) ^ skippedBits) & -1L << from;
    while (candidates == 0 && index < wordsInUse)
      candidates = getWord(++index) ^ skippedBits;
    return candidates == 0 ? -1 : 64 * index + Long.numberOfTrailingZeros(candidates);
  }

  private int scanBackward(int from, long skippedBits) {
    if (from < -1)
      throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
    if (from == -1)
      return -1;
    int index = from >> 6;
    long candidates = (getWord(index) ^ skippedBits) & -1L >>> ~from;
    while (candidates == 0 && index > 0)
      candidates = getWord(--index) ^ skippedBits;
    return 64 * index + 63 - Long.numberOfLeadingZeros(candidates);
  }

  private int findSetBitAfter(int bit) {
    return bit == Integer.MAX_VALUE ? -1 : nextSetBit(bit + 1);
  }

  private final class SetBitSource extends Source {
    private int bit = -1;

    SetBitSource() { characteristics = DISTINCT | SORTED; }

    public long size() { return cardinality(); }

    public boolean advance(Sink sink) {
      bit = findSetBitAfter(bit);
      return bit >= 0 && sink.accept(null, bit);
    }
  }
}
