package java.lang;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mincc.Collects;
import mincc.ExitHook;
import mincc.Machine;
import mincc.ShutdownHooks;
import mincc.Symbol;

/** Heap statistics, garbage collection, the version of Java, child processes and exit. */
public final class Runtime {
  /** A version string such as {@code 25.0.1-ea+8-LTS}. */
  public static final class Version implements Comparable<Version> {
    private static final String SYNTAX =
        "([1-9][0-9]*(?:(?:\\.0)*\\.[1-9][0-9]*)*)(?:-([a-zA-Z0-9]+))?"
        + "(\\+(0|[1-9][0-9]*)?)?(?:-([-a-zA-Z0-9.]+))?";

    private final List<Integer> numbers;
    private final String prerelease;
    private final Integer build;
    private final String optional;

    private Version(List<Integer> numbers, String prerelease, Integer build, String optional) {
      this.numbers = numbers;
      this.prerelease = prerelease;
      this.build = build;
      this.optional = optional;
    }

    public static Version parse(String text) {
      Matcher parts = Pattern.compile(SYNTAX).matcher(text);
      if (!parts.matches())
        throw new IllegalArgumentException("Invalid version string: '" + text + "'");
      ArrayList<Integer> numbers = new ArrayList<>();
      for (String number : parts.group(1).split("\\."))
        numbers.add(Integer.valueOf(number));
      String prerelease = parts.group(2);
      Integer build = parts.group(4) == null ? null : Integer.valueOf(parts.group(4));
      String optional = parts.group(5);
      if (build == null && parts.group(3) != null) {
        if (optional == null)
          throw new IllegalArgumentException(
              "'+' found with neither build or optional components: '" + text + "'");
        if (prerelease != null)
          throw new IllegalArgumentException(
              "'+' found with pre-release and optional components:'" + text + "'");
      }
      if (optional != null && prerelease == null && parts.group(3) == null)
        throw new IllegalArgumentException(
            "optional component must be preceded by a pre-release component or '+': '" + text +
            "'");
      return new Version(List.copyOf(numbers), prerelease, build, optional);
    }

    public int feature() { return getNumber(0); }

    public int interim() { return getNumber(1); }

    public int update() { return getNumber(2); }

    public int patch() { return getNumber(3); }

    @Deprecated
    public int major() {
      return feature();
    }

    @Deprecated
    public int minor() {
      return interim();
    }

    @Deprecated
    public int security() {
      return update();
    }

    public List<Integer> version() { return numbers; }

    public Optional<String> pre() { return Optional.ofNullable(prerelease); }

    public Optional<Integer> build() { return Optional.ofNullable(build); }

    public Optional<String> optional() { return Optional.ofNullable(optional); }

    public int compareTo(Version other) {
      int order = compareToIgnoreOptional(other);
      return order != 0 ? order : compareNullFirst(optional, other.optional);
    }

    public int compareToIgnoreOptional(Version other) {
      for (int i = 0; i < Math.min(numbers.size(), other.numbers.size()); i++)
        if (getNumber(i) != other.getNumber(i))
          return getNumber(i) - other.getNumber(i);
      int order = numbers.size() - other.numbers.size();
      if (order == 0)
        order = comparePrereleases(prerelease, other.prerelease);
      return order != 0 ? order : compareNullFirst(build, other.build);
    }

    public boolean equals(Object other) {
      return equalsIgnoreOptional(other) && Objects.equals(optional, ((Version)other).optional);
    }

    public boolean equalsIgnoreOptional(Object other) {
      return other instanceof Version that && numbers.equals(that.numbers) &&
          Objects.equals(prerelease, that.prerelease) && Objects.equals(build, that.build);
    }

    public int hashCode() {
      int hash = 1;
      for (Object part : new Object[] {numbers, prerelease, build, optional})
        hash = 17 * hash + Objects.hashCode(part);
      return hash;
    }

    public String toString() {
      StringJoiner text = new StringJoiner(".");
      for (Integer number : numbers)
        text.add(number.toString());
      boolean needsPlus = optional != null && prerelease == null;
      return text + (prerelease == null ? "" : "-" + prerelease) +
          (build != null ? "+" + build
           : needsPlus   ? "+"
                         : "") +
          (optional == null ? "" : "-" + optional);
    }

    private int getNumber(int index) { return index < numbers.size() ? numbers.get(index) : 0; }

    private static <T extends Comparable<T>> int compareNullFirst(T a, T b) {
      return a == null || b == null ? Boolean.compare(a != null, b != null) : a.compareTo(b);
    }

    /** Numbers come first, then other identifiers, then null. */
    private static int comparePrereleases(String a, String b) {
      if (a == null || b == null)
        return Boolean.compare(a == null, b == null);
      if (a.matches("\\d+") != b.matches("\\d+"))
        return a.matches("\\d+") ? -1 : 1;
      return a.matches("\\d+") ? new BigInteger(a).compareTo(new BigInteger(b)) : a.compareTo(b);
    }
  }

  private static final Runtime current = new Runtime();

  private Runtime() {}

  public static Runtime getRuntime() { return current; }

  public static Version version() { return new Version(List.of(25), null, null, null); }

  @Deprecated
  public Process exec(String command) throws IOException {
    return exec(command, null, null);
  }

  @Deprecated
  public Process exec(String command, String[] environment) throws IOException {
    return exec(command, environment, null);
  }

  @Deprecated
  public Process exec(String command, String[] environment, File directory) throws IOException {
    if (command.isEmpty())
      throw new IllegalArgumentException("Empty command");
    StringTokenizer tokens = new StringTokenizer(command);
    String[] arguments = new String[tokens.countTokens()];
    for (int i = 0; i < arguments.length; i++)
      arguments[i] = tokens.nextToken();
    return exec(arguments, environment, directory);
  }

  public Process exec(String[] command) throws IOException { return exec(command, null, null); }

  public Process exec(String[] command, String[] environment) throws IOException {
    return exec(command, environment, null);
  }

  public Process exec(String[] command, String[] environment, File directory) throws IOException {
    return new ProcessBuilder(command).setEnvironment(environment).directory(directory).start();
  }

  public int availableProcessors() { return getProcessorCount(); }

  public long totalMemory() { return Machine.getHeapSize(); }

  public long freeMemory() { return Machine.getHeapSize() - Machine.getHeapUsed(); }

  public long maxMemory() { return Machine.getHeapLimit(); }

  @Collects
  public void gc() {
    System.gc();
  }

  public void exit(int status) { ExitHook.exit(status); }

  public void addShutdownHook(Thread hook) { ShutdownHooks.add(hook); }

  public boolean removeShutdownHook(Thread hook) { return ShutdownHooks.remove(hook); }

  public void halt(int status) {
    ExitHook.beginHalt();
    cancelExitDeletions();
    Machine.exit(status);
  }

  @Symbol("mincc_java_cancel_exit_deletions") private static native void cancelExitDeletions();

  @Deprecated
  public void runFinalization() {
    System.runFinalization();
  }

  @Symbol("mincc_java_processor_count") private static native int getProcessorCount();
}
