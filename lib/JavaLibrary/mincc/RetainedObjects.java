package mincc;

/**
 * Keeps objects reachable until the next call of System.gc. It is for weakly referenced objects
 * whose loss a program can observe, since mincc collects at other times than the JDK, and often
 * sooner.
 */
public final class RetainedObjects {
  private record Node(Object object, Node next) {}

  private static Node first;

  private RetainedObjects() {}

  public static synchronized void add(Object object) { first = new Node(object, first); }

  public static synchronized void clear() { first = null; }
}
