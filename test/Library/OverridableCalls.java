// Which overridable methods the library calls on a loader, a sorted map and a reader.
// RUN: %mincc -O0 --run %s | diff %S/OverridableCalls.stdout -

import java.io.CharArrayReader;
import java.nio.CharBuffer;
import java.util.*;

public class OverridableCalls {
  static class FilteringLoader extends ClassLoader {
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.endsWith("Loader"))
        throw new ClassNotFoundException("filtered " + name);
      return super.loadClass(name, resolve);
    }
  }

  public static void main(String[] args) throws Exception {
    for (String name : List.of("OverridableCalls", "OverridableCalls$FilteringLoader", "Absent")) {
      try {
        System.out.println(Class.forName(name, false, new FilteringLoader()));
      } catch (ClassNotFoundException exception) {
        System.out.println(exception);
      }
    }

    Map<Integer, Integer> map = new TreeMap<>(Map.of(1, 2)) {
      public Set<Map.Entry<Integer, Integer>> entrySet() { throw new IllegalStateException(); }
    };
    System.out.println(map.containsValue(2) + " " + map.containsValue(1));

    CharArrayReader reader = new CharArrayReader("abc".toCharArray()) {
      public int read(char[] chars, int offset, int length) { throw new IllegalStateException(); }
    };
    CharBuffer buffer = CharBuffer.allocate(3);
    System.out.println(reader.read(buffer) + " " + reader.read(buffer) + " " + buffer.flip());
  }
}
