package java.lang;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import mincc.Cold;
import mincc.Symbol;

/** The environment variables. */
final class Environment {
  private static volatile Map<String, String> variables;

  private Environment() {}

  @Cold
  static Map<String, String> getVariables() {
    if (variables != null)
      return variables;
    HashMap<String, String> result = new HashMap<>();
    for (int i = 0, length; (length = readEntry(i, new byte[0], 0)) >= 0; i++) {
      byte[] bytes = new byte[length];
      readEntry(i, bytes, length);
      String text = new String(bytes);
      int equalsIndex = text.indexOf('=');
      if (equalsIndex >= 0)
        result.putIfAbsent(text.substring(0, equalsIndex), text.substring(equalsIndex + 1));
    }
    return variables = Collections.unmodifiableMap(result);
  }

  @Symbol("mincc_java_environment_entry")
  private static native int readEntry(int index, byte[] destination, int capacity);
}
