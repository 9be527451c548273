package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import mincc.Cold;
import mincc.Internal;
import mincc.LineSink;
import mincc.Machine;
import mincc.OutOfLine;
import mincc.Types;

/** The superclass of every exception and error. */
public class Throwable implements Serializable {
  /** The argument of setStackTrace. It has the text too, so that printing needs no element. */
  private static final class AssignedTrace {
    StackTraceElement[] elements;
    String[] frames;
  }

  private static Throwable[] noneSuppressed;

  private String message;
  /** Equal to {@code this} until a cause, even a null one, is set. */
  private Throwable cause = this;
  private boolean isTraceWritable = true;
  private boolean isSuppressionEnabled = true;
  private long[] trace;
  /** Replaces {@code trace} unless it is null. */
  private AssignedTrace assignedTrace;
  Throwable[] suppressed;

  public Throwable() { this((String)null); }

  @OutOfLine
  public Throwable(String message) {
    fillInStackTrace();
    this.message = message;
  }

  public Throwable(String message, Throwable cause) {
    this(message);
    this.cause = cause;
  }

  public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }

  protected Throwable(String message, Throwable cause, boolean enableSuppression,
                      boolean writableStackTrace) {
    isTraceWritable = writableStackTrace;
    isSuppressionEnabled = enableSuppression;
    if (writableStackTrace)
      fillInStackTrace();
    this.message = message;
    this.cause = cause;
  }

  public String getMessage() { return message; }

  public String getLocalizedMessage() { return getMessage(); }

  public synchronized Throwable getCause() { return cause == this ? null : cause; }

  public synchronized Throwable initCause(Throwable cause) {
    if (this.cause != this)
      throw new IllegalStateException(
          "Can't overwrite cause with " + (cause == null ? "a null" : cause.toString()), this);
    if (cause == this)
      throw new IllegalArgumentException("Self-causation not permitted", this);
    this.cause = cause;
    return this;
  }

  @Override
  @Cold
  public String toString() {
    String text = getLocalizedMessage();
    return text == null ? Types.getClassName(this) : Types.getClassName(this) + ": " + text;
  }

  public Throwable fillInStackTrace() {
    if (isTraceWritable)
      trace = Machine.getTrace();
    assignedTrace = null;
    return this;
  }

  @Cold
  public synchronized StackTraceElement[] getStackTrace() {
    if (assignedTrace != null)
      return assignedTrace.elements.clone();
    StackTraceElement[] elements = new StackTraceElement[getFrameCount()];
    for (int i = 0; i < elements.length; i++)
      elements[i] = StackTraceElement.parse(describeFrame(i));
    return elements;
  }

  @Cold
  public void setStackTrace(StackTraceElement[] elements) {
    AssignedTrace assigned = new AssignedTrace();
    assigned.elements = elements.clone();
    assigned.frames = new String[elements.length];
    for (int i = 0; i < elements.length; i++) {
      if (elements[i] == null)
        throw new NullPointerException("stackTrace[" + i + "]");
      assigned.frames[i] = elements[i].toString();
    }
    if (isTraceWritable)
      assignedTrace = assigned;
  }

  final int getFrameCount() {
    return assignedTrace != null ? assignedTrace.frames.length : trace == null ? 0 : trace.length;
  }

  final String describeFrame(int index) {
    return assignedTrace != null ? assignedTrace.frames[index]
                                 : TracePrinter.describeFrame(trace[index]);
  }

  public final synchronized void addSuppressed(Throwable exception) {
    if (exception == this)
      throw new IllegalArgumentException("Self-suppression not permitted", exception);
    if (exception == null)
      throw new NullPointerException("Cannot suppress a null exception.");
    if (!isSuppressionEnabled)
      return;
    Throwable[] previous = getSuppressed();
    Throwable[] extended = new Throwable[previous.length + 1];
    Machine.copyElements(previous, 0, extended, 0, previous.length);
    extended[previous.length] = exception;
    suppressed = extended;
  }

  public final synchronized Throwable[] getSuppressed() {
    if (suppressed != null)
      return suppressed.clone();
    if (noneSuppressed == null)
      noneSuppressed = new Throwable[0];
    return noneSuppressed;
  }

  public void printStackTrace() { printStackTrace(System.err); }

  public void printStackTrace(PrintStream stream) {
    LineSink sink = stream.getLineSink();
    synchronized (stream) { TracePrinter.print(this, sink); }
  }

  public void printStackTrace(PrintWriter writer) {
    // The first monitor is the one that the JDK holds, and the second excludes println.
    synchronized (writer) {
      synchronized (writer.$getLock()) {
        TracePrinter.print(this, line -> writer.println((Object)line));
      }
    }
  }

  /** Does the work of the constructors for a deserialized instance. */
  @Internal
  public final void $initialize(String message, Throwable cause, boolean enableSuppression,
                                boolean writableStackTrace) {
    this.message = message;
    this.cause = cause;
    isTraceWritable = writableStackTrace;
    isSuppressionEnabled = enableSuppression;
  }

  /** Returns the cause, even if getCause is overridden, or {@code this} if none is set. */
  @Internal
  public final Throwable $cause() {
    return cause;
  }

  @Internal
  public final boolean $isSuppressionEnabled() {
    return isSuppressionEnabled;
  }

  @Internal
  public final boolean $isTraceWritable() {
    return isTraceWritable;
  }

  /** Returns the constructor's message, even if getMessage is overridden. */
  @Internal
  public final String $detailMessage() {
    return message;
  }

  /**
   * Copies the stack trace of {@code source}. Unless {@code marker} is null, omits the frames up to
   * and including the first whose text contains it.
   */
  @Internal
  @Cold
  public final void $copyTrace(Throwable source, String marker) {
    long[] frames = source.trace;
    trace = frames;
    assignedTrace = marker == null ? source.assignedTrace : null;
    if (marker == null || frames == null)
      return;
    int first = 0;
    while (first < frames.length && !TracePrinter.describeFrame(frames[first++]).contains(marker)) {
    }
    long[] remaining = new long[frames.length - first];
    Machine.copyElements(frames, first, remaining, 0, remaining.length);
    trace = remaining;
  }
}
