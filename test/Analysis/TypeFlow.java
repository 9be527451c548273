// A method is compiled only if an instance of its class can flow to a call of it.
// RUN: %run-configurations %s
// RUN: %mincc -O0 -emit-llvm %s -o - | FileCheck %s --check-prefix=IR --implicit-check-not='Unprinted.toString'
// IR: define {{.*}}Printed.toString
import java.util.function.Supplier;

public class TypeFlow {
  record Printed(int n) {}

  record Unprinted(int n) {}

  static class Box<T> {
    T content;
  }

  static class Failure extends RuntimeException {
    @Override
    public String getMessage() { return "caught"; }
  }

  public static void main(String[] args) {
    Box<Object> box = new Box<>();
    box.content = new Printed(new Unprinted(1).n());
    // CHECK: Printed[n=1]
    System.out.println(box.content.toString());

    Supplier<int[]> numbers = () -> new int[1];
    Supplier<?> anything = numbers;
    Cloneable array = numbers.get();
    // CHECK-NEXT: false true
    System.out.println(anything.get().equals(box) + " " + array.equals(array));

    try {
      throw new Failure();
    } catch (RuntimeException e) {
      // CHECK-NEXT: caught
      System.out.println(e.getMessage());
    }
  }
}
