// A dequeued node still references all later nodes, so no stale root may retain it.
// RUN: %mincc %s -o %t && env MINCC_GC_STATS=1 %limit %t 2>&1 | FileCheck %s
// RUN: %mincc -O0 -m32 %s -o %t && env MINCC_GC_STATS=1 %limit %t 2>&1 | FileCheck %s
// CHECK-DAG: 29999900
// CHECK-DAG: at most {{[1-3]?[0-9]\.[0-9]}} MB in use
public class Queue {
  static class Node {
    int value;
    Node next;
  }

  Node first, last;

  void add(int value) {
    Node node = new Node();
    node.value = value;
    if (last == null)
      first = node;
    else
      last.next = node;
    last = node;
  }

  public static void main(String[] args) {
    Queue queue = new Queue();
    for (int i = 0; i < 30000000; i++) {
      queue.add(i);
      if (i >= 100)
        queue.first = queue.first.next;
    }
    System.out.println(queue.first.value);
  }
}
