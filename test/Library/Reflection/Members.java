// Fields, methods and constructors: their descriptions, their use, and the errors of misuse.
// RUN: %run-configurations %s
import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

public class Members {
  interface Action {
    Object run() throws Throwable;
  }

  static void show(Action action) {
    try {
      System.out.println(action.run());
    } catch (InvocationTargetException wrapper) {
      System.out.println("wrapped " + wrapper.getCause());
    } catch (Throwable thrown) {
      System.out.println(thrown.toString().replaceAll("@\\p{XDigit}+", ""));
    }
  }

  static void showSorted(Object[] members) {
    TreeSet<String> lines = new TreeSet<>();
    for (Object member : members)
      lines.add(member + " " + ((Member)member).getModifiers());
    System.out.println(String.join("\n", lines));
  }

  class Inner {
    Inner(int count) {}

    Object getOuter() { return Members.this; }
  }

  class Detached {}

  enum Color {
    RED,
    GREEN {
      @Override
      int getCode() {
        return 2;
      }
    };

    int getCode() { return 1; }
  }

  record Point(int x, List<String> tags) {}

  static void describeMembers() {
    for (Class<?> type : List.of(Sample.class, Inner.class, Detached.class, Color.class,
                                 Point.class, Derived.class, int[].class, int.class)) {
      System.out.println(Arrays.toString(type.getDeclaredFields()));
      showSorted(type.getDeclaredMethods());
      showSorted(type.getDeclaredConstructors());
    }
    showSorted(Derived.class.getMethods());
    System.out.println(Arrays.toString(Derived.class.getFields()));
    show(() -> Derived.class.getMethod("get").getReturnType());
    show(() -> Derived.class.getMethod("absent", int.class, String[].class));
    show(() -> Derived.class.getConstructor());
    show(() -> Derived.class.getDeclaredField("absent"));
    show(() -> Arrays.toString(Point.class.getDeclaredConstructors()[0].getParameters()));
    show(() -> Arrays.toString(Inner.class.getDeclaredConstructors()[0].getParameters()));
    RecordComponent tags = Point.class.getRecordComponents()[1];
    show(()
             -> tags + " " + tags.getGenericSignature() +
                    tags.getAccessor().invoke(new Point(1, List.of("a"))));
  }

  static Field open(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  static Object write(Field field, Object receiver, Object value) throws IllegalAccessException {
    field.set(receiver, value);
    return field.get(receiver);
  }

  static void accessFields() throws Exception {
    Sample sample = new Sample();
    for (String name : "flag tiny small letter count large ratio precise text".split(" "))
      for (Object value : new Object[] {true, (byte)-1, 'a', 70000, 1L << 40, 0.5f, 2.5, "b", null})
        show(() -> write(open(Sample.class, name), sample, value));
    Field count = open(Sample.class, "count");
    show(() -> count.getLong(sample) + " " + count.getDouble(sample));
    show(() -> count.getShort(sample));
    show(() -> count.get("other"));
    show(() -> write(count, "other", 1));
    show(() -> {
      count.setChar(sample, 'x');
      count.setLong(sample, count.getInt(sample));
      return null;
    });
    show(() -> write(open(Sample.class, "fixed"), sample, List.of(1)));
    show(() -> write(Sample.class.getDeclaredField("fixed"), sample, null));
    show(() -> open(Sample.class, "LIMIT").get(null));
    show(() -> write(open(Sample.class, "LIMIT"), null, 1));
    show(() -> write(open(Point.class, "x"), new Point(1, null), 2));
    show(() -> Sample.class.getDeclaredField("text").get(sample));
    show(() -> Sample.class.getDeclaredField("text").canAccess(sample));
    show(() -> open(String.class, "hash"));
    show(() -> Integer.class.getField("MAX_VALUE").get(null));
    show(() -> Lazy.class.getDeclaredField("value").getName());
    show(() -> Lazy.class.getDeclaredField("value").get(null));
  }

  static void invokeMembers() throws Exception {
    Method sum = Sample.class.getDeclaredMethod("sum", long.class, float.class, int[].class);
    show(() -> sum.invoke(null, 'a', 2, new int[] {3}));
    show(() -> sum.invoke(null, 1));
    show(() -> sum.invoke(null, 1.0, 2, null));
    show(() -> sum.invoke(null, 1, 2, null) != null);
    Method get = Base.class.getMethod("get");
    show(() -> get.invoke(new Derived()));
    show(() -> get.invoke("other"));
    Method fail = Sample.class.getDeclaredMethod("fail");
    show(() -> fail.invoke(new Sample()));
    fail.setAccessible(true);
    show(() -> fail.invoke(new Sample()));
    show(() -> String.class.getMethod("length").invoke("four"));
    show(() -> ArrayList.class.getDeclaredConstructor().newInstance());
    show(() -> Color.class.getMethod("valueOf", String.class).invoke(null, "GREEN"));
    show(() -> Base.class.getDeclaredConstructor().newInstance());
    show(() -> Color.class.getDeclaredConstructors()[0].newInstance("BLUE", 2));
    Members outer = new Members();
    show(()
             -> Inner.class.getDeclaredConstructor(Members.class, int.class)
                        .newInstance(outer, 1)
                        .getOuter() == outer);
    String captured = "captured".toUpperCase();
    class Local {
      @Override
      public String toString() {
        return captured;
      }
    }
    show(() -> Local.class.getDeclaredConstructor(String.class).newInstance("replaced"));
    show(() -> Arrays.toString(Local.class.getDeclaredFields()));
    show(() -> Class.forName("Broken", false, Members.class.getClassLoader()));
    show(() -> Class.forName("Broken"));
    show(() -> Class.forName("Broken"));
  }

  /** The optimiser must not assume that only the program's own code stores or allocates. */
  static void useValuesFromReflection() throws Exception {
    Holder holder = new Holder();
    Object hidden = Class.forName("Hid".concat("den")).getDeclaredConstructor().newInstance();
    int total = 0;
    for (int i = 0; i < 2; i++) {
      total += holder.base.get().toString().length() + holder.cells.length;
      open(Holder.class, "base").set(holder, hidden);
      open(Holder.class, "cells").set(holder, Array.newInstance(Derived.class, 5));
    }
    System.out.println(total);
    show(() -> holder.cells[4] = (Base<?>)hidden);
    Class<?> unsafe = Class.forName("sun.misc.Unsafe");
    Object raw = unsafe.getMethod("allocateInstance", Class.class)
                     .invoke(open(unsafe, "theUnsafe").get(null), Holder.class);
    System.out.println(((Holder)raw).base);
  }

  public static void main(String[] args) throws Exception {
    describeMembers();
    accessFields();
    invokeMembers();
    useValuesFromReflection();
  }
}

class Sample {
  static final int LIMIT = 7;
  boolean flag;
  byte tiny;
  transient short small;
  volatile char letter;
  protected int count;
  public long large;
  float ratio;
  double precise;
  private String text;
  final List<Integer> fixed = List.of();

  static double sum(long first, float second, int... rest) {
    return first + second + (rest == null ? 0 : rest[0]);
  }

  private synchronized void fail() throws IOException {
    assert count >= 0;
    throw new IOException("failed");
  }
}

interface Named {
  String KIND = "named";

  default String getName() { return KIND; }

  static void ignore() {}
}

abstract class Base<T> implements Named {
  public int size;

  public abstract T get();
}

class Derived extends Base<String> {
  @Override
  public String get() {
    return "derived";
  }
}

class Hidden extends Base<Integer> {
  @Override
  public Integer get() {
    return 1;
  }
}

class Holder {
  final Base<?> base = new Derived();
  final Base<?>[] cells = new Base<?>[2];
}

class Lazy {
  static int value = 3;
  static { System.out.println("initialising Lazy"); }
}

class Broken {
  static int value = Integer.parseInt("x");
}
