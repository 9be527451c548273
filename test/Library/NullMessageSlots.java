// The number of a variable in a null message is its slot in the class file, which has a copy of a
// finally block for each exit from the try block.
// RUN: %run-configurations %s
import java.util.function.IntConsumer;

public class NullMessageSlots {
  record Box(Object content) {}
  record Pair(Object left, Object right) {}
  record Nothing() {}
  static class Resource implements AutoCloseable {
    public void close() {}
  }

  static long leaveFinally(int scenario) {
    for (int i = 0; i < 1; i++) {
      try {
        long wide = scenario;
        if (scenario == 1)
          break;
        if (scenario == 2) {
          int extra = 0;
          return wide + extra;
        }
        if (scenario == 3)
          throw new IllegalStateException();
        if (scenario == 4)
          throw new Error();
      } catch (IllegalStateException caught) {
        int[] unused = {};
      } finally {
        String text = null;
        text.length();
      }
    }
    return 0;
  }

  static int leaveNestedFinally(int scenario) {
    try {
      try {
        if (scenario == 1)
          return scenario;
        if (scenario == 2)
          throw new Error();
      } finally {
        int first = 0, second = 0;
      }
      if (scenario > 2)
        throw new Error();
    } finally {
      int[][] rows = {null};
      try {
        if (scenario % 2 == 0)
          throw new Error();
      } finally {
        int index = 0;
        rows[index][0]++;
      }
    }
    return 0;
  }

  static void leaveResourceAndLock(int scenario) {
    try (Resource resource = new Resource()) {
      if (scenario == 1)
        return;
      if (scenario == 2)
        throw new Error();
    } catch (IllegalStateException caught) {
    }
    try {
      synchronized (Box.class) {
        if (scenario == 3)
          throw new Error();
        if (scenario == 4)
          return;
      }
    } finally {
      Object lock = null;
      lock.hashCode();
    }
  }

  static void matchPatterns(int scenario) {
    Object value = new Pair(new Box(new Box(null)), new Pair(null, new Nothing()));
    if (scenario < 2 && value instanceof Pair(Box(Box(var inner)), Pair(var outer, Nothing())))
      System.out.println(scenario == 0 ? inner.hashCode() : outer.hashCode());
    switch (value) {
    case Box(String text) -> {}
    case Pair(Box(Box(var inner)), Pair(var outer, _)) -> {
      String local = null;
      System.out.println(scenario == 2 ? inner.hashCode()
                         : scenario == 3 ? outer.hashCode() : local.length());
    }
    default -> {}
    }
  }

  static int yieldThroughFinally(int scenario) {
    boolean isBox = (Object)scenario instanceof Box(var content);
    return switch (scenario) {
    default:
      try {
        if (scenario == 1)
          throw new Error();
        yield scenario;
      } finally {
        String text = null;
        text.length();
      }
    };
  }

  static void printMessages(IntConsumer action) {
    for (int scenario = 0; scenario < 5; scenario++) {
      try {
        action.accept(scenario);
      } catch (Throwable thrown) {
        System.out.println(scenario + " " + thrown.getMessage());
      }
    }
  }

  public static void main(String[] args) {
    printMessages(NullMessageSlots::leaveFinally);
    printMessages(NullMessageSlots::leaveNestedFinally);
    printMessages(NullMessageSlots::leaveResourceAndLock);
    printMessages(NullMessageSlots::matchPatterns);
    printMessages(NullMessageSlots::yieldThroughFinally);
  }
}
