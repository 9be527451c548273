package java.util.jar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** The attributes of a JAR file and of its entries. */
public class Manifest implements Cloneable {
  private static final int MAX_LINE_LENGTH = 72;

  private final Attributes mainAttributes = new Attributes();
  private final Map<String, Attributes> entries = new HashMap<>();

  public Manifest() {}

  public Manifest(InputStream in) throws IOException { read(in); }

  public Manifest(Manifest manifest) {
    mainAttributes.putAll(manifest.getMainAttributes());
    entries.putAll(manifest.getEntries());
  }

  public Attributes getMainAttributes() { return mainAttributes; }

  public Map<String, Attributes> getEntries() { return entries; }

  public Attributes getAttributes(String name) { return getEntries().get(name); }

  public void clear() {
    mainAttributes.clear();
    entries.clear();
  }

  public void read(InputStream in) throws IOException {
    ManifestReader reader = new ManifestReader(in.readAllBytes());
    reader.readSection(mainAttributes);
    for (String name; (name = reader.readEntryName()) != null;)
      reader.readSection(entries.computeIfAbsent(name, _ -> new Attributes()));
  }

  public void write(OutputStream out) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // The main attributes start with a version, and are omitted without one.
    Attributes.Name version = mainAttributes.getValue(Attributes.Name.MANIFEST_VERSION) != null
                                  ? Attributes.Name.MANIFEST_VERSION
                                  : Attributes.Name.SIGNATURE_VERSION;
    Attributes ordered = new Attributes();
    if (mainAttributes.getValue(version) != null) {
      ordered.put(version, null);
      ordered.putAll(mainAttributes);
    }
    writeSection(bytes, ordered);
    for (Map.Entry<String, Attributes> entry : entries.entrySet()) {
      writeLine(bytes, "Name: " + entry.getKey());
      writeSection(bytes, entry.getValue());
    }
    bytes.writeTo(out);
    out.flush();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Manifest that && mainAttributes.equals(that.getMainAttributes()) &&
        entries.equals(that.getEntries());
  }

  @Override
  public int hashCode() {
    return mainAttributes.hashCode() + entries.hashCode();
  }

  @Override
  public Object clone() {
    return new Manifest(this);
  }

  private static void writeSection(ByteArrayOutputStream out, Attributes attributes) {
    for (Map.Entry<Object, Object> attribute : attributes.entrySet())
      writeLine(out, attribute.getKey() + ": " + attribute.getValue());
    writeLine(out, "");
  }

  /** Splits a long line into continuation lines, which start with a space. */
  private static void writeLine(ByteArrayOutputStream out, String line) {
    byte[] bytes = line.getBytes();
    int begin = 0;
    for (int end = MAX_LINE_LENGTH; end < bytes.length; begin = end, end += MAX_LINE_LENGTH - 1) {
      out.write(bytes, begin, end - begin);
      out.writeBytes("\r\n ".getBytes());
    }
    out.write(bytes, begin, bytes.length - begin);
    out.writeBytes("\r\n".getBytes());
  }
}
