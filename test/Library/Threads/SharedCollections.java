// The concurrent maps, sets, lists and non-blocking queues, updated by several threads at once.
// RUN: %run-configurations %s %S/../Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class SharedCollections {
  static final int THREAD_COUNT = 4, KEY_COUNT = 3000;

  record Key(int id, int hash) implements Comparable<Key> {
    public int hashCode() { return hash; }

    public int compareTo(Key other) { return Integer.compare(id, other.id); }
  }

  static void runInParallel(IntConsumer task) throws InterruptedException {
    Thread[] threads = new Thread[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
      int index = i;
      threads[i] = new Thread(() -> task.accept(index));
      threads[i].setUncaughtExceptionHandler((thread, thrown) -> Show.values(thrown));
      threads[i].start();
    }
    for (Thread thread : threads)
      thread.join();
  }

  static void check(boolean condition, String description) {
    if (!condition)
      throw new AssertionError(description);
  }

  static int sumValues(Collection<Integer> values) {
    int sum = 0;
    for (int value : values)
      sum += value;
    return sum;
  }

  /** Keys below 0 are permanent, and each thread also inserts and removes keys of its own. */
  static void testMap(ConcurrentMap<Key, Integer> map, IntUnaryOperator hasher) throws Exception {
    IntFunction<Key> keys = id -> new Key(id, hasher.applyAsInt(id));
    for (int id = -10; id < 0; id++)
      map.put(keys.apply(id), 0);
    runInParallel(index -> {
      for (int id = 0; id < KEY_COUNT; id++) {
        map.merge(keys.apply(id), 1, Integer::sum);
        map.compute(keys.apply(id / 7), (key, old) -> old + 1);
        Key ownKey = keys.apply((index + 1) * KEY_COUNT + id);
        check(map.putIfAbsent(ownKey, 0) == null, "putIfAbsent found a new key");
        check(map.containsKey(keys.apply(-1 - id % 10)), "a permanent key is missing");
        check(id % 3 == 0 || map.remove(ownKey, 0), "remove missed a key");
        if (id % 500 == 0)
          check(map.keySet().stream().filter(key -> key.id < 0).count() == 10,
                "the traversal missed or repeated a permanent key");
      }
    });
    Show.values(map.size(), new HashSet<>(map.keySet()).size(), sumValues(map.values()));
    runInParallel(index -> map.values().removeIf(value -> value == 0));
    Show.values(map.size());
    runInParallel(index -> map.clear());
    Show.values(map.size(), map);
  }

  static void testSingleComputation() throws Exception {
    ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>();
    int[] callCounts = new int[THREAD_COUNT];
    runInParallel(index -> {
      for (int id = 0; id < KEY_COUNT; id++)
        map.computeIfAbsent(id * 31, key -> ++callCounts[index] > 0 ? key : null);
    });
    Show.values(Arrays.stream(callCounts).sum(), map.reduceValues(1, Integer::max),
                map.reduceKeysToLong(1, key -> key, 0, Long::sum),
                map.search(1, (key, value) -> key == 62 ? value : null));
  }

  static void testQueue(Queue<Integer> queue, Supplier<Integer> poller) throws Exception {
    int[] sums = new int[THREAD_COUNT];
    runInParallel(index -> {
      for (int element = 0; element < KEY_COUNT; element++) {
        queue.add(element);
        if (element % 100 == 0)
          queue.forEach(Objects::requireNonNull);
        if (element % 7 == 0 && queue.remove(element))
          sums[index] += element;
        else if (element % 4 != 0)
          sums[index] += Objects.requireNonNullElse(poller.get(), 0);
      }
    });
    Show.values(Arrays.stream(sums).sum() + sumValues(queue));
  }

  public static void main(String[] arguments) throws Exception {
    testMap(new ConcurrentHashMap<>(), id -> id * 0x9E3779B9);
    testMap(new ConcurrentHashMap<>(), id -> id % 40 * 16);
    testMap(new ConcurrentSkipListMap<>(), id -> id);
    testSingleComputation();

    Queue<Integer> queue = new ConcurrentLinkedQueue<>();
    testQueue(queue, queue::poll);
    Deque<Integer> deque = new ConcurrentLinkedDeque<>();
    testQueue(deque, deque::pollLast);
    NavigableSet<Integer> sorted = new ConcurrentSkipListSet<>();
    List<Integer> list = new CopyOnWriteArrayList<>();
    Set<Integer> set = new CopyOnWriteArraySet<>();
    runInParallel(index -> {
      for (int element = 0; element < 200; element++) {
        sorted.add(THREAD_COUNT * element + index);
        list.add(element);
        set.add(element);
        if (element % 2 == 0)
          check(sorted.pollFirst() != null && list.remove((Object)element),
                "an element is missing");
      }
    });
    Show.values(sorted.size(), list.size(), sumValues(list), set.size());

    Set<Integer> changing = new CopyOnWriteArraySet<>(), fixed =
                                                             new CopyOnWriteArraySet<>(Set.of(-1));
    runInParallel(index -> {
      for (int round = 0; round < 20_000; round++) {
        if (index != 0)
          check(!fixed.equals(changing) && !changing.equals(fixed), "unequal sets are equal");
        else if (!changing.remove(0))
          changing.add(0);
      }
    });
  }
}
