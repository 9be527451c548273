// The message of a NullPointerException names the action and the expression that was null.
// RUN: %run-configurations %s

import java.util.*;
import java.util.function.*;

public class NullMessages {
  static class Node {
    Node next;
    int value;
    Integer boxed;
    int[] numbers;
    final int constant = 3;
    static Node shared;
    Node get() { return next; }
    <T extends Comparable<T>> T pick(T a, long[][] b, Object c, String[] d, List<String> e, StringBuilder f, int... g) { return null; }
  }
  static class Leaf extends Node {
    Node fromSuper() { return super.get().get(); }
    Node inherited() { return get().get(); }
    int viaStatic() { return shared.value; }
    static Node none() { return null; }
  }
  interface Shape { double area(); }
  interface Solid extends Shape {}
  enum Colour { RED, GREEN }
  record Pair(String left, Object right) {}
  static class Box<T extends Node> { T item; T[] items; }
  static class Resource implements AutoCloseable { public void close() {} }
  static Node root;
  static int position = 1;
  static final int ONE = 1;
  String name;
  Integer größe;

  static void show(String label, Runnable code) {
    try {
      code.run();
      System.out.println(label + ": no exception");
    } catch (NullPointerException e) {
      System.out.println(label + ": " + e.getMessage());
    }
  }
  static <T> T none() { return null; }
  static int zero() { return 0; }

  static void checkActions() {
    show("read", () -> { Node n = null; int v = n.value; });
    show("assign", () -> { Node n = null; n.value = 1; });
    show("update", () -> { Node n = null; n.value++; });
    show("constant", () -> { Node n = null; int v = n.constant; });
    show("length", () -> { int[] a = null; int v = a.length; });
    show("load", () -> { int[] a = null; int v = a[0]; });
    show("store", () -> { boolean[] a = null; a[0] = true; });
    show("bytes", () -> { byte[] a = null; a[0] += 1; });
    show("chars", () -> { char[] a = null; a[0] = 'a'; });
    show("objects", () -> { String[][] a = null; a[0] = null; });
    show("clone", () -> { int[] a = null; a.clone(); });
    show("clone", () -> { String[][] a = null; a.clone(); });
    show("array hash", () -> { int[] a = null; a.hashCode(); });
    show("throw", () -> { RuntimeException e = null; throw e; });
    show("throw", () -> { throw null; });
    show("lock", () -> { Object o = null; synchronized (o) {} });
    show("lock", () -> { synchronized (root) {} });
    show("unbox", () -> { Integer i = null; long v = i; });
    show("unbox", () -> { Character c = null; c++; });
    show("unbox", () -> { Node n = new Node(); n.boxed += 2; });
    show("unbox", () -> { Integer[] a = {null}; a[0]++; });
    show("unbox", () -> { Object o = null; int v = (int) o; });
    show("unbox", () -> { int v = new HashMap<String, Integer>().get("a"); });
    show("unbox", () -> { Map<String, Boolean> m = new TreeMap<>(); if (m.get("a")) return; });
    show("explicit", () -> { throw new NullPointerException(); });
    show("required", () -> Objects.requireNonNull(null));
    show("outer", () -> { NullMessages m = null; m.new Inner(); });
    show("bound", () -> { String s = null; Supplier<String> f = s::trim; });
    show("unbound", () -> { Function<String, String> f = String::trim; f.apply(null); });
    show("adapted", () -> { Function<Integer, Integer> f = Math::abs; f.apply(null); });
  }

  static void checkMethods() {
    show("signature", () -> root.pick("", null, null, null, null, null));
    show("subclass", () -> { Leaf l = null; l.get(); });
    show("root", () -> { Leaf l = null; l.toString(); });
    show("root", () -> { Leaf l = null; l.getClass(); });
    show("override", () -> { String s = null; s.equals("a"); });
    show("interface", () -> { Solid s = null; s.area(); });
    show("interface", () -> { Solid s = null; s.hashCode(); });
    show("library", () -> { List<String> s = null; s.add("a"); });
    show("library", () -> { List<String> s = null; s.toString(); });
    show("library", () -> { List<String> s = null; s.equals(s); });
    show("library", () -> { ArrayList<String> s = null; s.toString(); });
    show("library", () -> { StringBuilder s = null; s.append(1); });
    show("library", () -> { StringBuilder s = null; s.length(); });
    show("library", () -> { StringBuffer s = null; s.append(""); });
    show("enum", () -> { Colour c = null; c.name(); });
    show("record", () -> { Pair p = null; p.toString(); });
    show("record", () -> new Pair(null, null).left().length());
    show("variable", () -> new Box<Leaf>().item.get());
    show("variable", () -> new Box<Leaf>().items[0].get());
    show("super", () -> new Leaf().fromSuper());
    show("inherited", () -> new Leaf().inherited());
    show("inherited", () -> new Leaf().viaStatic());
    show("static", () -> Leaf.none().get());
    show("generic", () -> NullMessages.<String>none().length());
  }

  static void checkSources(boolean flag) {
    Node n = new Node();
    n.next = n;
    Node[][] grid = new Node[2][200];
    int[] at = {0};
    int i = 1;
    show("static", () -> root.get());
    show("chain", () -> { int v = n.next.numbers[0]; });
    show("chain", () -> { int v = n.next.next.next.numbers[0]; });
    show("chain", () -> { int v = n.next.next.next.next.numbers[0]; });
    show("chain", () -> { int v = n.next.next.next.next.next.numbers[0]; });
    show("result", () -> { int v = n.get().numbers.length; });
    show("new", () -> new Node().next.get());
    show("new", () -> (new Node[1])[0].get());
    show("element", () -> grid[i][150].get());
    show("element", () -> grid[ONE][position].get());
    show("element", () -> grid[i - 1][zero()].get());
    show("element", () -> grid[at[0]][n.value].get());
    show("element", () -> grid[at.length]['a'].get());
    show("element", () -> { char c = 0; long w = 0; grid[c][(int) w].get(); });
    show("element", () -> { int k = 0; grid[k++][++k].get(); });
    show("element", () -> { Integer k = 0; grid[k][0].get(); });
    show("element", () -> { Node[] big = new Node[40001]; big[40000].get(); });
    show("element", () -> { long[] w = {0}; byte[] b = {0}; grid[b[0]][0].get(); });
    show("element", () -> {
      Node[][][][][][] d = new Node[1][1][1][1][1][1]; d[0][0][0][0][0][0].get();
    });
    show("cast", () -> { Object o = null; ((String) o).length(); });
    show("null", () -> ((String) null).length());
    show("conditional", () -> (flag ? root : n).get());
    show("conditional", () -> { int v = (flag ? n : n.next).numbers[0]; });
    show("assignment", () -> { Node m; (m = root).get(); });
    show("switched", () -> (switch (i) { case 1 -> root; default -> n; }).get());
    show("captures", () -> { Node m = null; int v = i + at[0] + m.value; });
    Node absent = null;
    long wide = i;
    show("captures", () -> { long v = wide + i + absent.value; });
    show("nested", () -> {
      long v = wide; Runnable r = () -> { int w = i; absent.get(); }; r.run();
    });
    show("anonymous", new Runnable() { public void run() { absent.get(); } });
  }

  class Inner {
    Inner() {}
    Inner(String s) { s.length(); }
    Inner(int n) { name.length(); }
    void run() { name.length(); }
    class Deeper { void run() { name.length(); } }
  }
  enum Planet {
    EARTH(null);
    Planet(String s) {
      try { s.length(); } catch (NullPointerException e) { System.out.println("enum: " + e.getMessage()); }
    }
  }
  static void first(String s) { s.length(); }
  static void third(long a, double b, String s) { s.length(); }
  static void changed(String s) { s = null; s.length(); }
  void second(int a, String s) { s.length(); }
  void checkMembers() {
    show("this", () -> name.length());
    show("this", () -> größe++);
    String absent = null;
    show("this", () -> { absent.length(); name.length(); });
    show("inner", () -> new Inner().run());
    show("inner", () -> new Inner().new Deeper().run());
    show("inner", () -> new Inner(null));
    show("inner", () -> new Inner(1));
    show("anonymous", new Runnable() { public void run() { name.length(); } });
    class Local { Local(String s) { s.length(); absent.length(); } }
    show("local", () -> new Local(null));
    show("local", () -> new Local(""));
    show("parameter", () -> first(null));
    show("parameter", () -> third(0, 0, null));
    show("parameter", () -> changed(""));
    show("parameter", () -> second(0, null));
    show("parameter", () -> { Consumer<String> c = s -> s.concat(absent); c.accept(null); });
    show("initialiser", () -> new Object() { { String s = null; s.length(); } });
    show("initialiser", () -> new Initialised(1));
    Planet.values();
  }
  static class Initialised { { String s = null; s.length(); } Initialised(long a) {} }

  static void inLoop(Node n) { while (true) { n.next.value = 1; n = n.next; } }
  static void afterLoop(Node n) { while (n != null) n = n.next; n.value = 1; }
  static void afterBreak(Node n) { for (;;) { n = n.next; if (n == null) break; } n.value = 1; }
  static void afterIf(Node n, boolean b) { if (b) n = new Node(); n.value = 1; }
  static void afterReturn(Node n, boolean b) { if (b) { n = new Node(); return; } n.value = 1; }
  static void inCatch(Node n) { n = null; try { zero(1 / zero()); } catch (Exception e) { n.get(); } }
  static void inCase(Node n, int k) { switch (k) { case 0: n = null; break; case 1: n.get(); } }
  static void counted(Node[] a, int i, int j) { i++; j *= 2; a[i].numbers[j] = a[j].value; }
  static void zero(int unused) {}

  static void checkAssignedParameters() {
    show("in loop", () -> inLoop(new Node()));
    show("after loop", () -> afterLoop(new Node()));
    show("after break", () -> afterBreak(new Node()));
    show("after if", () -> afterIf(null, false));
    show("after return", () -> afterReturn(null, false));
    show("in catch", () -> inCatch(null));
    show("in case", () -> inCase(null, 1));
    show("incremented", () -> counted(new Node[2], 0, 0));
    show("multiplied", () -> counted(new Node[] {null, new Node()}, 0, 0));
  }

  static void checkSlots() {
    Object o = new Pair("a", new Pair(null, null));
    show("blocks", () -> { { int a = 0, b = 0; } long c; String s = null; s.length(); });
    show("constant", () -> { final int a = 1; final String b = "b"; String s = null; s.length(); });
    show("for", () -> {
      for (int a = 0; a < 1; a++) {} for (int a = 0, b = 0;;) { String s = null; s.length(); }
    });
    show("array loop", () -> { for (String s : new String[1]) s.length(); });
    show("array loop", () -> { int[] a = null; for (int v : a) {} });
    show("array loop", () -> { for (int v : new Integer[1]) {} });
    show("list loop", () -> { for (String s : Arrays.asList((String) null)) s.length(); });
    show("list loop", () -> { List<String> l = null; for (String s : l) {} });
    show("list loop", () -> { for (int v : Arrays.asList((Integer) null)) {} });
    show("string switch", () -> { String s = null; switch (s) { case "a": break; } });
    show("string switch", () -> { switch ("a") { case "a": String s = null; s.length(); } });
    show("string switch", () -> {
      int v = switch ("a") { case "a" -> { String s = null; yield s.length(); } default -> 0; };
    });
    show("string switch", () -> {
      switch ("a") { case null -> {} default -> { String s = null; s.length(); } }
    });
    show("enum switch", () -> { Colour c = null; switch (c) { case RED: break; } });
    show("enum switch", () -> {
      Colour c = null; int v = switch (c) { case RED -> 1; case GREEN -> 2; };
    });
    show("enum switch", () -> {
      switch (Colour.RED) { case GREEN: int a; case RED: String s = null; s.length(); }
    });
    show("enum switch", () -> {
      switch (Colour.RED) { case null -> {} default -> { String s = null; s.length(); } }
    });
    show("int switch", () -> { Integer i = null; switch (i) { case 1: break; } });
    show("int switch", () -> {
      switch (zero()) { case 1 -> { int a; } default -> { String s = null; s.length(); } }
    });
    show("catch", () -> {
      try { int a = 1 / zero(); } catch (ArithmeticException e) { e.getCause().getCause(); }
    });
    show("finally", () -> { try { int a = zero(); } finally { String s = null; s.length(); } });
    show("finally", () -> { try { String s = null; s.length(); } finally { zero(); } });
    show("finally", () -> {
      try { int a = 1 / zero(); } catch (ArithmeticException e) { String s = null; s.length(); } finally { zero(); }
    });
    show("finally", () -> { try { zero(); } finally { zero(); } String s = null; s.length(); });
    show("resource", () -> {
      try (Resource r = new Resource(); Resource q = null) { String s = null; s.length(); }
    });
    show("resource", () -> { Resource r = null; try (r) { String s = null; s.length(); } });
    show("resource", () -> {
      try (Resource r = new Resource()) { zero(); } String s = null; s.length();
    });
    show("locked", () -> { synchronized (o) { String s = null; s.length(); } });
    show("pattern", () -> { if (o instanceof Pair p) { String s = null; s.length(); } });
    show("pattern", () -> { if (o instanceof Pair p) zero(); String s = null; s.length(); });
    show("pattern", () -> {
      if (!(o instanceof Pair p)) return; String s = null; s.concat(p.left());
    });
    show("pattern", () -> { if (((Pair) o).right() instanceof Pair p) p.left().length(); });
    show("pattern", () -> {
      if (((Pair) o).right() instanceof Pair p) { String s = null; s.length(); }
    });
    show("pattern", () -> {
      if (!(((Pair) o).right() instanceof Pair p)) return; String s = null; s.concat(p.left());
    });
    show("pattern", () -> {
      boolean b = o instanceof Pair p && p.left() != null; String s = null; s.length();
    });
    show("record pattern", () -> {
      if (new Pair(null, null) instanceof Pair(String l, Object r)) l.length();
    });
    show("record pattern", () -> {
      if (o instanceof Pair(String l, Pair(String a, Object b))) a.length();
    });
    show("record pattern", () -> {
      if (o instanceof Pair(String l, Pair(String a, Object b))) b.hashCode();
    });
    show("record pattern", () -> {
      if (o instanceof Pair(String l, Object r)) { String s = null; s.length(); }
    });
    show("pattern switch", () -> {
      Object n = null; switch (n) { case String s -> {} default -> {} }
    });
    show("pattern switch", () -> {
      switch (o) { case String t -> {} case Pair p -> { String s = null; s.length(); } default -> {} }
    });
    show("pattern switch", () -> {
      switch (o) { case String t -> {} default -> { String s = null; s.length(); } }
    });
    show("pattern switch", () -> {
      switch (((Pair) o).right()) { case String t -> {} case Pair(String a, Object b) -> a.length(); default -> {} }
    });
    show("pattern switch", () -> {
      switch (((Pair) o).right()) { case String t -> {} case Pair(String a, Object b) -> b.hashCode(); default -> {} }
    });
  }

  public static void main(String[] args) {
    checkActions();
    checkMethods();
    checkSources(true);
    new NullMessages().checkMembers();
    checkAssignedParameters();
    checkSlots();
  }
}
