package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import mincc.Machine;

/**
 * A table of strings with defaults. Its entries are in a ConcurrentHashMap, for the JDK's order.
 */
public class Properties extends Hashtable<Object, Object> {
  private static final int MAX_LISTED_LENGTH = 40;

  protected volatile Properties defaults;

  private transient ConcurrentHashMap<Object, Object> map;

  /** The class of entrySet's result, by which {@code store} detects an override. */
  private static final class EntrySet extends SetWrapper<Map.Entry<Object, Object>> {
    EntrySet(Set<Map.Entry<Object, Object>> entries) { super(entries, WRITABLE); }

    public boolean add(Map.Entry<Object, Object> entry) {
      throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<? extends Map.Entry<Object, Object>> entries) {
      throw new UnsupportedOperationException();
    }
  }

  public Properties() { this(8); }

  public Properties(int capacity) {
    super(1);
    map = new ConcurrentHashMap<Object, Object>(capacity);
  }

  public Properties(Properties defaults) {
    this();
    this.defaults = defaults;
  }

  public synchronized Object setProperty(String key, String value) { return put(key, value); }

  public String getProperty(String key) {
    if (map.get(key) instanceof String value)
      return value;
    return defaults == null ? null : defaults.getProperty(key);
  }

  public String getProperty(String key, String defaultValue) {
    String value = getProperty(key);
    return value == null ? defaultValue : value;
  }

  public Enumeration<?> propertyNames() {
    Hashtable<String, Object> all = new Hashtable<String, Object>();
    collectEntries(all, false);
    return all.keys();
  }

  public Set<String> stringPropertyNames() {
    HashMap<String, Object> all = new HashMap<String, Object>();
    collectEntries(all, true);
    return Collections.unmodifiableSet(all.keySet());
  }

  private void collectEntries(Map<String, Object> result, boolean onlyStrings) {
    if (defaults != null)
      defaults.collectEntries(result, onlyStrings);
    for (Map.Entry<Object, Object> entry : entrySet())
      if (!onlyStrings || entry.getKey() instanceof String && entry.getValue() instanceof String)
        result.put((String)entry.getKey(), entry.getValue());
  }

  public synchronized void load(Reader reader) throws IOException {
    PropertiesParser.parse(Objects.requireNonNull(reader, "reader parameter is null"), this);
  }

  public synchronized void load(InputStream in) throws IOException {
    Objects.requireNonNull(in, "inStream parameter is null");
    PropertiesParser.parse(new InputStreamReader(in, StandardCharsets.ISO_8859_1), this);
  }

  public void store(Writer writer, String comments) throws IOException {
    writeEntries(new PropertiesWriter(Objects.requireNonNull(writer), false), comments);
  }

  public void store(OutputStream out, String comments) throws IOException {
    Writer writer = new OutputStreamWriter(out, StandardCharsets.ISO_8859_1);
    writeEntries(new PropertiesWriter(writer, true), comments);
  }

  @Deprecated
  public void save(OutputStream out, String comments) {
    try {
      store(out, comments);
    } catch (IOException ignored) {
      // The method is specified not to report a failure.
    }
  }

  private synchronized void writeEntries(PropertiesWriter writer, String comments)
      throws IOException {
    if (comments != null)
      writer.writeComment(comments);
    writer.writeComment(new Date().toString());
    Set<Map.Entry<Object, Object>> entries = entrySet();
    ArrayList<Map.Entry<Object, Object>> ordered = new ArrayList<>(entries);
    if (entries instanceof EntrySet)
      ordered.sort((a, b) -> ((String)a.getKey()).compareTo((String)b.getKey()));
    for (Map.Entry<Object, Object> entry : ordered)
      writer.writeEntry((String)entry.getKey(), (String)entry.getValue());
    writer.flush();
  }

  public synchronized void loadFromXML(InputStream in)
      throws IOException, InvalidPropertiesFormatException {
    try (in) {
      PropertiesXmlParser.parse(in.readAllBytes(), this);
    }
  }

  public void storeToXML(OutputStream out, String comment) throws IOException {
    storeToXML(out, comment, StandardCharsets.UTF_8);
  }

  public void storeToXML(OutputStream out, String comment, String encoding) throws IOException {
    Objects.requireNonNull(out);
    Charset charset;
    try {
      charset = Charset.forName(Objects.requireNonNull(encoding));
    } catch (IllegalArgumentException unknown) {
      throw new UnsupportedEncodingException(encoding);
    }
    storeToXML(out, comment, charset);
  }

  public void storeToXML(OutputStream out, String comment, Charset charset) throws IOException {
    PropertiesXmlWriter.write(this, Objects.requireNonNull(out, "OutputStream"), comment,
                              Objects.requireNonNull(charset, "Charset"));
  }

  public void list(PrintStream out) { listLines(out::println); }

  public void list(PrintWriter out) { listLines(out::println); }

  private void listLines(Consumer<String> printLine) {
    printLine.accept("-- listing properties --");
    HashMap<String, Object> all = new HashMap<String, Object>();
    collectEntries(all, false);
    for (Map.Entry<String, Object> entry : all.entrySet()) {
      String value = (String)entry.getValue();
      if (value.length() > MAX_LISTED_LENGTH)
        value = value.substring(0, MAX_LISTED_LENGTH - 3) + "...";
      printLine.accept(entry.getKey() + "=" + value);
    }
  }

  public int size() { return map.size(); }

  public boolean isEmpty() { return map.isEmpty(); }

  public Enumeration<Object> keys() { return map.keys(); }

  public Enumeration<Object> elements() { return map.elements(); }

  public boolean contains(Object value) { return map.containsValue(value); }

  public boolean containsValue(Object value) { return map.containsValue(value); }

  public boolean containsKey(Object key) { return map.containsKey(key); }

  public Object get(Object key) { return map.get(key); }

  public Object getOrDefault(Object key, Object defaultValue) {
    return map.getOrDefault(key, defaultValue);
  }

  public synchronized Object put(Object key, Object value) { return map.put(key, value); }

  public synchronized Object remove(Object key) { return map.remove(key); }

  public synchronized void putAll(Map<?, ?> other) { map.putAll(other); }

  public synchronized void clear() { map.clear(); }

  public Set<Object> keySet() { return new SetWrapper<Object>(map.keySet(), SetWrapper.WRITABLE); }

  public Collection<Object> values() {
    return new CollectionWrapper<Object>(map.values(), CollectionWrapper.WRITABLE);
  }

  public Set<Map.Entry<Object, Object>> entrySet() { return new EntrySet(map.entrySet()); }

  public synchronized void forEach(BiConsumer<? super Object, ? super Object> action) {
    map.forEach(action);
  }

  public synchronized void replaceAll(BiFunction<? super Object, ? super Object, ?> function) {
    map.replaceAll(function);
  }

  public synchronized Object putIfAbsent(Object key, Object value) {
    return map.putIfAbsent(key, value);
  }

  public synchronized boolean remove(Object key, Object value) { return map.remove(key, value); }

  public synchronized boolean replace(Object key, Object expected, Object value) {
    return map.replace(key, expected, value);
  }

  public synchronized Object replace(Object key, Object value) { return map.replace(key, value); }

  public synchronized Object computeIfAbsent(Object key, Function<? super Object, ?> function) {
    return map.computeIfAbsent(key, function);
  }

  public synchronized Object
  computeIfPresent(Object key, BiFunction<? super Object, ? super Object, ?> function) {
    return map.computeIfPresent(key, function);
  }

  public synchronized Object compute(Object key,
                                     BiFunction<? super Object, ? super Object, ?> function) {
    return map.compute(key, function);
  }

  public synchronized Object merge(Object key, Object value,
                                   BiFunction<? super Object, ? super Object, ?> function) {
    return map.merge(key, value, function);
  }

  public synchronized boolean equals(Object other) { return map.equals(other); }

  public synchronized int hashCode() { return map.hashCode(); }

  public synchronized String toString() { return map.toString(); }

  /** The inherited table has no entries, and {@code map} resizes itself. */
  protected void rehash() {}

  public synchronized Object clone() {
    Properties copy = (Properties)Machine.copy(this);
    copy.map = new ConcurrentHashMap<Object, Object>(map);
    return copy;
  }
}
