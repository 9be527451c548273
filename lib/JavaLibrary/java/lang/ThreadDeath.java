package java.lang;

/** The error that Thread.stop threw in earlier versions of Java. */
@Deprecated
public class ThreadDeath extends Error {
  public ThreadDeath() {}
}
