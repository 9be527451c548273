// Deques, stacks and priority queues, and their exceptions.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class Queues {
  static Deque<Integer> addDuringIteration(Deque<Integer> deque) {
    Iterator<Integer> iterator = deque.iterator();
    deque.add(3);
    iterator.forEachRemaining(Show::values);
    return deque;
  }

  public static void main(String[] arguments) {
    Deque<Integer> deque = new ArrayDeque<>(2);
    for (int i = 0; i < 9; i++) {
      deque.push(i);
      deque.offer(-i);
    }
    Show.values(deque.pop(), deque.pollLast(), deque.removeFirstOccurrence(3), deque);
    Show.outcome(() -> deque.add(null));
    Show.outcome(() -> new ArrayDeque<>().remove());
    Show.outcome(() -> new Stack<>().pop());
    Show.outcome(() -> addDuringIteration(new ArrayDeque<>(List.of(1, 2))));
    Show.outcome(() -> addDuringIteration(new ArrayDeque<>(List.of(1, 2)).reversed()));

    // A priority queue iterates in the order of its heap array, which also decides ties.
    Queue<String> heap = new PriorityQueue<>(Comparator.comparing(String::length));
    heap.addAll(List.of("ccc", "a", "bb", "d", "ee", "f", "ggg", "h"));
    Show.values(heap.toString(), heap.poll(), heap.poll(), heap.remove("ee"), heap);
    Show.values(new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2, 6)));
  }
}
