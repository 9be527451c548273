package java.util.logging;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import mincc.ExitHook;
import mincc.Support;
import mincc.stream.Pipeline;

/** The tree of named loggers, and the properties that configure them and their handlers. */
public class LogManager {
  /** The contents of the JDK's conf/logging.properties. */
  private static final String DEFAULT_CONFIGURATION = """
      handlers = java.util.logging.ConsoleHandler
      .level = INFO
      java.util.logging.FileHandler.pattern = %h/java%u.log
      java.util.logging.FileHandler.limit = 50000
      java.util.logging.FileHandler.count = 1
      java.util.logging.FileHandler.maxLocks = 100
      java.util.logging.FileHandler.formatter = java.util.logging.XMLFormatter
      java.util.logging.ConsoleHandler.level = INFO
      java.util.logging.ConsoleHandler.formatter = java.util.logging.SimpleFormatter
      """;

  private static LogManager instance;

  private final LoggerTable loggers = new LoggerTable();

  /** The loggers that stay reachable until {@code reset} has closed their configured handlers. */
  private final Set<Logger> configuredLoggers = ConcurrentHashMap.newKeySet();

  private final ArrayList<Runnable> listeners = new ArrayList<Runnable>();
  private volatile Properties properties = new Properties();

  /** The root's handlers are created on first use, so that a program can set their properties. */
  private volatile boolean areRootHandlersPending;

  protected LogManager() {}

  public static LogManager getLogManager() {
    // Logger's initialiser makes the call that creates the instance, and other threads wait for it.
    Logger.getGlobal();
    if (instance == null) {
      instance = new LogManager();
      instance.initialize();
    }
    return instance;
  }

  private void initialize() {
    if (System.getProperty("java.util.logging.manager") != null)
      Support.unsupported("the system property java.util.logging.manager");
    addLogger(new RootLogger());
    getLogger("").setLevel(Level.INFO);
    addLogger(new Logger(Logger.GLOBAL_LOGGER_NAME, null));
    try {
      readConfiguration();
    } catch (IOException | IllegalArgumentException failure) {
      // As on the JDK, an unreadable file leaves the loggers with no handlers.
    }
    ExitHook.add(new ExitHook() {
      protected void releaseResources() { reset(); }
    });
  }

  // Loggers.

  public Logger getLogger(String name) { return loggers.get(name); }

  public Enumeration<String> getLoggerNames() {
    List<String> names = new ArrayList<String>();
    for (Logger logger : loggers.listAll())
      names.add(logger.getName());
    return Collections.enumeration(names);
  }

  synchronized Logger demandLogger(String name) {
    Logger existing = getLogger(name);
    if (existing != null)
      return existing;
    Logger created = new Logger(name, null);
    return addLogger(created) ? created : demandLogger(name);
  }

  public synchronized boolean addLogger(Logger logger) {
    String name = logger.getName();
    if (!loggers.add(name, logger))
      return false;
    if (name.isEmpty())
      return true;
    if (logger.getLevel() == null)
      applyLevel(logger);
    if (!getBoolean(name + ".useParentHandlers", true))
      logger.setUseParentHandlers(false);
    addConfiguredAncestors(name);
    linkToParent(logger);
    for (Logger descendant : loggers.listDescendants(name))
      linkToParent(descendant);
    addHandlers(logger, name + ".handlers");
    return true;
  }

  private void addConfiguredAncestors(String name) {
    for (int end = name.indexOf('.', 1); end > 0; end = name.indexOf('.', end + 1)) {
      String ancestor = name.substring(0, end);
      if (getProperty(ancestor + ".level") != null || getProperty(ancestor + ".handlers") != null)
        demandLogger(ancestor);
    }
  }

  private void linkToParent(Logger logger) {
    String name = logger.getName();
    Logger parent = null;
    for (int end = name.length(); parent == null && end > 0;) {
      end = Math.max(name.lastIndexOf('.', end - 1), 0);
      parent = loggers.get(name.substring(0, end));
    }
    if (parent != null)
      logger.setParent(parent);
  }

  private void applyLevel(Logger logger) {
    Level level = getLevel(logger.getName() + ".level", null);
    if (level != null)
      logger.setLevel(level);
  }

  private void addHandlers(Logger logger, String key) {
    for (String className : listClassNames(key)) {
      try {
        Handler handler = Components.createHandler(className);
        Level level = getLevel(className + ".level", null);
        if (level != null)
          handler.setLevel(level);
        logger.addHandler(handler);
        if (getBoolean(key + ".ensureCloseOnReset", true))
          configuredLoggers.add(logger);
      } catch (Exception failure) {
        System.err.println("Can't load log handler \"" + className + "\"");
        System.err.println(failure);
        failure.printStackTrace();
      }
    }
  }

  private void closeHandlers(Logger logger) {
    configuredLoggers.remove(logger);
    for (Handler handler : logger.getHandlers()) {
      logger.removeHandler(handler);
      try {
        handler.close();
      } catch (Exception failure) {
        // The remaining handlers must still be closed.
      }
    }
  }

  // Configuration.

  public void reset() {
    properties = new Properties();
    areRootHandlersPending = false;
    for (Logger logger : loggers.listAll()) {
      closeHandlers(logger);
      logger.setLevel(logger.getName().isEmpty() ? Level.INFO : null);
    }
  }

  public void readConfiguration() throws IOException {
    if (System.getProperty("java.util.logging.config.class") != null)
      Support.unsupported("the system property java.util.logging.config.class");
    try (InputStream in = openConfiguration()) {
      readConfiguration(in);
    }
  }

  private static InputStream openConfiguration() throws IOException {
    String path = System.getProperty("java.util.logging.config.file");
    return path == null ? new ByteArrayInputStream(DEFAULT_CONFIGURATION.getBytes())
                        : new FileInputStream(path);
  }

  public void readConfiguration(InputStream in) throws IOException {
    reset();
    try {
      properties.load(in);
    } catch (IllegalArgumentException malformed) {
      throw new IOException(malformed.getMessage(), malformed);
    }
    if (!listClassNames("config").isEmpty())
      Support.unsupported("the logging property 'config'");
    for (String key : properties.stringPropertyNames())
      if (key.endsWith(".level") && getLevel(key, null) == null)
        System.err.println("Bad level value for property: " + key);
    for (Logger logger : loggers.listAll())
      applyLevel(logger);
    areRootHandlersPending = true;
    notifyListeners();
  }

  public void updateConfiguration(Function<String, BiFunction<String, String, String>> mapper)
      throws IOException {
    try (InputStream in = openConfiguration()) {
      updateConfiguration(in, mapper);
    }
  }

  public void updateConfiguration(InputStream in,
                                  Function<String, BiFunction<String, String, String>> mapper)
      throws IOException {
    Properties updated = new Properties();
    updated.load(in);
    TreeSet<String> keys = new TreeSet<String>(properties.stringPropertyNames());
    keys.addAll(updated.stringPropertyNames());
    for (String key : mapper == null ? Set.<String>of() : keys) {
      String value = mapper.apply(key).apply(trim(properties.getProperty(key)),
                                             trim(updated.getProperty(key)));
      updated.compute(key, (unused, old) -> trim(value));
    }
    keys.removeIf(
        key -> Objects.equals(trim(properties.getProperty(key)), trim(updated.getProperty(key))));
    properties = updated;
    for (String key : keys)
      applyChangedProperty(key);
    for (Logger logger : loggers.listAll())
      addConfiguredAncestors(logger.getName());
    notifyListeners();
  }

  private void applyChangedProperty(String key) {
    int dot = key.lastIndexOf('.');
    Logger logger = loggers.get(key.substring(0, Math.max(dot, 0)));
    if (logger == null)
      return;
    if (key.endsWith(".level")) {
      applyLevel(logger);
    } else if (key.endsWith(".useParentHandlers")) {
      logger.setUseParentHandlers(getBoolean(key, true));
    } else if (key.equals("handlers") || key.equals(".handlers")) {
      areRootHandlersPending = false;
      closeHandlers(logger);
      areRootHandlersPending = true;
    } else if (key.endsWith(".handlers")) {
      closeHandlers(logger);
      addHandlers(logger, key);
    }
  }

  public LogManager addConfigurationListener(Runnable listener) {
    synchronized (listeners) {
      removeConfigurationListener(listener);
      listeners.add(listener);
      return this;
    }
  }

  public void removeConfigurationListener(Runnable listener) {
    synchronized (listeners) {
      Objects.requireNonNull(listener);
      listeners.removeIf(existing -> existing == listener);
    }
  }

  /** Runs every listener, even if some throw. */
  private void notifyListeners() {
    Runnable all = () -> {};
    synchronized (listeners) {
      for (Runnable listener : listeners)
        all = Pipeline.composeActions(all, listener);
    }
    all.run();
  }

  @Deprecated
  public void checkAccess() {}

  // Properties. An invalid value counts as none.

  public String getProperty(String key) { return properties.getProperty(key); }

  private static String trim(String value) { return value == null ? null : value.trim(); }

  String getString(String key, String defaultValue) {
    String value = getProperty(key);
    return value == null ? defaultValue : value.trim();
  }

  long getLong(String key, long defaultValue) {
    try {
      return Long.parseLong(getString(key, ""));
    } catch (NumberFormatException invalid) {
      return defaultValue;
    }
  }

  boolean getBoolean(String key, boolean defaultValue) {
    String value = getString(key, "");
    if (value.equalsIgnoreCase("true") || value.equals("1"))
      return true;
    return defaultValue && !value.equalsIgnoreCase("false") && !value.equals("0");
  }

  Level getLevel(String key, Level defaultValue) {
    String name = getString(key, null);
    Level level = name == null ? null : Level.findLevel(name);
    return level == null ? defaultValue : level;
  }

  private List<String> listClassNames(String key) {
    ArrayList<String> names = new ArrayList<String>();
    for (StringTokenizer words = new StringTokenizer(getString(key, ""), ", \t\n\r\f");
         words.hasMoreTokens();)
      names.add(words.nextToken());
    return names;
  }

  private final class RootLogger extends Logger {
    RootLogger() { super("", null); }

    private synchronized void addPendingHandlers() {
      if (!areRootHandlersPending)
        return;
      areRootHandlersPending = false;
      addHandlers(this, "handlers");
      addHandlers(this, ".handlers");
    }

    public Handler[] getHandlers() {
      addPendingHandlers();
      return super.getHandlers();
    }

    public void addHandler(Handler handler) {
      addPendingHandlers();
      super.addHandler(handler);
    }

    public void removeHandler(Handler handler) {
      addPendingHandlers();
      super.removeHandler(handler);
    }
  }
}
