// An instance method of an interface initialises it, if a superclass's initialiser calls it first.
// RUN: %run-configurations %s
public class EarlyDefaultMethod {
  static int log(String event) {
    System.out.println(event);
    return event.length();
  }

  interface Scaled {
    int FACTOR = log("interface");
    default int scale(int value) { return log("before") * 0 + value * getFactor(); }
    private int getFactor() { return FACTOR; }
  }

  static class Unit {
    static { log("scaled " + new Metre().scale(2)); }
  }

  static class Metre extends Unit implements Scaled {
    static { log("class"); }
  }

  public static void main(String[] args) { new Metre(); }
}
