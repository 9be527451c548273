// A null message names an inherited static member by the class that qualifies it.
// RUN: %run-configurations %s
public class NullMessageQualifiers {
  interface Defaults { String NAME = null; }
  static class Base {
    static String label;
    static String find() { return null; }
  }
  static class Derived extends Base implements Defaults {
    class Inner {
      int measure(boolean call) { return call ? find().length() : label.length(); }
    }
  }

  static void printMessage(Runnable action) {
    try {
      action.run();
    } catch (NullPointerException thrown) {
      System.out.println(thrown.getMessage());
    }
  }

  public static void main(String[] args) {
    Derived derived = new Derived();
    printMessage(() -> Base.label.length());
    printMessage(() -> Derived.label.length());
    printMessage(() -> Derived.NAME.length());
    printMessage(() -> Derived.find().length());
    printMessage(() -> derived.label.length());
    printMessage(() -> derived.find().length());
    printMessage(() -> derived.new Inner().measure(true));
    printMessage(() -> derived.new Inner().measure(false));
  }
}
