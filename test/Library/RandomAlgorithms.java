// The properties and seeded sequences of each algorithm of RandomGeneratorFactory.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.Comparator;
import java.util.random.*;
import java.util.random.RandomGenerator.*;

public class RandomAlgorithms {
  static long sumValues(RandomGenerator generator) {
    return generator.longs(40).sum() + generator.nextInt();
  }

  public static void main(String[] arguments) {
    for (RandomGeneratorFactory<RandomGenerator> factory :
         RandomGeneratorFactory.all()
             .sorted(Comparator.comparing(RandomGeneratorFactory::name))
             .toList()) {
      Show.values(factory.name(), factory.group(), factory.stateBits(), factory.equidistribution(),
                  factory.period().hashCode(), factory.isStreamable());
      if (factory.isStochastic())
        continue;
      RandomGenerator generator = factory.create(-7);
      Show.values(sumValues(generator));
      Show.outcome(()
                       -> sumValues(factory.create(new byte[] {1, -2, 3, 4, 5, 6, 7, 8, 9})) + " " +
                              sumValues(factory.create(new byte[200])));
      if (generator instanceof SplittableGenerator splittable)
        Show.values(sumValues(splittable.split()));
      if (generator instanceof LeapableGenerator leapable)
        Show.values(sumValues(leapable.leaps(2).toList().get(1).jumps(2).toList().get(1)));
    }
    Show.outcome(() -> RandomGenerator.of("Unknown"));
    Show.outcome(() -> JumpableGenerator.of("Random"));
  }
}
