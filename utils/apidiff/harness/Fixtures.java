import java.io.*;
import java.time.*;
import java.util.*;

/** The helper methods that the expressions in values/ call. */
@SuppressWarnings({"rawtypes", "unchecked"})
class Fixtures extends Subclasses {
  static final String SAMPLE_TEXT = "abc ABC aab,12 x_9\n\u00e9\u00c9 \ud83d\ude00\r\n3.5 abc";
  static final LocalDateTime SAMPLE_DATE_TIME = LocalDateTime.of(2024, 9, 5, 13, 4, 9, 12_345_000);

  /** The callbacks that the library made during the current call. */
  static final StringBuilder trace = new StringBuilder();
  /** Objects whose state is printed after the current call, although they are not operands. */
  static final List<Object> observedObjects = new ArrayList<>();

  interface Action<T> {
    void apply(T target) throws Exception;
  }

  static void resetState() {
    trace.setLength(0);
    observedObjects.clear();
  }

  static <T> T observe(T backing) {
    observedObjects.add(backing);
    return backing;
  }

  /** Records a callback's arguments in the trace, and returns the first. */
  static <T> T log(T first, Object... rest) {
    if (trace.length() < 1000) {
      trace.append('(').append(Descriptions.escapeText(String.valueOf(first)));
      for (Object argument : rest)
        trace.append(' ').append(Descriptions.escapeText(String.valueOf(argument)));
      trace.append(')');
    }
    return first;
  }

  static <T> T fail() { throw new SecurityException("from a callback"); }

  static <T> T apply(T target, Action<T> action) throws Exception {
    action.apply(target);
    return target;
  }

  static <T extends Collection> T fill(T collection) {
    for (int element : new int[] {3, 1, 5, 2, 3, 8})
      collection.add(element);
    return collection;
  }

  static <T extends Map> T fillMap(T map) {
    for (int key : new int[] {3, 1, 5, 2, 8})
      map.put(key, key % 3 + 1);
    return map;
  }

  /** Calls {@code next} up to {@code count} times. */
  static <T extends Iterator> T advance(T iterator, int count) {
    for (int i = 0; i < count && iterator.hasNext(); i++)
      iterator.next();
    return iterator;
  }

  /** Structurally modifies the last observed object, which invalidates a view of it. */
  static <T> T invalidate(T view) {
    insertElement(observedObjects.getLast());
    return view;
  }

  /** Structurally modifies {@code container} if this is the first callback. Returns 1. */
  static Integer modifyOnce(Object container) {
    if (trace.isEmpty())
      insertElement(container);
    return log(1);
  }

  private static void insertElement(Object container) {
    if (container instanceof Map map)
      map.put(4, 4);
    else
      ((Collection)container).add(4);
  }

  static int toInt(Object value) { return value instanceof Number number ? number.intValue() : 7; }

  static InputStream openBytes(String text) throws IOException {
    return new ByteArrayInputStream(text.getBytes("UTF-8"));
  }
}
