package java.lang;

import java.util.HashMap;
import java.util.Map;
import mincc.LiveThreads;
import mincc.Requires;
import mincc.Symbol;

/** The stack traces of threads other than the calling one. */
final class ThreadTraces {
  private static final long ALL_THREADS = 0;

  private ThreadTraces() {}

  static StackTraceElement[] capture(Thread thread) {
    StackTraceElement[] trace = thread.isAlive() ? captureOne(thread.threadId()) : null;
    return trace != null ? trace : new StackTraceElement[0];
  }

  @Requires("threads")
  private static StackTraceElement[] captureOne(long id) {
    long[] records = captureRecords(id, 1);
    return records[0] == id ? describeRecord(records, 0) : null;
  }

  /** The result also has the calling thread, with an empty trace. */
  static Map<Thread, StackTraceElement[]> captureOthers() {
    Thread[] threads = LiveThreads.listPlatformThreads();
    HashMap<Long, StackTraceElement[]> tracesById = new HashMap<>();
    long[] records = captureRecords(ALL_THREADS, threads.length);
    for (int start = 0; records[start] != 0; start += 2 + (int)records[start + 1])
      tracesById.put(records[start], describeRecord(records, start));
    HashMap<Thread, StackTraceElement[]> traces = new HashMap<>();
    for (Thread thread : threads)
      traces.put(thread, tracesById.getOrDefault(thread.threadId(), new StackTraceElement[0]));
    return traces;
  }

  private static StackTraceElement[] describeRecord(long[] records, int start) {
    StackTraceElement[] trace = new StackTraceElement[(int)records[start + 1]];
    for (int i = 0; i < trace.length; i++)
      trace[i] = StackTraceElement.parse(TracePrinter.describeFrame(records[start + 2 + i]));
    return trace;
  }

  /** A zero follows the last record. */
  private static long[] captureRecords(long id, int expectedThreadCount) {
    long[] records = new long[32 * expectedThreadCount + 32];
    for (int length; (length = captureRecords(id, records, records.length)) >= records.length;)
      records = new long[2 * length];
    return records;
  }

  /**
   * Stops all threads, and stores a record for each that is selected: its identifier, the number of
   * its frames, and those frames. Returns the length that all the records need.
   */
  @Requires("threads")
  @Symbol("mincc_thread_capture_traces")
  private static native int captureRecords(long id, long[] records, int capacity);
}
