// Objects that do not escape stay off the heap, and what they refer to stays alive.
// RUN: %run-configurations %s
// RUN: %mincc %s -o %t && env MINCC_GC_STRESS=1 %limit %t | FileCheck %s
// RUN: %mincc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR --implicit-check-not='new_object({{.*}}Counter'
// IR: call {{.*}}new_object({{.*}}Link
import java.util.function.Supplier;

public class HeapToStack {
  static class Counter {
    int position;
    String text = "";

    boolean step() {
      text += position % 3;
      return ++position < 5;
    }
  }

  static class Link {
    Link previous;
    int number;
  }

  static Supplier<String> getSupplier() { return () -> "same"; }

  public static void main(String[] args) {
    for (int iteration = args.length; iteration < 2; iteration++) {
      Counter counter = new Counter();
      while (counter.step())
        continue;
      System.out.println(counter.text);
    }
    // CHECK-COUNT-2: {{^}}01201{{$}}

    Link last = new Link();
    int differences = 0;
    for (int i = 1; i < 10 + args.length; i++) {
      Link next = new Link();
      next.number = i;
      differences += next.number - last.number;
      last = next;
    }
    // CHECK-NEXT: 9 true
    System.out.println(differences + " " + (getSupplier() == getSupplier()));
  }
}
