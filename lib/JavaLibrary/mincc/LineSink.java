package mincc;

/** The destination of a stack trace. */
public interface LineSink {
  /** Prints a line as the overridable {@code println(Object)} of a stream or writer does. */
  void printLine(String text);
}
