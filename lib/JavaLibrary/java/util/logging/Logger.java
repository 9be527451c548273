package java.util.logging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.Supplier;

/** A named source of log records, which passes them to its handlers and those of its ancestors. */
public class Logger {
  public static final String GLOBAL_LOGGER_NAME = "global";

  @Deprecated
  public static final Logger global = LogManager.getLogManager().getLogger(GLOBAL_LOGGER_NAME);

  private final String name;
  private volatile Logger parent;
  private volatile Level level;
  private volatile Filter filter;
  private volatile boolean useParentHandlers = true;

  /** Replaced on each change, so that a handler can add or remove handlers. */
  private volatile Handler[] handlers = new Handler[0];

  private volatile String bundleName;

  /** The bundle of {@code setResourceBundle}. Any other is looked up for the default locale. */
  private volatile ResourceBundle fixedBundle;

  protected Logger(String name, String bundleName) {
    this.name = name;
    setBundleName(bundleName);
  }

  public static final Logger getGlobal() { return global; }

  public static Logger getLogger(String name) {
    return LogManager.getLogManager().demandLogger(name);
  }

  public static Logger getLogger(String name, String bundleName) {
    Logger logger = getLogger(name);
    logger.setBundleName(bundleName);
    return logger;
  }

  public static Logger getAnonymousLogger() { return getAnonymousLogger(null); }

  public static Logger getAnonymousLogger(String bundleName) {
    Logger logger = new Logger(null, bundleName);
    logger.parent = getLogger("");
    return logger;
  }

  // Settings.

  public String getName() { return name; }

  public Logger getParent() { return parent; }

  public void setParent(Logger parent) { this.parent = Objects.requireNonNull(parent); }

  public Level getLevel() { return level; }

  public void setLevel(Level level) { this.level = level; }

  public Filter getFilter() { return filter; }

  public void setFilter(Filter filter) { this.filter = filter; }

  public boolean getUseParentHandlers() { return useParentHandlers; }

  public void setUseParentHandlers(boolean useParentHandlers) {
    this.useParentHandlers = useParentHandlers;
  }

  public Handler[] getHandlers() { return handlers.clone(); }

  public synchronized void addHandler(Handler handler) {
    Objects.requireNonNull(handler);
    Handler[] extended = Arrays.copyOf(handlers, handlers.length + 1);
    extended[extended.length - 1] = handler;
    handlers = extended;
  }

  public synchronized void removeHandler(Handler handler) {
    ArrayList<Handler> remaining = new ArrayList<Handler>(Arrays.asList(handlers));
    remaining.remove(handler);
    handlers = remaining.toArray(new Handler[0]);
  }

  public String getResourceBundleName() { return bundleName; }

  public ResourceBundle getResourceBundle() {
    return fixedBundle != null ? fixedBundle : findBundle(bundleName);
  }

  public synchronized void setResourceBundle(ResourceBundle bundle) {
    String baseName = bundle.getBaseBundleName();
    if (baseName == null || baseName.isEmpty())
      throw new IllegalArgumentException("resource bundle must have a name");
    if (bundleName != null && !bundleName.equals(baseName))
      throw new IllegalArgumentException("can't replace resource bundle");
    bundleName = baseName;
    fixedBundle = bundle;
  }

  private synchronized void setBundleName(String baseName) {
    if (bundleName != null && !bundleName.equals(baseName))
      throw new IllegalArgumentException(bundleName + " != " + baseName);
    if (bundleName == null && baseName != null && findBundle(baseName) == null)
      throw new MissingResourceException("Can't find " + baseName + " bundle from ", baseName, "");
    bundleName = baseName;
  }

  /** Returns null if {@code baseName} is null or names no bundle. */
  static ResourceBundle findBundle(String baseName) {
    try {
      return baseName == null ? null : ResourceBundle.getBundle(baseName);
    } catch (MissingResourceException missing) {
      return null;
    }
  }

  // Logging.

  public boolean isLoggable(Level level) {
    Level effective = null;
    for (Logger owner = this; effective == null && owner != null; owner = owner.parent)
      effective = owner.level;
    int threshold = (effective == null ? Level.INFO : effective).intValue();
    return level.intValue() >= threshold && threshold != Integer.MAX_VALUE;
  }

  public void log(LogRecord record) {
    Filter selector = filter;
    if (!isLoggable(record.getLevel()) || selector != null && !selector.isLoggable(record))
      return;
    for (Logger logger = this; logger != null;
         logger = logger.getUseParentHandlers() ? logger.getParent() : null)
      for (Handler handler : logger.getHandlers())
        handler.publish(record);
  }

  public void log(Level level, String message) {
    if (isLoggable(level))
      logWithOwnBundle(createRecord(level, message, null, null));
  }

  public void log(Level level, Supplier<String> message) {
    if (isLoggable(level))
      logWithOwnBundle(createRecord(level, message.get(), null, null));
  }

  public void log(Level level, String message, Object parameter) {
    if (isLoggable(level))
      logWithOwnBundle(createRecord(level, message, new Object[] {parameter}, null));
  }

  public void log(Level level, String message, Object[] parameters) {
    if (isLoggable(level))
      logWithOwnBundle(createRecord(level, message, parameters, null));
  }

  public void log(Level level, String message, Throwable thrown) {
    if (isLoggable(level))
      logWithOwnBundle(createRecord(level, message, null, thrown));
  }

  public void log(Level level, Throwable thrown, Supplier<String> message) {
    if (isLoggable(level))
      logWithOwnBundle(createRecord(level, message.get(), null, thrown));
  }

  public void logp(Level level, String className, String methodName, String message) {
    if (isLoggable(level))
      logWithOwnBundle(setSource(createRecord(level, message, null, null), className, methodName));
  }

  public void logp(Level level, String className, String methodName, Supplier<String> message) {
    if (isLoggable(level))
      logWithOwnBundle(
          setSource(createRecord(level, message.get(), null, null), className, methodName));
  }

  public void logp(Level level, String className, String methodName, String message,
                   Object parameter) {
    if (isLoggable(level))
      logWithOwnBundle(setSource(createRecord(level, message, new Object[] {parameter}, null),
                                 className, methodName));
  }

  public void logp(Level level, String className, String methodName, String message,
                   Object[] parameters) {
    if (isLoggable(level))
      logWithOwnBundle(
          setSource(createRecord(level, message, parameters, null), className, methodName));
  }

  public void logp(Level level, String className, String methodName, String message,
                   Throwable thrown) {
    if (isLoggable(level))
      logWithOwnBundle(
          setSource(createRecord(level, message, null, thrown), className, methodName));
  }

  public void logp(Level level, String className, String methodName, Throwable thrown,
                   Supplier<String> message) {
    if (isLoggable(level))
      logWithOwnBundle(
          setSource(createRecord(level, message.get(), null, thrown), className, methodName));
  }

  @Deprecated
  public void logrb(Level level, String className, String methodName, String bundleName,
                    String message) {
    if (isLoggable(level))
      logWithBundle(setSource(createRecord(level, message, null, null), className, methodName),
                    bundleName, findBundle(bundleName));
  }

  @Deprecated
  public void logrb(Level level, String className, String methodName, String bundleName,
                    String message, Object parameter) {
    if (isLoggable(level))
      logWithBundle(setSource(createRecord(level, message, new Object[] {parameter}, null),
                              className, methodName),
                    bundleName, findBundle(bundleName));
  }

  @Deprecated
  public void logrb(Level level, String className, String methodName, String bundleName,
                    String message, Object[] parameters) {
    if (isLoggable(level))
      logWithBundle(
          setSource(createRecord(level, message, parameters, null), className, methodName),
          bundleName, findBundle(bundleName));
  }

  @Deprecated
  public void logrb(Level level, String className, String methodName, String bundleName,
                    String message, Throwable thrown) {
    if (isLoggable(level))
      logWithBundle(setSource(createRecord(level, message, null, thrown), className, methodName),
                    bundleName, findBundle(bundleName));
  }

  public void logrb(Level level, ResourceBundle bundle, String message, Object... parameters) {
    if (isLoggable(level))
      logWithBundle(createRecord(level, message, emptyToNull(parameters), null), bundle);
  }

  public void logrb(Level level, ResourceBundle bundle, String message, Throwable thrown) {
    if (isLoggable(level))
      logWithBundle(createRecord(level, message, null, thrown), bundle);
  }

  public void logrb(Level level, String className, String methodName, ResourceBundle bundle,
                    String message, Object... parameters) {
    if (isLoggable(level))
      logWithBundle(setSource(createRecord(level, message, emptyToNull(parameters), null),
                              className, methodName),
                    bundle);
  }

  public void logrb(Level level, String className, String methodName, ResourceBundle bundle,
                    String message, Throwable thrown) {
    if (isLoggable(level))
      logWithBundle(setSource(createRecord(level, message, null, thrown), className, methodName),
                    bundle);
  }

  public void severe(String message) { log(Level.SEVERE, message); }

  public void warning(String message) { log(Level.WARNING, message); }

  public void info(String message) { log(Level.INFO, message); }

  public void config(String message) { log(Level.CONFIG, message); }

  public void fine(String message) { log(Level.FINE, message); }

  public void finer(String message) { log(Level.FINER, message); }

  public void finest(String message) { log(Level.FINEST, message); }

  public void severe(Supplier<String> message) { log(Level.SEVERE, message); }

  public void warning(Supplier<String> message) { log(Level.WARNING, message); }

  public void info(Supplier<String> message) { log(Level.INFO, message); }

  public void config(Supplier<String> message) { log(Level.CONFIG, message); }

  public void fine(Supplier<String> message) { log(Level.FINE, message); }

  public void finer(Supplier<String> message) { log(Level.FINER, message); }

  public void finest(Supplier<String> message) { log(Level.FINEST, message); }

  public void entering(String className, String methodName) {
    logp(Level.FINER, className, methodName, "ENTRY");
  }

  public void entering(String className, String methodName, Object parameter) {
    logp(Level.FINER, className, methodName, "ENTRY {0}", parameter);
  }

  public void entering(String className, String methodName, Object[] parameters) {
    if (!isLoggable(Level.FINER))
      return;
    StringBuilder message = new StringBuilder("ENTRY");
    for (int i = 0; parameters != null && i < parameters.length; i++)
      message.append(" {").append(i).append('}');
    logp(Level.FINER, className, methodName, message.toString(), parameters);
  }

  public void exiting(String className, String methodName) {
    logp(Level.FINER, className, methodName, "RETURN");
  }

  public void exiting(String className, String methodName, Object result) {
    logp(Level.FINER, className, methodName, "RETURN {0}", result);
  }

  public void throwing(String className, String methodName, Throwable thrown) {
    if (isLoggable(Level.FINER))
      logWithOwnBundle(
          setSource(createRecord(Level.FINER, "THROW", null, thrown), className, methodName));
  }

  private static Object[] emptyToNull(Object[] parameters) {
    return parameters == null || parameters.length == 0 ? null : parameters;
  }

  private LogRecord createRecord(Level level, String message, Object[] parameters,
                                 Throwable thrown) {
    LogRecord record = new LogRecord(level, message);
    record.setLoggerName(name)
    ;
    record.setParameters(parameters)
    ;
    record.setThrown(thrown)
    ;
    return record;
  }

  private static LogRecord setSource(LogRecord record, String className, String methodName) {
    record.setSourceClassName(className)
    ;
    record.setSourceMethodName(methodName)
    ;
    return record;
  }

  /** Uses the bundle of the nearest logger that has one. */
  private void logWithOwnBundle(LogRecord record) {
    Logger owner = this;
    while (owner.getResourceBundleName() == null && owner.parent != null)
      owner = owner.parent;
    logWithBundle(record, owner.getResourceBundleName(), owner.getResourceBundle());
  }

  private void logWithBundle(LogRecord record, ResourceBundle bundle) {
    logWithBundle(record, bundle == null ? null : bundle.getBaseBundleName(), bundle);
  }

  private void logWithBundle(LogRecord record, String baseName, ResourceBundle bundle) {
    record.setResourceBundleName(baseName)
    ;
    record.setResourceBundle(bundle)
    ;
    log(record);
  }
}
