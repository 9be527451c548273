package java.util.jar;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A section of a manifest: a map from Name to String, in the order of insertion. */
public class Attributes implements Map<Object, Object>, Cloneable {
  protected Map<Object, Object> map;

  public Attributes() { this(16); }

  public Attributes(int size) { map = LinkedHashMap.newLinkedHashMap(size); }

  public Attributes(Attributes attributes) { map = new LinkedHashMap<>(attributes); }

  public String getValue(String name) { return getValue(new Name(name)); }

  public String getValue(Name name) { return (String)get(name); }

  public String putValue(String name, String value) { return (String)put(new Name(name), value); }

  public Object put(Object name, Object value) { return map.put((Name)name, (String)value); }

  public void putAll(Map<?, ?> attributes) {
    if (!(attributes instanceof Attributes))
      throw new ClassCastException();
    for (Map.Entry<?, ?> entry : attributes.entrySet())
      put(entry.getKey(), entry.getValue());
  }

  public Object get(Object name) { return map.get(name); }

  public Object remove(Object name) { return map.remove(name); }

  public boolean containsKey(Object name) { return map.containsKey(name); }

  public boolean containsValue(Object value) { return map.containsValue(value); }

  public void clear() { map.clear(); }

  public int size() { return map.size(); }

  public boolean isEmpty() { return map.isEmpty(); }

  public Set<Object> keySet() { return map.keySet(); }

  public Collection<Object> values() { return map.values(); }

  public Set<Map.Entry<Object, Object>> entrySet() { return map.entrySet(); }

  public int hashCode() { return map.hashCode(); }

  public boolean equals(Object other) { return this == other || map.equals(other); }

  public Object clone() { return new Attributes(this); }

  /** The name of an attribute. Its case is not significant. */
  public static class Name {
    public static final Name MANIFEST_VERSION = new Name("Manifest-Version");
    public static final Name SIGNATURE_VERSION = new Name("Signature-Version");
    public static final Name CONTENT_TYPE = new Name("Content-Type");
    public static final Name CLASS_PATH = new Name("Class-Path");
    public static final Name MAIN_CLASS = new Name("Main-Class");
    public static final Name SEALED = new Name("Sealed");
    public static final Name EXTENSION_LIST = new Name("Extension-List");
    public static final Name EXTENSION_NAME = new Name("Extension-Name");
    @Deprecated
    public static final Name EXTENSION_INSTALLATION = new Name("Extension-Installation");
    public static final Name IMPLEMENTATION_TITLE = new Name("Implementation-Title");
    public static final Name IMPLEMENTATION_VERSION = new Name("Implementation-Version");
    public static final Name IMPLEMENTATION_VENDOR = new Name("Implementation-Vendor");
    @Deprecated
    public static final Name IMPLEMENTATION_VENDOR_ID = new Name("Implementation-Vendor-Id");
    @Deprecated public static final Name IMPLEMENTATION_URL = new Name("Implementation-URL");
    public static final Name SPECIFICATION_TITLE = new Name("Specification-Title");
    public static final Name SPECIFICATION_VERSION = new Name("Specification-Version");
    public static final Name SPECIFICATION_VENDOR = new Name("Specification-Vendor");
    public static final Name MULTI_RELEASE = new Name("Multi-Release");

    private static final int MAX_LENGTH = 70;

    private final String name;
    private final int hash;

    public Name(String name) {
      boolean isValid =
          !Objects.requireNonNull(name, "name").isEmpty() && name.length() <= MAX_LENGTH;
      for (char c : name.getBackingArray())
        isValid &= c < 128 && Character.isLetterOrDigit(c) || c == '-' || c == '_';
      if (!isValid)
        throw new IllegalArgumentException(name);
      this.name = name;
      hash = name.toLowerCase(Locale.ROOT).hashCode();
    }

    public boolean equals(Object other) {
      return other instanceof Name that && name.equalsIgnoreCase(that.name);
    }

    public int hashCode() { return hash; }

    public String toString() { return name; }
  }
}
