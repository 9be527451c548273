package java.util.logging;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Objects;

/** Keeps the latest records, and passes them to another handler when an important one arrives. */
public class MemoryHandler extends Handler {
  private static final int DEFAULT_CAPACITY = 1000;

  private final ArrayDeque<LogRecord> records = new ArrayDeque<LogRecord>();
  private final Handler target;
  private final long capacity;
  private volatile Level pushLevel;

  public MemoryHandler() {
    super(Level.ALL, SimpleFormatter::new, null);
    LogManager manager = LogManager.getLogManager();
    pushLevel = manager.getLevel(getKey("push"), Level.SEVERE);
    long size = manager.getLong(getKey("size"), 0);
    capacity = size > 0 ? size : DEFAULT_CAPACITY;
    String targetName = manager.getProperty(getKey("target"));
    if (targetName == null)
      throw new RuntimeException("The handler " + getClass().getName() +
                                 " does not specify a target");
    try {
      target = Components.createHandler(targetName);
    } catch (ReflectiveOperationException | IOException failure) {
      throw new RuntimeException("MemoryHandler can't load handler target \"" + targetName + "\"",
                                 failure);
    }
  }

  public MemoryHandler(Handler target, int capacity, Level pushLevel) {
    super(Level.ALL, SimpleFormatter::new, null);
    this.target = Objects.requireNonNull(target);
    this.pushLevel = Objects.requireNonNull(pushLevel);
    if (capacity <= 0)
      throw new IllegalArgumentException();
    this.capacity = capacity;
  }

  public Level getPushLevel() { return pushLevel; }

  public void setPushLevel(Level pushLevel) { this.pushLevel = Objects.requireNonNull(pushLevel); }

  public synchronized void publish(LogRecord record) {
    if (!isLoggable(record))
      return;
    if (records.size() == capacity)
      records.poll();
    records.add(record);
    if (record.getLevel().intValue() >= pushLevel.intValue())
      push();
  }

  public synchronized void push() {
    while (!records.isEmpty())
      target.publish(records.poll());
  }

  public void flush() { target.flush(); }

  public void close() {
    target.close();
    setLevel(Level.OFF);
  }
}
