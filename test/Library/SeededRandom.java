// Every method of a seeded generator returns the JDK's numbers.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class SeededRandom {
  public static void main(String[] arguments) {
    Random random = new Random(42);
    Show.values(random.nextInt(), random.nextInt(10), random.nextInt(64), random.nextInt(-5, 5));
    Show.values(random.nextInt(1_500_000_000), random.nextLong(), random.nextLong(1000),
                random.nextBoolean());
    Show.values(random.nextFloat(), random.nextDouble(), random.nextDouble(2, 3));
    Show.values(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    byte[] bytes = new byte[6];
    random.nextBytes(bytes);
    Show.values(Arrays.toString(bytes), Arrays.toString(random.ints(5, 1, 7).toArray()));
    List<Integer> deck = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
    Collections.shuffle(deck, random);
    SplittableRandom other = new SplittableRandom(42);
    Show.values(deck, other.nextInt(), other.nextInt(100), other.nextLong(), other.nextDouble());
    Show.outcome(() -> random.nextInt(0));
    Show.outcome(() -> random.nextInt(3, 3));
  }
}
