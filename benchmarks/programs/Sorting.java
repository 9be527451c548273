import java.util.*;
import java.util.stream.*;

/** Sorts and groups records with lambdas and streams. */
public class Sorting {
    record Person(String name, int age, double height) {}

    public static void main(String[] args) {
        int rounds = new Scanner(System.in).nextInt();
        Random random = new Random(3);
        List<Person> people = new ArrayList<>();
        for (int i = 0; i < 50_000; i++) {
            people.add(new Person("p" + random.nextInt(1_000_000), random.nextInt(90),
                    1 + random.nextDouble()));
        }
        long total = 0;
        for (int round = 0; round < rounds; round++) {
            people.sort((a, b) -> Double.compare(a.height, b.height));
            total += people.get(round).age;
            people.sort(Comparator.comparingInt(Person::age).thenComparing(Person::name));
            total += people.get(round).name.hashCode();
            int limit = round;
            Map<Integer, Long> decades = people.stream()
                    .filter(p -> p.age >= limit)
                    .collect(Collectors.groupingBy(p -> p.age / 10, Collectors.counting()));
            total += decades.get(8);
            total += people.stream().map(Person::name).mapToInt(String::length).sum();
            total += IntStream.range(0, 500_000).filter(n -> n % 3 == limit % 3)
                    .mapToLong(n -> (long) n * n).sum();
        }
        System.out.println(total);
    }
}
