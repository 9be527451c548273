package mincc.stream;

import java.util.random.RandomGenerator;

/** Random numbers. Each chunk of a parallel stream has its own generator, if that can be split. */
public final class RandomSource extends PrimitiveSource {
  /** Returns an element in the representation of {@link Sink}. */
  public interface Sampler {
    long sample(RandomGenerator generator);
  }

  private RandomGenerator generator;
  private final Sampler sampler;

  public RandomSource(RandomGenerator generator, long count, Sampler sampler) {
    super(0, count);
    this.generator = generator;
    this.sampler = sampler;
  }

  boolean push(long index, Sink sink) { return sink.accept(null, sampler.sample(generator)); }

  void loadBlock(long index, long[] block, int count) {
    for (int i = 0; i < count; i++)
      block[i] = sampler.sample(generator);
  }

  protected boolean isSplittable() {
    return generator instanceof RandomGenerator.SplittableGenerator;
  }

  protected Source split(long targetSize) {
    RandomSource prefix = (RandomSource)super.split(targetSize);
    prefix.generator = ((RandomGenerator.SplittableGenerator)generator).split();
    return prefix;
  }
}
