// Every class of the library has a name, whether or not the JDK has a class of that name.
// RUN: %run-configurations %s

import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.Stream;

public class PrivateClassName {
  public static void main(String[] arguments) {
    Object[] values = {new LinkedList<String>().iterator(), Stream.of(1), System.in,
                       StandardCharsets.UTF_8, String.CASE_INSENSITIVE_ORDER};
    int namedCount = 0;
    for (Object value : values) {
      Class<?> type = value.getClass();
      if (!type.getSimpleName().isEmpty() && type.getName().endsWith(type.getSimpleName()) &&
          type.getName().startsWith(type.getPackageName() + "."))
        namedCount++;
    }
    System.out.println(namedCount + " named"); // CHECK: 5 named
  }
}
