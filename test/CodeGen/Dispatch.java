// Calls and type tests over a hierarchy in which unrelated classes share interfaces.
// RUN: %run-configurations %s
import java.io.Serializable;

public class Dispatch {
  interface Named { String name(); }
  interface Sized { default int size() { return 0; } }
  interface Both extends Named, Sized {}

  static abstract class Animal implements Named {
    String sound() { return "..."; }
  }
  static class Dog extends Animal {
    public String name() { return "dog"; }
    String sound() { return "woof"; }
  }
  static class Puppy extends Dog implements Sized {
    public int size() { return 1; }
  }
  static class Fish extends Animal implements Both {
    public String name() { return "fish"; }
  }
  static class Crate implements Both {
    public String name() { return "crate"; }
    public int size() { return 9; }
    public boolean equals(Object other) { return true; }
  }
  static class NeverMade extends Dog {}

  static char mark(boolean holds) { return holds ? 'y' : '-'; }

  public static void main(String[] args) {
    Named lambda = () -> "lambda";
    Object[] all = {new Dog(), new Puppy(), new Fish(), new Crate(), lambda, "text", new int[0],
                    new Puppy[0], new Both[0][], new int[0][], null};
    for (Object o : all) {
      System.out.print("" + mark(o instanceof Animal) + mark(o instanceof Dog)
          + mark(o instanceof Puppy) + mark(o instanceof NeverMade) + mark(o instanceof Named)
          + mark(o instanceof Sized) + mark(o instanceof Both) + mark(o instanceof Cloneable)
          + mark(o instanceof Serializable) + mark(o instanceof int[]) + mark(o instanceof Object[])
          + mark(o instanceof Named[]) + mark(o instanceof Sized[][])
          + mark(o instanceof Cloneable[]));
      if (o instanceof Named named) System.out.print(" " + named.name());
      if (o instanceof Sized sized) System.out.print(" " + sized.size());
      if (o instanceof Animal animal) System.out.print(" " + animal.sound());
      System.out.println(o == null ? "" : " " + o.equals(all));
    }
  }
}
