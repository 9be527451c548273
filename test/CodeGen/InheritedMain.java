// The main class is initialised even if it only inherits `main`.
// RUN: %run-configurations %s --main-class=InheritedMain
class Launcher {
  public static void main(String[] args) { System.out.println("main " + args.length); }
}

public class InheritedMain extends Launcher {
  static { System.out.println("initialised"); }
}
