import java.io.*;
import java.lang.annotation.*;
import java.util.*;

/** Minimal user subclasses, which inherit the library's default and skeletal implementations. */
class Subclasses {
  /** An element whose {@code equals} reports an argument that is internal to the library. */
  record Key(int id) {
    @Override
    public boolean equals(Object other) {
      if (other != null && other.getClass() == Object.class)
        Fixtures.log("equals received a sentinel");
      return other instanceof Key key && id == key.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  static final class UserCollection extends AbstractCollection<Object> {
    private final List<Object> elements = new ArrayList<>();

    public Iterator<Object> iterator() { return elements.iterator(); }
    public int size() { return elements.size(); }
    public boolean add(Object element) { return elements.add(element); }
  }

  static final class UserList extends AbstractList<Object> {
    private final List<Object> elements = new ArrayList<>();

    public Object get(int index) { return elements.get(index); }
    public int size() { return elements.size(); }
    public Object set(int index, Object element) { return elements.set(index, element); }

    public void add(int index, Object element) {
      elements.add(index, element);
      modCount++;
    }

    public Object remove(int index) {
      Object removed = elements.remove(index);
      modCount++;
      return removed;
    }
  }

  static final class UserSequentialList extends AbstractSequentialList<Object> {
    private final List<Object> elements = new LinkedList<>();

    public ListIterator<Object> listIterator(int index) { return elements.listIterator(index); }
    public int size() { return elements.size(); }
  }

  static final class UserSet extends AbstractSet<Object> {
    private final Set<Object> elements = new LinkedHashSet<>();

    public Iterator<Object> iterator() { return elements.iterator(); }
    public int size() { return elements.size(); }
    public boolean add(Object element) { return elements.add(element); }
  }

  /** Has a capacity of 7. */
  static final class UserQueue extends AbstractQueue<Object> {
    private final Queue<Object> elements = new LinkedList<>();

    public Iterator<Object> iterator() { return elements.iterator(); }
    public int size() { return elements.size(); }
    public boolean offer(Object element) { return size() < 7 && elements.offer(element); }
    public Object poll() { return elements.poll(); }
    public Object peek() { return elements.peek(); }
  }

  static final class UserMap extends AbstractMap<Object, Object> {
    private final Map<Object, Object> entries = new LinkedHashMap<>();

    public Set<Entry<Object, Object>> entrySet() { return entries.entrySet(); }
    public Object put(Object key, Object value) { return entries.put(key, value); }
  }

  record UserText(String text) implements CharSequence {
    public int length() { return text.length(); }
    public char charAt(int index) { return text.charAt(index); }
    public CharSequence subSequence(int start, int end) { return text.substring(start, end); }
    public String toString() { return text; }
  }

  static final class UserNumber extends Number {
    public int intValue() { return 70000; }
    public long longValue() { return 70000; }
    public float floatValue() { return 70000.5f; }
    public double doubleValue() { return 70000.5; }
  }

  /** The library has no implementation of an annotation interface. */
  static class UserAnnotation implements Annotation {
    public Class<? extends Annotation> annotationType() { return null; }
  }

  static final class UserDeprecated extends UserAnnotation implements Deprecated, SuppressWarnings {
    public boolean forRemoval() { return true; }
    public String since() { return "1"; }
    public String[] value() { return new String[0]; }
  }

  static final class UserRetention extends UserAnnotation implements Retention {
    public RetentionPolicy value() { return RetentionPolicy.SOURCE; }
  }

  static final class UserRepeatable extends UserAnnotation implements Repeatable {
    public Class<? extends Annotation> value() { return Target.class; }
  }

  static final class UserTarget extends UserAnnotation implements Target {
    public ElementType[] value() { return new ElementType[0]; }
  }

  static final class UserInput extends InputStream {
    private int next = 'a';

    public int read() { return next <= 'j' ? next++ : -1; }
  }

  static final class UserReader extends Reader {
    private final Reader source = new StringReader("ab\ncd");

    public int read(char[] buffer, int offset, int length) throws IOException {
      return source.read(buffer, offset, Math.min(length, 2));
    }

    public void close() { Fixtures.log("close"); }
  }

  /** Writes to the trace. */
  static final class UserOutput extends OutputStream {
    public void write(int value) {
      Fixtures.trace.append(Descriptions.escapeText("" + (char)(value & 255)));
    }

    public void close() { Fixtures.log("close"); }
  }

  /** Writes to the trace. */
  static final class UserWriter extends Writer {
    public void write(char[] buffer, int offset, int length) {
      Fixtures.trace.append(Descriptions.escapeText(new String(buffer, offset, length)));
    }

    public void flush() {}
    public void close() { Fixtures.log("close"); }
  }

  static final class FailingOutput extends OutputStream {
    public void write(int value) throws IOException { throw new IOException("write"); }
    public void flush() throws IOException { throw new IOException("flush"); }
    public void close() { Fixtures.log("close"); }
  }
}
