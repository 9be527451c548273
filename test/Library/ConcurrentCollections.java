// The collections, atomics and locks of java.util.concurrent, changed while they are iterated.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class ConcurrentCollections {
  static void changeWhileIterating(Collection<Integer> elements) {
    elements.addAll(List.of(1, 2, 3, 4, 5));
    List<Integer> seen = new ArrayList<>();
    for (int element : elements) {
      seen.add(element);
      elements.remove(element + 1);
      if (element == 1)
        elements.add(9);
    }
    Show.values(seen, elements, elements.removeIf(element -> element == 9), elements.size());
    Show.outcome(() -> elements.add(null));
  }

  public static void main(String[] arguments) throws InterruptedException {
    changeWhileIterating(new CopyOnWriteArrayList<>());
    changeWhileIterating(new CopyOnWriteArraySet<>());
    changeWhileIterating(new ConcurrentLinkedQueue<>());
    changeWhileIterating(new ConcurrentLinkedDeque<>());
    changeWhileIterating(new ConcurrentSkipListSet<>(Comparator.naturalOrder()));

    CopyOnWriteArrayList<Integer> list = new CopyOnWriteArrayList<>(List.of(5, 4, 3, 2, 1));
    List<Integer> range = list.subList(1, 4);
    range.sort(null);
    range.remove(0);
    Show.values(range.toString(), list.addAllAbsent(List.of(5, 6, 6)), list);
    Show.outcome(() -> range.size());
    Show.outcome(() -> list.addAll(9, List.of(1)));

    ConcurrentSkipListMap<String, Integer> sorted =
        new ConcurrentSkipListMap<>(Map.of("a", 1, "b", 2, "c", 3));
    sorted.merge("a", 5, Integer::sum);
    Show.values(sorted.clone().headMap("c").descendingMap(), sorted.keySet().pollLast(),
                sorted.values());
    Show.outcome(() -> sorted.headMap("b").put("z", 0));
    ConcurrentHashMap<String, Integer> table = new ConcurrentHashMap<>(sorted);
    Show.values(table.reduceValues(1, Integer::sum),
                table.search(1, (key, value) -> value == 2 ? key : null),
                table.reduceToLong(1, (key, value) -> value, 0, Long::sum));

    AtomicIntegerArray counts = new AtomicIntegerArray(2);
    LongAccumulator maximum = new LongAccumulator(Math::max, 3);
    maximum.accumulate(counts.addAndGet(1, 7));
    Show.values(counts.compareAndExchange(1, 7, 8), counts, maximum.getThenReset(), maximum);
    Show.values(TimeUnit.MILLISECONDS.convert(Duration.ofNanos(-1_500_000)),
                TimeUnit.NANOSECONDS.convert(Duration.ofDays(999_999)),
                TimeUnit.HOURS.toChronoUnit());

    ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    lock.writeLock().lock();
    lock.readLock().lock();
    lock.writeLock().unlock();
    Show.values(lock.writeLock().tryLock(), lock.getReadLockCount());
    Show.outcome(() -> {
      new ReentrantLock().unlock();
      return null;
    });
  }
}
