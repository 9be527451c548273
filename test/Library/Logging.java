// Loggers, their configuration, the standard handlers and formatters, and the flush at exit.
// RUN: %run-configurations %s %S/Inputs/Show.java --resource-path=%S/Inputs/Bundles

import java.io.*;
import java.nio.file.*;
import java.util.logging.*;

public class Logging {
  public static class BriefFormatter extends Formatter {
    public String format(LogRecord record) {
      return record.getLoggerName() + ": " + formatMessage(record) + "\n";
    }
  }

  static void configure(String text) throws IOException {
    LogManager.getLogManager().readConfiguration(new ByteArrayInputStream(text.getBytes()));
  }

  /** Only the descendant keeps "weak" reachable, and nothing keeps "weak.unused". */
  static void collectLoggers() {
    Logger descendant = Logger.getLogger("weak.used");
    createLoggers("weak", "weak.unused");
    System.gc();
    LogManager manager = LogManager.getLogManager();
    Show.values(manager.getLogger("weak") == descendant.getParent(),
                manager.getLogger("weak.unused"));
  }

  static void createLoggers(String... names) {
    for (String name : names)
      Logger.getLogger(name);
  }

  static void logMessages() {
    Logger leaf = Logger.getLogger("a.b.c");
    Show.values(leaf.getParent().getName(), Logger.getLogger("a.b") == leaf.getParent(),
                Logger.getGlobal().getParent().getLevel());
    leaf.fine(() -> "fine");
    leaf.finest("finest");
    leaf.log(Level.WARNING, "it''s {0} and {1}", new Object[] {"one", 2000});
    leaf.entering("Class", "method", new Object[] {1, 2});
    Logger.getLogger("translated", "Messages").log(Level.INFO, "greeting", "world");
    Logger.getAnonymousLogger().log(Level.parse("950"), "{0}");
  }

  static void rotateFiles() throws IOException {
    Path directory = Files.createTempDirectory("logging");
    FileHandler handler = new FileHandler(directory + "/%g.log", 20, 2);
    handler.setFormatter(new BriefFormatter());
    MemoryHandler buffer = new MemoryHandler(handler, 5, Level.SEVERE);
    for (int i = 0; i < 8; i++)
      buffer.publish(new LogRecord(i == 6 ? Level.SEVERE : Level.INFO, "record " + i));
    Show.values(Files.exists(directory.resolve("0.log.lck")));
    buffer.close();
    for (String name : new String[] {"0.log", "1.log"}) {
      Show.values(name, Files.readAllLines(directory.resolve(name)));
      Files.delete(directory.resolve(name));
    }
    Files.delete(directory);
  }

  public static void main(String[] arguments) throws IOException {
    System.setErr(System.out);
    LogRecord record = new LogRecord(Level.INFO, "<message>");
    record.setInstant(java.time.Instant.ofEpochSecond(1_000_000_000, 1234))
    ;
    record.setLongThreadID(7)
    ;
    record.setParameters(new Object[] {1, null})
    ;
    record.setThrown(new Exception("failure"))
    ;
    record.getThrown().setStackTrace(
        new StackTraceElement[] {new StackTraceElement("A", "b", "A.java", 3)})
    ;
    java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone("UTC"));
    Logger.getGlobal().log(record);

    configure("""
        handlers = java.util.logging.ConsoleHandler
        java.util.logging.ConsoleHandler.level = ALL
        java.util.logging.SimpleFormatter.format = %4$s %2$s %3$s: %5$s%n
        a.level = FINER
        """);
    logMessages();
    configure("""
        a.new.handlers = java.util.logging.ConsoleHandler
        java.util.logging.ConsoleHandler.formatter = Logging$BriefFormatter
        """);
    Logger.getLogger("a.new.leaf").info("custom");
    rotateFiles();
    collectLoggers();

    // The record stays in the handler's buffer until the program exits.
    Logger.getLogger("").addHandler(new StreamHandler(System.out, new XMLFormatter()));
    Logger.getGlobal().log(record);
  }
}
