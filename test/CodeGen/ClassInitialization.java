// RUN: %run-configurations %s
public class ClassInitialization {
  static int say(String what) {
    System.out.println(what);
    return 1;
  }

  static class Parent {
    static int seen = Child.table == null ? say("parent sees no table") : say("parent sees a table");
    static void inherited() {}
  }

  // Its own initialiser has no side effects, but its parent's can observe when it runs.
  static class Child extends Parent {
    static int[] table = {1, 2, 3};
  }

  static class Unused {
    static final int CONSTANT = 4;
    static { say("never"); }
  }

  static class Target {
    static int value = say("target");
    Target(int unused) {}
  }

  static class Stored {
    static int value = say("stored");
  }

  static class Broken {
    static int value = 1 / Quiet.zero;
  }

  static class BrokenChild extends Broken {
    static void use() {}
  }

  static class Quiet {
    static int zero = 0;
    static int[] squares = {0, 1, 4, 9, 16, 25, 36, 49, 64, 81};
  }

  static class Snapshot {
    static int copy = Quiet.squares[2];
  }

  interface WithDefault {
    int MARK = say("interface with a default method");
    default void method() {}
  }

  interface Plain {
    int MARK = say("plain interface");
  }

  static class Both implements Plain, WithDefault {}

  public static void main(String[] args) {
    say("start " + Unused.CONSTANT + " " + new Unused[1].length);
    say("table " + Child.table.length);
    new Target(say("argument"));
    Stored.value = say("value");
    Quiet.squares[2] = 5;
    say("copy " + Snapshot.copy);
    new Both();
    for (int i = 0; i < 2; i++) {
      try { BrokenChild.use(); } catch (Throwable e) { say(e.getClass().getName()); }
      try { Broken.value++; } catch (Throwable e) { say(e.getClass().getName()); }
    }
  }
}
