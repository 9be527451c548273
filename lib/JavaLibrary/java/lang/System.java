package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.function.Supplier;
import mincc.BackgroundWork;
import mincc.Checks;
import mincc.Collects;
import mincc.Console;
import mincc.ExitHook;
import mincc.Machine;
import mincc.RetainedObjects;
import mincc.StandardInput;
import mincc.Symbol;

/** The standard streams, the clocks and the process. */
public final class System {
  /** The platform's logging interface. */
  public interface Logger {
    enum Level {
      ALL(Integer.MIN_VALUE),
      TRACE(400),
      DEBUG(500),
      INFO(800),
      WARNING(900),
      ERROR(1000),
      OFF(Integer.MAX_VALUE);

      private final int severity;

      Level(int severity) { this.severity = severity; }

      public final String getName() { return name(); }

      public final int getSeverity() { return severity; }
    }

    String getName();

    boolean isLoggable(Level level);

    void log(Level level, ResourceBundle bundle, String message, Throwable thrown);

    void log(Level level, ResourceBundle bundle, String format, Object... parameters);

    default void log(Level level, String message) { log(level, null, message, (Object[])null); }

    default void log(Level level, String message, Throwable thrown) {
      log(level, null, message, thrown);
    }

    default void log(Level level, String format, Object... parameters) {
      log(level, null, format, parameters);
    }

    default void log(Level level, Object message) {
      Checks.requireNonNull(message);
      if (isLoggable(Checks.requireNonNull(level)))
        log(level, null, message.toString(), (Object[])null);
    }

    default void log(Level level, Supplier<String> message) {
      Checks.requireNonNull(message);
      if (isLoggable(Checks.requireNonNull(level)))
        log(level, null, message.get(), (Object[])null);
    }

    default void log(Level level, Supplier<String> message, Throwable thrown) {
      Checks.requireNonNull(message);
      if (isLoggable(Checks.requireNonNull(level)))
        log(level, null, message.get(), thrown);
    }
  }

  public static final InputStream in = new StandardInput();
  public static final PrintStream out = new PrintStream(new Console(Console.OUTPUT));
  public static final PrintStream err = new PrintStream(new Console(Console.ERROR));

  private System() {}

  public static java.io.Console console() { return java.io.Console.getInstance(); }

  public static void setIn(InputStream stream) { in = stream; }

  public static void setOut(PrintStream stream) { out = stream; }

  public static void setErr(PrintStream stream) { err = stream; }

  public static void exit(int status) { ExitHook.exit(status); }

  @Collects
  public static void gc() {
    RetainedObjects.clear();
    Machine.collect();
    BackgroundWork.run();
  }

  @Symbol("mincc_java_current_time_millis") public static native long currentTimeMillis();

  @Symbol("mincc_java_nano_time") public static native long nanoTime();

  public static int identityHashCode(Object value) {
    return value == null ? 0 : Machine.identityHash(value);
  }

  public static String lineSeparator() { return "\n"; }

  public static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int count) {
    ArrayCopy.copy(from, fromIndex, to, toIndex, count);
  }

  public static String getProperty(String key) { return SystemProperties.get(key); }

  public static String getProperty(String key, String defaultValue) {
    String value = getProperty(key);
    return value == null ? defaultValue : value;
  }

  public static String setProperty(String key, String value) {
    SystemProperties.checkKey(key);
    return (String)getProperties().setProperty(key, value);
  }

  public static String clearProperty(String key) {
    SystemProperties.checkKey(key);
    return (String)getProperties().remove(key);
  }

  public static Properties getProperties() { return SystemProperties.getTable(); }

  public static void setProperties(Properties properties) { SystemProperties.setTable(properties); }

  @Deprecated
  public static SecurityManager getSecurityManager() {
    return null;
  }

  @Deprecated
  public static void setSecurityManager(SecurityManager manager) {
    throw new UnsupportedOperationException("Setting a Security Manager is not supported");
  }

  /** No object is ever pending finalization. */
  @Deprecated
  public static void runFinalization() {}

  public static String mapLibraryName(String name) {
    return "lib" + Checks.requireNonNull(name) + ".so";
  }

  public static Logger getLogger(String name) { return new LoggingAdapter(name); }

  public static String getenv(String name) { return getenv().get(Checks.requireNonNull(name)); }

  public static Map<String, String> getenv() { return Environment.getVariables(); }
}
