// A class whose initialisation has failed stays unusable, even for its own instances and subclasses.
// RUN: %run-configurations %s
public class FailedInitialization {
  static Runnable escaped;

  static class Leaky implements Runnable {
    static int count = 1;
    static {
      escaped = new Leaky();
      escaped.run();
      if (count > 0)
        throw new IllegalStateException("leaky");
    }
    public void run() { System.out.println("count " + count); }
  }

  static class Parent {
    static int size = Child.getSize() + new int[] {}[0];
  }

  static class Child extends Parent {
    static int getSize() { return size; }
    static void greet() { System.out.println("child is usable"); }
  }

  static class LateChild extends Parent {}

  static class Fatal {
    static { if (true) throw new AssertionError(); }
  }

  static void attempt(Runnable action) {
    try {
      action.run();
    } catch (Error error) {
      System.out.println(error + " <- " + error.getCause());
    }
  }

  public static void main(String[] args) {
    attempt(() -> new Leaky());
    attempt(() -> escaped.run());
    attempt(() -> Parent.size++);
    attempt(() -> Child.greet());
    attempt(() -> Child.getSize());
    for (int i = 0; i < 2; i++) {
      attempt(() -> new LateChild());
      attempt(() -> new Fatal());
    }
  }
}
