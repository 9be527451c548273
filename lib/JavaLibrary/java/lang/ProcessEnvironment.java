package java.lang;

import java.util.AbstractMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The environment variables of a process to be started. It rejects invalid names and values. */
final class ProcessEnvironment extends AbstractMap<String, String> {
  private final HashMap<String, String> variables;

  ProcessEnvironment(Map<String, String> initial) { variables = new HashMap<>(initial); }

  /** Each of {@code entries} is {@code NAME=value}, up to a NUL. Any other is ignored. */
  static ProcessEnvironment parseEntries(String[] entries) {
    ProcessEnvironment environment = new ProcessEnvironment(Map.of());
    for (String entry : entries) {
      String[] parts = entry.split("\0", 2)[0].split("=", 2);
      if (parts.length == 2)
        environment.put(parts[0], parts[1]);
    }
    return environment;
  }

  @Override
  public String put(String name, String value) {
    if (name.indexOf('=') >= 0 || name.indexOf(0) >= 0)
      throw new IllegalArgumentException("Invalid environment variable name: \"" + name + "\"");
    if (value.indexOf(0) >= 0)
      throw new IllegalArgumentException("Invalid environment variable value: \"" + value + "\"");
    return variables.put(name, value);
  }

  @Override
  public String get(Object name) {
    return variables.get(checkQuery(name));
  }

  @Override
  public String remove(Object name) {
    return variables.remove(checkQuery(name));
  }

  @Override
  public boolean containsKey(Object name) {
    return variables.containsKey(checkQuery(name));
  }

  @Override
  public boolean containsValue(Object value) {
    return variables.containsValue(checkQuery(value));
  }

  @Override
  public Set<Entry<String, String>> entrySet() {
    return variables.entrySet();
  }

  private static String checkQuery(Object text) { return (String)Objects.requireNonNull(text); }
}
