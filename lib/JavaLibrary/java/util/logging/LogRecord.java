package java.util.logging;

import java.io.DataInput;
import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.atomic.AtomicLong;
import mincc.Internal;
import mincc.serial.SerialState;

/** A message, with its level, time, origin and parameters. */
public class LogRecord implements Serializable {
  private static final AtomicLong nextSequenceNumber = new AtomicLong();

  /** The serialized custom data starts with a major and a minor version, one byte each. */
  private static final short SERIAL_VERSION = 0x0100;

  private Level level;
  private String message;
  private Instant instant = Instant.now();
  private long sequenceNumber;
  private long threadID = Thread.currentThread().threadId();
  private String loggerName;
  private String resourceBundleName;
  private String sourceClassName;
  private String sourceMethodName;
  private Throwable thrown;
  private transient Object[] parameters;
  private transient ResourceBundle resourceBundle;
  private transient boolean infersCaller = true;

  public LogRecord(Level level, String message) {
    this.level = Objects.requireNonNull(level);
    this.message = message;
    sequenceNumber = nextSequenceNumber.getAndIncrement();
  }

  /** The inverse of $save. Streams of older JDKs lack nanoAdjustment and longThreadID. */
  private LogRecord(SerialState state) throws IOException, ClassNotFoundException {
    level = state.get("level");
    message = state.get("message");
    instant = Instant.ofEpochMilli(state.<Long>get("millis"));
    if (state.take("nanoAdjustment") instanceof Integer nanos)
      instant = instant.plusNanos(nanos);
    sequenceNumber = state.<Long>get("sequenceNumber");
    threadID = state.take("longThreadID") instanceof Long id ? id : state.getInt("threadID");
    loggerName = state.get("loggerName");
    resourceBundleName = state.get("resourceBundleName");
    resourceBundle = Logger.findBundle(resourceBundleName);
    sourceClassName = state.get("sourceClassName");
    sourceMethodName = state.get("sourceMethodName");
    infersCaller = false;
    thrown = state.get("thrown");
    DataInput in = state.getInput();
    byte major = in.readByte(), minor = in.readByte();
    if (major != SERIAL_VERSION >> 8)
      throw new IOException("LogRecord: bad version: " + major + "." + minor);
    parameters = in.readInt() == -1 ? null : state.getItems().toArray();
  }

  @Internal
  public static LogRecord $restore(SerialState state) throws IOException, ClassNotFoundException {
    return new LogRecord(state);
  }

  /** Fills and returns {@code state}. The parameters are serialized as strings. */
  @Internal
  public final SerialState $save(SerialState state) throws IOException {
    state.put("level", level).put("message", message).put("thrown", thrown);
    state.put("millis", instant.toEpochMilli())
        .put("nanoAdjustment", instant.getNano() % 1_000_000);
    state.put("sequenceNumber", sequenceNumber);
    state.put("longThreadID", threadID).put("threadID", getThreadID());
    state.put("loggerName", loggerName).put("resourceBundleName", resourceBundleName);
    state.put("sourceClassName", sourceClassName).put("sourceMethodName", sourceMethodName);
    state.getOutput().writeShort(SERIAL_VERSION);
    state.addInt(parameters == null ? -1 : parameters.length);
    if (parameters != null)
      for (Object parameter : parameters)
        state.add(Objects.toString(parameter, null));
    return state;
  }

  public Level getLevel() { return level; }

  public void setLevel(Level level) { this.level = Objects.requireNonNull(level); }

  public String getMessage() { return message; }

  public void setMessage(String message) { this.message = message; }

  public String getLoggerName() { return loggerName; }

  public void setLoggerName(String loggerName) { this.loggerName = loggerName; }

  public String getResourceBundleName() { return resourceBundleName; }

  public void setResourceBundleName(String resourceBundleName) {
    this.resourceBundleName = resourceBundleName;
  }

  public ResourceBundle getResourceBundle() { return resourceBundle; }

  public void setResourceBundle(ResourceBundle resourceBundle) {
    this.resourceBundle = resourceBundle;
  }

  public long getSequenceNumber() { return sequenceNumber; }

  public void setSequenceNumber(long sequenceNumber) { this.sequenceNumber = sequenceNumber; }

  public Object[] getParameters() { return parameters; }

  public void setParameters(Object[] parameters) { this.parameters = parameters; }

  public Throwable getThrown() { return thrown; }

  public void setThrown(Throwable thrown) { this.thrown = thrown; }

  public Instant getInstant() { return instant; }

  public void setInstant(Instant instant) {
    instant.toEpochMilli(); // Throws if getMillis would overflow.
    this.instant = instant;
  }

  public long getMillis() { return instant.toEpochMilli(); }

  public void setMillis(long millis) { instant = Instant.ofEpochMilli(millis); }

  public long getLongThreadID() { return threadID; }

  public LogRecord setLongThreadID(long threadID) {
    this.threadID = threadID;
    return this;
  }

  /** An identifier that is too large for an int maps to a negative number. */
  @Deprecated
  public int getThreadID() {
    if (threadID == (int)threadID)
      return (int)threadID;
    int hash = Long.hashCode(threadID);
    return hash < 0 ? hash : ~hash;
  }

  @Deprecated
  public void setThreadID(int threadID) {
    this.threadID = threadID;
  }

  public String getSourceClassName() {
    inferCaller();
    return sourceClassName;
  }

  public void setSourceClassName(String className) {
    sourceClassName = className;
    infersCaller = false;
  }

  public String getSourceMethodName() {
    inferCaller();
    return sourceMethodName;
  }

  public void setSourceMethodName(String methodName) {
    sourceMethodName = methodName;
    infersCaller = false;
  }

  /** The caller is the first frame outside the innermost run of Logger's frames. */
  private void inferCaller() {
    if (!infersCaller)
      return;
    infersCaller = false;
    boolean hasSeenLogger = false;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (isLogger(frame.getClassName())) {
        hasSeenLogger = true;
      } else if (hasSeenLogger && !isSkipped(frame.getClassName())) {
        sourceClassName = frame.getClassName();
        sourceMethodName = frame.getMethodName();
        return;
      }
    }
  }

  /** Returns true for the classes of logging and reflection, which are never the caller. */
  private static boolean isSkipped(String className) {
    return className.startsWith("java.util.logging.") || className.startsWith("java.lang.reflect.");
  }

  private static boolean isLogger(String className) {
    return className.equals("java.util.logging.Logger") ||
        className.equals("java.lang.LoggingAdapter") || className.equals("java.lang.System$Logger");
  }
}
