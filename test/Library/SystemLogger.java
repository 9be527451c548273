// System.Logger forwards to java.util.logging, which finds the caller.
// RUN: %mincc -O0 --run %s | diff - %S/SystemLogger.stdout

import java.lang.System.Logger.Level;
import java.util.ResourceBundle;
import java.util.logging.*;

public class SystemLogger {
  public static void main(String[] args) throws Exception {
    Logger target = Logger.getLogger("name");
    target.setUseParentHandlers(false);
    target.addHandler(new StreamHandler() {
      public void publish(LogRecord record) {
        System.out.println(record.getLevel() + " " + record.getSourceClassName() + "." +
                           record.getSourceMethodName() + " " +
                           getFormatter().formatMessage(record) + " " + record.getThrown());
      }
    });
    System.Logger logger = System.getLogger("name");
    for (Level level : Level.values())
      logger.log(level, "{0} of {1}", level.getSeverity(), logger.getName());
    logger.log(Level.INFO, 42);
    logger.log(Level.ERROR, () -> "supplied", new Error("cause"));
    Logger.class.getMethod("info", String.class).invoke(target, "reflective");
    target.setFilter(record -> {
      System.out.println(record.getSourceClassName());
      return false;
    });
    ((Runnable)() -> target.info("lambda")).run();
    // A default method calls the abstract one directly, so a logger can find its caller by depth.
    new System
        .Logger() {
          public String getName() { return "direct"; }

          public boolean isLoggable(Level level) { return true; }

          public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {}

          public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {
            System.out.println(format + " " + new Throwable().getStackTrace()[2].getMethodName());
          }
        }
        .log(Level.INFO, 42);
  }
}
