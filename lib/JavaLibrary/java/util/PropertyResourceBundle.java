package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;

/** A bundle of strings in the format of {@code Properties.load}. */
public class PropertyResourceBundle extends ResourceBundle {
  private final HashMap<String, Object> table;

  public PropertyResourceBundle(InputStream in) throws IOException {
    this(new StringReader(decode(in.readAllBytes())));
  }

  public PropertyResourceBundle(Reader reader) throws IOException {
    Properties properties = new Properties();
    properties.load(reader);
    table = new HashMap<String, Object>((Map)properties);
  }

  /** Bytes that are not valid UTF-8 are ISO-8859-1. */
  private static String decode(byte[] bytes) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    return Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)
        ? text
        : new String(bytes, StandardCharsets.ISO_8859_1);
  }

  public Object handleGetObject(String key) { return table.get(Objects.requireNonNull(key)); }

  public Enumeration<String> getKeys() { return enumerateKeys(table.keySet()); }

  protected Set<String> handleKeySet() { return table.keySet(); }
}
