package java.lang;

import mincc.Cold;
import mincc.LineSink;
import mincc.Machine;

/** Prints the stack trace of an exception, its causes and the exceptions that they suppressed. */
final class TracePrinter {
  /** A list of the exceptions that have been printed. */
  private static final class Visited {
    final Throwable thrown;
    final Visited next;

    Visited(Throwable thrown, Visited next) {
      this.thrown = thrown;
      this.next = next;
    }
  }

  private final LineSink out;
  private Visited visited;

  private TracePrinter(LineSink out) { this.out = out; }

  @Cold
  static void print(Throwable thrown, LineSink out) {
    new TracePrinter(out).printEntry(thrown, null, "", "");
  }

  static String describeFrame(long frame) {
    char[] text = new char[Machine.describeFrame(frame, new char[0])];
    Machine.describeFrame(frame, text);
    return String.wrapArray(text);
  }

  private void printEntry(Throwable thrown, Throwable outer, String indent, String prefix) {
    for (Visited entry = visited; entry != null; entry = entry.next) {
      if (entry.thrown == thrown) {
        out.printLine(indent + prefix + "[CIRCULAR REFERENCE: " + thrown.toString() + "]");
        return;
      }
    }
    visited = new Visited(thrown, visited);
    out.printLine(indent + prefix + thrown.toString());
    printFrames(thrown, outer, indent);
    if (thrown.suppressed != null)
      for (Throwable other : thrown.suppressed)
        printEntry(other, thrown, indent + "\t", "Suppressed: ");
    Throwable cause = thrown.getCause();
    if (cause != null)
      printEntry(cause, thrown, indent, "Caused by: ");
  }

  /** Replaces the frames that {@code thrown} shares with {@code outer} by "... n more". */
  private void printFrames(Throwable thrown, Throwable outer, String indent) {
    int frameCount = thrown.getFrameCount(), uniqueCount = frameCount;
    for (int i = outer == null ? 0 : outer.getFrameCount();
         i > 0 && uniqueCount > 0 &&
         outer.describeFrame(i - 1).compareTo(thrown.describeFrame(uniqueCount - 1)) == 0;
         i--)
      uniqueCount--;
    for (int i = 0; i < uniqueCount; i++)
      out.printLine(indent + "\tat " + thrown.describeFrame(i));
    if (uniqueCount < frameCount)
      out.printLine(indent + "\t... " + (frameCount - uniqueCount) + " more");
  }
}
