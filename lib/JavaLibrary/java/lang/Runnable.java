package java.lang;

/** An action with no arguments and no result. */
@FunctionalInterface
public interface Runnable {
  void run();
}
