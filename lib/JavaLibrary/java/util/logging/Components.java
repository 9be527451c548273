package java.util.logging;

import java.io.IOException;
import mincc.Metadata;

/** Creates the handlers, formatters and filters that a configuration names. */
final class Components {
  private Components() {}

  static Handler createHandler(String className) throws ReflectiveOperationException, IOException {
    return switch (className) {
      case "java.util.logging.ConsoleHandler" -> new ConsoleHandler();
      case "java.util.logging.FileHandler" -> new FileHandler();
      case "java.util.logging.MemoryHandler" -> new MemoryHandler();
      case "java.util.logging.StreamHandler" -> new StreamHandler();
      default -> {
        Handler handler = (Handler)Metadata.createSubclassInstance(className, Handler.class);
        if (handler == null)
          throw new ClassNotFoundException(className);
        yield handler;
      }
    };
  }

  /** Returns null if {@code className} is null or cannot be instantiated. */
  static Formatter createFormatter(String className) {
    try {
      return switch (className) {
        case null -> null;
        case "java.util.logging.SimpleFormatter" -> new SimpleFormatter();
        case "java.util.logging.XMLFormatter" -> new XMLFormatter();
        default -> (Formatter) Metadata.createSubclassInstance(className, Formatter.class);
      };
    } catch (Exception failure) {
      return null;
    }
  }

  /** Returns null if {@code className} is null or cannot be instantiated. */
  static Filter createFilter(String className) {
    try {
      return className == null ? null
                               : (Filter)Metadata.createSubclassInstance(className, Filter.class);
    } catch (Exception failure) {
      return null;
    }
  }
}
