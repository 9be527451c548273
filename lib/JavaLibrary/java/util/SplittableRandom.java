package java.util;

import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Steele, Lea and Flood's SplitMix generator. */
public final class SplittableRandom
    implements RandomGenerator, RandomGenerator.SplittableGenerator {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  /** The increment of the state, which is odd. */
  private final long gamma;
  private long state;

  public SplittableRandom() { this(new Random().nextLong()); }

  public SplittableRandom(long seed) { this(seed, GOLDEN_GAMMA); }

  private SplittableRandom(long seed, long gamma) {
    state = seed;
    this.gamma = gamma;
  }

  public long nextLong() {
    long bits = state += gamma;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  public int nextInt() {
    long bits = state += gamma;
    bits = (bits ^ (bits >>> 33)) * 0x62A9D9ED799705F5L;
    return (int)((bits ^ (bits >>> 28)) * 0xCB24D0A5C88C35B3L >>> 32);
  }

  public SplittableRandom split() {
    return new SplittableRandom(nextLong(), mixGamma(state += gamma));
  }

  public SplittableRandom split(SplittableGenerator source) {
    return new SplittableRandom(source.nextLong(), mixGamma(source.nextLong()));
  }

  public Stream<SplittableGenerator> splits(long count) { return splits(count, this); }

  public Stream<SplittableGenerator> splits(SplittableGenerator source) {
    return splits(Long.MAX_VALUE, source);
  }

  public Stream<SplittableGenerator> splits(long count, SplittableGenerator source) {
    return SplittableGenerator.createSplitStream(this, count, source);
  }

  /** MurmurHash3's finaliser. A result with few transitions between 0 and 1 gets more. */
  private static long mixGamma(long bits) {
    bits = (bits ^ (bits >>> 33)) * 0xFF51AFD7ED558CCDL;
    bits = (bits ^ (bits >>> 33)) * 0xC4CEB9FE1A85EC53L;
    bits = (bits ^ (bits >>> 33)) | 1;
    return Long.bitCount(bits ^ (bits >>> 1)) < 24 ? bits ^ 0xAAAAAAAAAAAAAAAAL : bits;
  }
}
