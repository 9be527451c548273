package java.util.random;

import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.Internal;
import mincc.Machine;
import mincc.stream.DoublePipeline;
import mincc.stream.IntPipeline;
import mincc.stream.LongPipeline;
import mincc.stream.RandomSource;

/**
 * A source of random numbers. Seeded sequences depend on which methods each method calls. As on the
 * JDK, a method with bounds calls only those without, so an override may call any overload.
 */
public interface RandomGenerator {
  /** A generator that can produce independent generators. */
  interface StreamableGenerator extends RandomGenerator {
    static StreamableGenerator of(String name) {
      return RandomGeneratorFactory.createAs(name, StreamableGenerator.class);
    }

    Stream<RandomGenerator> rngs();

    default Stream<RandomGenerator> rngs(long count) { return rngs().limit(checkSize(count)); }
  }

  /** A generator that can be split into two independent ones. */
  interface SplittableGenerator extends StreamableGenerator {
    static SplittableGenerator of(String name) {
      return RandomGeneratorFactory.createAs(name, SplittableGenerator.class);
    }

    @Internal
    static Stream<SplittableGenerator> createSplitStream(SplittableGenerator parent, long count,
                                                         SplittableGenerator source) {
      LongStream indices = LongStream.range(0, checkSize(count));
      Objects.requireNonNull(source, "source should be non-null");
      return indices.mapToObj(i -> {
        synchronized (source) {
          return parent.split(source);
    }
  });
}

SplittableGenerator split();

SplittableGenerator split(SplittableGenerator source);

Stream<SplittableGenerator> splits(long count);

Stream<SplittableGenerator> splits(SplittableGenerator source);

Stream<SplittableGenerator> splits(long count, SplittableGenerator source);

default Stream<SplittableGenerator> splits() { return splits(this); }

default Stream<RandomGenerator> rngs() {
  return splits().<RandomGenerator>map(generator -> generator);
}

default Stream<RandomGenerator> rngs(long count) {
  return splits(count).<RandomGenerator>map(generator -> generator);
}
}

/** A generator that can skip a large, fixed number of values. */
interface JumpableGenerator extends StreamableGenerator {
  static JumpableGenerator of(String name) {
    return RandomGeneratorFactory.createAs(name, JumpableGenerator.class);
  }

  JumpableGenerator copy();

  void jump();

  double jumpDistance();

  default RandomGenerator copyAndJump() {
    RandomGenerator result = copy();
    jump();
    return result;
  }

  default Stream<RandomGenerator> jumps() { return Stream.generate(this::copyAndJump); }

  default Stream<RandomGenerator> jumps(long count) { return jumps().limit(count); }

  default Stream<RandomGenerator> rngs() { return jumps(); }

  default Stream<RandomGenerator> rngs(long count) { return jumps(count); }
}

/** A generator that can also skip many jumps at once. */
interface LeapableGenerator extends JumpableGenerator {
  static LeapableGenerator of(String name) {
    return RandomGeneratorFactory.createAs(name, LeapableGenerator.class);
  }

  LeapableGenerator copy();

  void leap();

  double leapDistance();

  default JumpableGenerator copyAndLeap() {
    JumpableGenerator result = copy();
    leap();
    return result;
  }

  default Stream<JumpableGenerator> leaps() { return Stream.generate(this::copyAndLeap); }

  default Stream<JumpableGenerator> leaps(long count) { return leaps().limit(count); }
}

static RandomGenerator of(String name) { return RandomGeneratorFactory.of(name).create(); }

static RandomGenerator getDefault() { return RandomGeneratorFactory.getDefault().create(); }

default boolean isDeprecated() { return false; }

long nextLong();

default int nextInt() { return (int)(nextLong() >>> 32); }

default boolean nextBoolean() { return nextInt() < 0; }

default float nextFloat() { return (nextInt() >>> 8) * 0x1p-24f; }

default double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }

default void nextBytes(byte[] bytes) {
  long bits = 0;
  for (int i = 0; i < bytes.length; i++) {
    bits = i % 8 == 0 ? nextLong() : bits >>> 8;
    bytes[i] = (byte)bits;
  }
}

default int nextInt(int bound) {
  checkPositive(bound);
  return sampleInt(0, bound);
}

default int nextInt(int origin, int bound) {
  checkOrdered(origin < bound);
  return sampleInt(origin, bound);
}

private int sampleInt(int origin, int bound) {
  int width = bound - origin;
  int sample = nextInt();
  if ((width & (width - 1)) == 0)
    return origin + (sample & (width - 1));
  if (width < 0) {
    while (sample < origin || sample >= bound)
      sample = nextInt();
    return sample;
  }
  // Reject a sample from the last, incomplete multiple of the width, to avoid modulo bias.
  while ((sample >>> 1) - (sample >>> 1) % width + (width - 1) < 0)
    sample = nextInt();
  return origin + (sample >>> 1) % width;
}

default long nextLong(long bound) {
  checkPositive(bound);
  return sampleLong(0, bound);
}

default long nextLong(long origin, long bound) {
  checkOrdered(origin < bound);
  return sampleLong(origin, bound);
}

private long sampleLong(long origin, long bound) {
  long width = bound - origin;
  long sample = nextLong();
  if ((width & (width - 1)) == 0)
    return origin + (sample & (width - 1));
  if (width < 0) {
    while (sample < origin || sample >= bound)
      sample = nextLong();
    return sample;
  }
  while ((sample >>> 1) - (sample >>> 1) % width + (width - 1) < 0)
    sample = nextLong();
  return origin + (sample >>> 1) % width;
}

default float nextFloat(float bound) {
  checkFinitePositive(bound);
  return sampleFloat(0, bound);
}

default float nextFloat(float origin, float bound) {
  checkInterval(origin, bound);
  return sampleFloat(origin, bound);
}

private float sampleFloat(float origin, float bound) {
  float scale = Float.isInfinite(bound - origin) ? 2 : 1;
  float result = (nextFloat() * (bound / scale - origin / scale) + origin / scale) * scale;
  return result < bound ? result : Math.nextDown(bound);
}

default double nextDouble(double bound) {
  checkFinitePositive(bound);
  return sampleDouble(0, bound);
}

default double nextDouble(double origin, double bound) {
  checkInterval(origin, bound);
  return sampleDouble(origin, bound);
}

private double sampleDouble(double origin, double bound) {
  double scale = Double.isInfinite(bound - origin) ? 2 : 1;
  double result = (nextDouble() * (bound / scale - origin / scale) + origin / scale) * scale;
  return result < bound ? result : Math.nextDown(bound);
}

default IntStream ints() {
  return new IntPipeline(new RandomSource(this, Long.MAX_VALUE, generator -> generator.nextInt()));
}

default IntStream ints(long count) {
  return new IntPipeline(
      new RandomSource(this, checkSize(count), generator -> generator.nextInt()));
}

default IntStream ints(int origin, int bound) { return sampleInts(Long.MAX_VALUE, origin, bound); }

default IntStream ints(long count, int origin, int bound) {
  return sampleInts(count, origin, bound);
}

private IntStream sampleInts(long count, int origin, int bound) {
  checkSize(count);
  checkOrdered(origin < bound);
  return new IntPipeline(
      new RandomSource(this, count, generator -> generator.sampleInt(origin, bound)));
}

default LongStream longs() {
  return new LongPipeline(
      new RandomSource(this, Long.MAX_VALUE, generator -> generator.nextLong()));
}

default LongStream longs(long count) {
  return new LongPipeline(
      new RandomSource(this, checkSize(count), generator -> generator.nextLong()));
}

default LongStream longs(long origin, long bound) {
  return sampleLongs(Long.MAX_VALUE, origin, bound);
}

default LongStream longs(long count, long origin, long bound) {
  return sampleLongs(count, origin, bound);
}

private LongStream sampleLongs(long count, long origin, long bound) {
  checkSize(count);
  checkOrdered(origin < bound);
  return new LongPipeline(
      new RandomSource(this, count, generator -> generator.sampleLong(origin, bound)));
}

default DoubleStream doubles() {
  return new DoublePipeline(new RandomSource(
      this, Long.MAX_VALUE, generator -> Machine.doubleToBits(generator.nextDouble())));
}

default DoubleStream doubles(long count) {
  return new DoublePipeline(new RandomSource(
      this, checkSize(count), generator -> Machine.doubleToBits(generator.nextDouble())));
}

default DoubleStream doubles(double origin, double bound) {
  return sampleDoubles(Long.MAX_VALUE, origin, bound);
}

default DoubleStream doubles(long count, double origin, double bound) {
  return sampleDoubles(count, origin, bound);
}

private DoubleStream sampleDoubles(long count, double origin, double bound) {
  checkSize(count);
  checkInterval(origin, bound);
  return new DoublePipeline(new RandomSource(
      this, count, generator -> Machine.doubleToBits(generator.sampleDouble(origin, bound))));
}

private static long checkSize(long count) {
  if (count < 0)
    throw new IllegalArgumentException("size must be non-negative");
  return count;
}

private static void checkPositive(long bound) {
  if (bound <= 0)
    throw new IllegalArgumentException("bound must be positive");
}

private static void checkFinitePositive(double bound) {
  if (!(bound > 0 && Double.isFinite(bound)))
    throw new IllegalArgumentException("bound must be finite and positive");
}

private static void checkInterval(double origin, double bound) {
  checkOrdered(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
}

private static void checkOrdered(boolean ordered) {
  if (!ordered)
    throw new IllegalArgumentException("bound must be greater than origin");
}
}
