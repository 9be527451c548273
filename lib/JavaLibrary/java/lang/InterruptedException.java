package java.lang;

/** An interrupted call of Thread.sleep. */
public class InterruptedException extends Exception {
  public InterruptedException() {}

  public InterruptedException(String message) { super(message); }
}
