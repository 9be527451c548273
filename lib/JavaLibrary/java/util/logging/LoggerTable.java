package java.util.logging;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import mincc.RetainedObjects;

/** Refers weakly to the named loggers. The entry of a collected logger is removed on lookup. */
final class LoggerTable {
  /** Its iteration order is that of the JDK's getLoggerNames. */
  private final ConcurrentHashMap<String, WeakReference<Logger>> references =
      new ConcurrentHashMap<>();

  /** The keys of {@code references}, in which the descendants of a name are a range. */
  private final TreeSet<String> sortedNames = new TreeSet<>();

  /** Returns null if there is no logger with this name. */
  synchronized Logger get(String name) {
    WeakReference<Logger> reference = references.get(name);
    Logger logger = reference == null ? null : reference.get();
    if (logger == null && reference != null) {
      references.remove(name);
      sortedNames.remove(name);
    }
    return logger;
  }

  /** Returns false, and adds nothing, if there is a logger with this name. */
  synchronized boolean add(String name, Logger logger) {
    if (get(name) != null)
      return false;
    references.put(name, new WeakReference<>(logger));
    sortedNames.add(name);
    RetainedObjects.add(logger);
    return true;
  }

  synchronized List<Logger> listAll() { return listLoggers(new ArrayList<>(references.keySet())); }

  synchronized List<Logger> listDescendants(String name) {
    return listLoggers(new ArrayList<>(sortedNames.subSet(name + ".", name + "/")));
  }

  private List<Logger> listLoggers(List<String> names) {
    List<Logger> loggers = new ArrayList<>();
    for (String name : names)
      if (get(name) instanceof Logger logger)
        loggers.add(logger);
    return loggers;
  }
}
