package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;
import mincc.Atomic;

/** The 48-bit linear congruential generator that Java's documentation specifies. */
public class Random implements RandomGenerator, Serializable {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long STATE_MASK = (1L << 48) - 1;

  private static volatile long unseededCount;

  volatile long state;
  /** The second value of the last pair that nextGaussian computed, or NaN. */
  double cachedGaussian = Double.NaN;

  public Random() {
    this((System.nanoTime() + Atomic.getAndAdd(unseededCount, 1L) * 0x9E3779B97F4A7C15L) *
             MULTIPLIER >>>
         16);
  }

  public Random(long seed) { setSeed(seed); }

  public synchronized void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & STATE_MASK;
    cachedGaussian = Double.NaN;
  }

  protected int next(int bits) {
    long previous, next;
    do {
      previous = state;
      next = (previous * MULTIPLIER + 11) & STATE_MASK;
    } while (!Atomic.compareAndSet(state, previous, next));
    return (int)(next >>> (48 - bits));
  }

  public int nextInt() { return next(32); }

  public int nextInt(int bound) {
    if (bound <= 0)
      throw new IllegalArgumentException("bound must be positive");
    // The high bits are more random, so a bound that is a power of two uses those.
    if ((bound & (bound - 1)) == 0)
      return (int)((long)bound * next(31) >> 31);
    while (true) {
      int sample = next(31);
      int result = sample % bound;
      if (sample - result + (bound - 1) >= 0)
        return result;
    }
  }

  public long nextLong() { return ((long)next(32) << 32) + next(32); }

  public boolean nextBoolean() { return next(1) != 0; }

  public float nextFloat() { return next(24) * 0x1p-24f; }

  public double nextDouble() { return (((long)next(26) << 27) + next(27)) * 0x1p-53; }

  public void nextBytes(byte[] bytes) {
    int bits = 0;
    for (int i = 0; i < bytes.length; i++) {
      bits = i % 4 == 0 ? nextInt() : bits >>> 8;
      bytes[i] = (byte)bits;
    }
  }

  /** Marsaglia's polar method, which computes two values from a point in the unit circle. */
  public synchronized double nextGaussian() {
    double cached = cachedGaussian;
    cachedGaussian = Double.NaN;
    if (!Double.isNaN(cached))
      return cached;
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        double scale = Math.sqrt(-2 * StrictLogarithm.of(square) / square);
        cachedGaussian = y * scale;
        return x * scale;
      }
    }
  }
}
