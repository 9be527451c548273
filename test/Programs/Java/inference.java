// Type arguments are inferred from arguments, targets and the bodies of lambdas.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    static <T> T first(T a, T b) { return a; }
    static <T> List<T> none() { return new ArrayList<>(); }
    static <A, B, C> Function<A, C> compose(Function<A, B> f, Function<? super B, ? extends C> g) {
        return a -> g.apply(f.apply(a));
    }
    static <T, C extends Collection<T>> C fill(Supplier<C> factory, T item) {
        C collection = factory.get();
        collection.add(item);
        return collection;
    }
    interface ThrowingSupplier<T, E extends Exception> { T get() throws E; }
    static <T, E extends Exception> T run(ThrowingSupplier<T, E> supplier) throws E {
        return supplier.get();
    }

    record Person(String name, int age) {}

    public static void main(String[] args) {
        System.out.println(first(1, 2.0).intValue() + " " + first("ab", new StringBuilder()).length());
        long widened = first(1, 2);
        List<List<String>> nested = first(none(), Arrays.asList(none(), List.of("x")));
        System.out.println(widened + " " + nested + " " + Main.<String>none().size());
        System.out.println(compose((String s) -> s.length(), n -> n * 1.5).apply("four") + 1);
        System.out.println(fill(TreeSet::new, "item").size() + run(() -> "safe").length());

        List<Person> people = new ArrayList<>(
                List.of(new Person("Cy", 30), new Person("Al", 41), new Person("Bo", 30)));
        people.sort(Comparator.comparing(Person::age).reversed().thenComparing(p -> p.name()));
        System.out.println(people);
        Map<Integer, List<String>> byAge = people.stream().collect(Collectors.groupingBy(
                p -> p.age(), TreeMap::new, Collectors.mapping(Person::name, Collectors.toList())));
        System.out.println(byAge);
        System.out.println(byAge.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .flatMap(e -> e.getValue().stream().map(name -> Map.entry(name, e.getKey())))
                .map(e -> e.getValue() > 35 ? e.getKey() : e.getKey().toLowerCase())
                .collect(Collectors.joining("/")));

        Map<String, Map<Integer, Set<Character>>> index = new TreeMap<>();
        index.computeIfAbsent("k", k -> new HashMap<>()).computeIfAbsent(1, k -> new TreeSet<>())
                .add('c');
        Optional<? extends Number> maybe = args.length > 0 ? Optional.empty() : Optional.of(2.5);
        System.out.println(index + " " + maybe.map(Number::intValue).orElseGet(() -> 0));
    }
}
