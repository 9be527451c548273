package java.util.random;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Describes one algorithm of random numbers, and creates its generators. */
public final class RandomGeneratorFactory<T extends RandomGenerator> {
  private final String name;

  // The sizes of the two parts of the state. Both are 0 for a legacy algorithm.
  private final int lcgBits;
  private final int xorBits;

  private RandomGeneratorFactory(String name, int lcgBits, int xorBits) {
    this.name = name;
    this.lcgBits = lcgBits;
    this.xorBits = xorBits;
  }

  public static Stream<RandomGeneratorFactory<RandomGenerator>> all() {
    return Stream.of(new RandomGeneratorFactory<>("Random", 0, 0),
                     new RandomGeneratorFactory<>("L64X128StarStarRandom", 64, 128),
                     new RandomGeneratorFactory<>("SecureRandom", 0, 0),
                     new RandomGeneratorFactory<>("L64X256MixRandom", 64, 256),
                     new RandomGeneratorFactory<>("L64X1024MixRandom", 64, 1024),
                     new RandomGeneratorFactory<>("L128X128MixRandom", 128, 128),
                     new RandomGeneratorFactory<>("Xoshiro256PlusPlus", 0, 256),
                     new RandomGeneratorFactory<>("L32X64MixRandom", 32, 64),
                     new RandomGeneratorFactory<>("Xoroshiro128PlusPlus", 0, 128),
                     new RandomGeneratorFactory<>("L64X128MixRandom", 64, 128),
                     new RandomGeneratorFactory<>("L128X256MixRandom", 128, 256),
                     new RandomGeneratorFactory<>("SplittableRandom", 0, 0),
                     new RandomGeneratorFactory<>("L128X1024MixRandom", 128, 1024));
  }

  public static <T extends RandomGenerator> RandomGeneratorFactory<T> of(String name) {
    Objects.requireNonNull(name);
    for (RandomGeneratorFactory<?> factory : all().toList())
      if (factory.name.equals(name))
        return (RandomGeneratorFactory<T>)factory;
    throw new IllegalArgumentException(
        "No implementation of the random number generator algorithm \"" + name + "\" is available");
  }

  public static RandomGeneratorFactory<RandomGenerator> getDefault() {
    return of("L32X64MixRandom");
  }

  static <T extends RandomGenerator> T createAs(String name, Class<T> type) {
    RandomGenerator generator = of(name).create();
    if (!type.isInstance(generator))
      throw new IllegalArgumentException("The random number generator algorithm \"" + name +
                                         "\" is not implemented with the interface \"" +
                                         type.getSimpleName() + "\"");
    return (T)generator;
  }

  public String name() { return name; }

  public String group() {
    return lcgBits > 0 ? "LXM" : xorBits == 0 ? "Legacy" : xorBits == 128 ? "Xoroshiro" : "Xoshiro";
  }

  public int stateBits() {
    return xorBits > 0 ? lcgBits + xorBits
    : isStochastic()   ? Integer.MAX_VALUE
    : isSplittable()   ? 64
                       : 48;
  }

  public int equidistribution() {
    if (xorBits == 0)
      return isStochastic() ? Integer.MAX_VALUE : isSplittable() ? 1 : 0;
    return lcgBits == 0 ? xorBits / 64 - 1 : lcgBits == 64 ? xorBits / 64 : 1;
  }

  public BigInteger period() {
    if (xorBits == 0)
      return isStochastic() ? BigInteger.ZERO : BigInteger.ONE.shiftLeft(stateBits());
    return BigInteger.ONE.shiftLeft(xorBits).subtract(BigInteger.ONE).shiftLeft(lcgBits);
  }

  public boolean isStatistical() { return !isStochastic(); }

  public boolean isStochastic() { return name.equals("SecureRandom"); }

  public boolean isHardware() { return false; }

  public boolean isArbitrarilyJumpable() { return false; }

  public boolean isJumpable() { return isLeapable(); }

  public boolean isLeapable() { return lcgBits == 0 && xorBits > 0; }

  public boolean isSplittable() { return lcgBits > 0 || name.equals("SplittableRandom"); }

  public boolean isStreamable() { return isSplittable() || isJumpable(); }

  public boolean isDeprecated() { return false; }

  public T create() {
    return isStochastic() ? (T) new SecureRandom() : create(new Random().nextLong());
  }

  public T create(long seed) {
    if (isStochastic())
      throw new UnsupportedOperationException("Random algorithm " + name +
                                              " does not support a long seed");
    if (xorBits == 0)
      return (T)(isSplittable() ? new SplittableRandom(seed) : new Random(seed));
    long mixed = seed ^ Seeds.SILVER_RATIO;
    if (lcgBits == 32)
      return (T)LxmGenerator.OfInts.ofSeed(mixed);
    return createFromWords(
        lcgBits == 0 ? Seeds.expand(mixed, xorBits / 64)
                     : LxmGenerator.OfLongs.expandSeed(mixed, lcgBits / 64, xorBits / 64));
  }

  public T create(byte[] seed) {
    Objects.requireNonNull(seed, "seed must not be null");
    if (isStochastic())
      return (T) new SecureRandom(seed);
    if (xorBits == 0)
      throw new UnsupportedOperationException("Random algorithm " + name +
                                              " does not support a byte[] seed");
    int wordBits = Math.min(xorBits / 2, 64);
    return createFromWords(
        Seeds.expand(seed, (2 * lcgBits + xorBits) / wordBits, xorBits / wordBits, wordBits));
  }

  private T createFromWords(long[] words) {
    if (lcgBits == 0)
      return (T) new XoshiroGenerator(words);
    return (T)(lcgBits == 32
                   ? new LxmGenerator.OfInts(words)
                   : new LxmGenerator.OfLongs(words, lcgBits / 64, name.contains("StarStar")));
  }
}
