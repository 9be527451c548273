package mincc.serial;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A library object in the JDK's serialized form: the serializable fields of its class and its
 * superclasses, and its custom data. The library's own fields differ from the JDK's, so they are
 * never serialized. As a field of another state, a state stands for an object of its class.
 */
public final class SerialState implements Serializable {
  /** Primitive custom data, as an element of {@link #items}. */
  public static final class Block {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);

    public void writeTo(OutputStream destination) throws IOException { bytes.writeTo(destination); }
  }

  /** The class in the stream. When writing, it is null if that is the object's own class. */
  public String className;
  /** The objects of the custom data. When writing, it also has the Blocks between them. */
  public final List<Object> items = new ArrayList<>();
  /** When reading, all the primitive custom data. */
  public final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Map<String, Object> fields = new HashMap<>();
  private DataInputStream in;

  public SerialState(String className) { this.className = className; }

  public SerialState put(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  public SerialState add(Object item) {
    items.add(item);
    return this;
  }

  public SerialState addAll(Iterable<?> elements) {
    for (Object element : elements)
      items.add(element);
    return this;
  }

  /** Adds alternating keys and values. */
  public SerialState addEntries(Map<?, ?> map) {
    for (Map.Entry<?, ?> entry : map.entrySet())
      add(entry.getKey()).add(entry.getValue());
    return this;
  }

  public SerialState addInt(int value) throws IOException {
    getOutput().writeInt(value);
    return this;
  }

  /** Returns the stream that appends primitive custom data. */
  public DataOutputStream getOutput() {
    if (items.isEmpty() || !(items.getLast() instanceof Block))
      items.add(new Block());
    return ((Block)items.getLast()).out;
  }

  /**
   * A form qualifies the name of a hidden field with its class {@code owner}. A field that no form
   * has set belongs to a library subclass that has no form of its own.
   */
  public Object getFieldToWrite(String name, String owner) throws NotSerializableException {
    if (!fields.containsKey(name))
      throw LibraryForms.createUnsupportedException(owner);
    return fields.getOrDefault(owner + "." + name, fields.get(name));
  }

  public boolean hasFields() { return !fields.isEmpty(); }

  /** Removes and returns a field, or returns null if the stream lacks it. */
  @SuppressWarnings("unchecked")
  public <T> T take(String name) throws ClassNotFoundException {
    return (T)Unresolved.require(fields.remove(name));
  }

  @SuppressWarnings("unchecked")
  public <T> T get(String name) throws IOException, ClassNotFoundException {
    if (!fields.containsKey(name))
      throw new StreamCorruptedException(className + " lacks the field " + name);
    return (T)Unresolved.require(fields.get(name));
  }

  /**
   * Returns {@code defaultValue} if the stream lacks the field, which an older JDK did not have.
   */
  public <T> T getOrDefault(String name, T defaultValue)
      throws IOException, ClassNotFoundException {
    return fields.containsKey(name) ? get(name) : defaultValue;
  }

  public boolean getBoolean(String name) throws IOException, ClassNotFoundException {
    return this.<Boolean>get(name);
  }

  public char getChar(String name) throws IOException, ClassNotFoundException {
    return this.<Character>get(name);
  }

  public int getInt(String name) throws IOException, ClassNotFoundException {
    return this.<Integer>get(name);
  }

  /** Returns the objects of the custom data. */
  public List<Object> getItems() throws ClassNotFoundException {
    for (Object item : items)
      Unresolved.require(item);
    return items;
  }

  /** Puts the custom data's alternating keys and values in {@code map}, and returns it. */
  public <M extends Map<Object, Object>> M fillMap(M map) throws ClassNotFoundException {
    List<Object> pairs = getItems();
    for (int i = 0; i + 1 < pairs.size(); i += 2)
      map.put(pairs.get(i), pairs.get(i + 1));
    return map;
  }

  /** Returns the stream that reads the primitive custom data. */
  public DataInputStream getInput() {
    if (in == null)
      in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    return in;
  }
}
