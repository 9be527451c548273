package java.util.concurrent;

import java.util.Random;
import mincc.Requires;
import mincc.Threads;

/** A SplitMix generator whose state belongs to the calling thread. It cannot be seeded. */
public final class ThreadLocalRandom extends Random {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;
  private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

  /** The state in a program without threads. Otherwise each thread's state derives from it. */
  private long seed = System.nanoTime();

  private ThreadLocalRandom() { super(0); }

  public static ThreadLocalRandom current() { return INSTANCE; }

  public void setSeed(long seed) {
    // Random's constructor calls this before INSTANCE is assigned.
    if (INSTANCE != null)
      throw new UnsupportedOperationException();
  }

  @Requires("threads")
  private long advanceThreadState() {
    Thread thread = Thread.currentThread();
    if (thread.randomState == 0)
      thread.randomState = mix(seed + thread.threadId());
    return thread.randomState += GAMMA;
  }

  private static long mix(long bits) {
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }

  public long nextLong() {
    return mix(Threads.areEnabled() ? advanceThreadState() : (seed += GAMMA));
  }

  protected int next(int bits) { return (int)(nextLong() >>> 64 - bits); }

  public double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }

  /** The Box-Muller transform. Random's method caches a value that all threads would share. */
  public double nextGaussian() {
    return Math.sqrt(-2 * Math.log(1 - nextDouble())) * Math.cos(2 * Math.PI * nextDouble());
  }
}
