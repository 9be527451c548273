package java.util.random;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Steele and Vigna's LXM family, which mixes the sum of a linear congruential generator (LCG) and
 * an xor-based one.
 */
abstract class LxmGenerator implements RandomGenerator.SplittableGenerator {
  public SplittableGenerator split() { return split(this); }

  public Stream<SplittableGenerator> splits(long count) { return splits(count, this); }

  public Stream<SplittableGenerator> splits(SplittableGenerator source) {
    return splits(Long.MAX_VALUE, source);
  }

  public Stream<SplittableGenerator> splits(long count, SplittableGenerator source) {
    return SplittableGenerator.createSplitStream(this, count, source);
  }

  /** The algorithm L32X64MixRandom. */
  static final class OfInts extends LxmGenerator {
    private final int increment;
    private int state;
    private int first;
    private int second;

    /** {@code words} holds the LCG's increment and state, and then the other state. */
    OfInts(long... words) {
      increment = (int)words[0] | 1;
      state = (int)words[1];
      first = (int)words[2];
      second = (int)words[3];
    }

    static OfInts ofSeed(long seed) {
      return new OfInts(Seeds.mixMurmur((int)(seed >>> 32)), 1, Seeds.mixLea((int)seed),
                        Seeds.mixLea((int)seed + (int)(Seeds.GOLDEN_RATIO >>> 32)));
    }

    public SplittableGenerator split(SplittableGenerator source) {
      return new OfInts(nextLong() << 1, source.nextInt(), source.nextInt(), source.nextInt());
    }

    public int nextInt() {
      int result = Seeds.mixLea(state + first);
      state = 0xADB4A92D * state + increment;
      int mixed = first ^ second;
      first = Integer.rotateLeft(first, 26) ^ mixed ^ mixed << 9;
      second = Integer.rotateLeft(mixed, 13);
      return result;
    }

    public long nextLong() { return (long)nextInt() << 32 ^ nextInt(); }
  }

  /** The algorithms whose LCG has one or two 64-bit words. */
  static final class OfLongs extends LxmGenerator {
    private static final long MULTIPLIER_64 = 0xD1342543DE82EF95L;

    /** The low word. The high one is 1. */
    private static final long MULTIPLIER_128 = 0xD605BBB58C8ABBFDL;

    private final boolean isStarStar;

    // The LCG's increment and state, each with its high word first.
    private final long[] increment;
    private final long[] state;

    private final long[] xorState;

    /** The index of the first word of {@code xorState}, which rotates if it has 16 words. */
    private int index;

    /** {@code words} holds the LCG's increment and state, and then the other state. */
    OfLongs(long[] words, int lcgWordCount, boolean isStarStar) {
      this.isStarStar = isStarStar;
      increment = Arrays.copyOf(words, lcgWordCount);
      increment[lcgWordCount - 1] |= 1;
      state = Arrays.copyOfRange(words, lcgWordCount, 2 * lcgWordCount);
      xorState = Arrays.copyOfRange(words, 2 * lcgWordCount, words.length);
    }

    static long[] expandSeed(long seed, int lcgWordCount, int xorWordCount) {
      long[] words = new long[2 * lcgWordCount + xorWordCount];
      words[0] = Seeds.mixMurmur(seed);
      if (lcgWordCount == 2)
        words[1] = Seeds.mixMurmur(seed += Seeds.GOLDEN_RATIO);
      words[2 * lcgWordCount - 1] = 1;
      System.arraycopy(Seeds.expand(seed, xorWordCount), 0, words, 2 * lcgWordCount, xorWordCount);
      return words;
    }

    public SplittableGenerator split(SplittableGenerator source) {
      long lowIncrement = nextLong() << 1;
      long[] words = new long[2 * state.length + xorState.length];
      for (int i = 0; i < words.length; i++)
        words[i] = i == state.length - 1 ? lowIncrement : source.nextLong();
      return new OfLongs(words, state.length, isStarStar);
    }

    public long nextLong() {
      long sum = state[0] + xorState[index];
      advanceLcg();
      if (xorState.length == 2) {
        XoshiroGenerator.advanceXoroshiro(xorState, 0, 1, 24, 16, 37);
      } else if (xorState.length == 4) {
        XoshiroGenerator.advanceXoshiro(xorState);
      } else {
        int previous = index - 1 & 15;
        long mixed = xorState[index] ^ xorState[previous];
        xorState[previous] = Long.rotateLeft(xorState[index], 25) ^ mixed ^ mixed << 27;
        xorState[index] = Long.rotateLeft(mixed, 36);
        index = index + 1 & 15;
      }
      return isStarStar ? Long.rotateLeft(sum * 5, 7) * 9 : Seeds.mixLea(sum);
    }

    private void advanceLcg() {
      if (state.length == 1) {
        state[0] = MULTIPLIER_64 * state[0] + increment[0];
        return;
      }
      long low = MULTIPLIER_128 * state[1] + increment[1];
      long carry = Long.compareUnsigned(low, increment[1]) < 0 ? 1 : 0;
      state[0] = MULTIPLIER_128 * state[0] + Math.unsignedMultiplyHigh(MULTIPLIER_128, state[1]) +
                 state[1] + increment[0] + carry;
      state[1] = low;
    }
  }
}
