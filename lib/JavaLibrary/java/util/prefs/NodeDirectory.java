package java.util.prefs;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PropertiesXmlParser;
import java.util.TreeMap;
import java.util.logging.Logger;

/**
 * The directory of a preference node in the JDK's layout, and the changes not yet written to it.
 */
final class NodeDirectory {
  /** An encoded name replaces these characters of Base64, which differ only in case or are "/". */
  private static final String BASE64_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ/";
  private static final String NAME_CHARACTERS = "!\"#$%&'(),-.:;<>@[]^`_{|}~?";

  private final File path, valuesFile, lockFile;
  /** Null until the file is read. */
  private TreeMap<String, String> values;
  /** A null value stands for a removal. */
  private final HashMap<String, String> changes = new HashMap<>();

  NodeDirectory(File path, File lockFile) {
    this.path = path;
    this.valuesFile = new File(path, "prefs.xml");
    this.lockFile = lockFile;
  }

  boolean exists() { return path.isDirectory(); }

  NodeDirectory getChild(String name) {
    return new NodeDirectory(new File(path, encodeName(name)), lockFile);
  }

  List<String> listChildren() {
    ArrayList<String> names = new ArrayList<>();
    File[] entries = path.listFiles(File::isDirectory);
    for (File entry : entries == null ? new File[0] : entries)
      names.add(decodeName(entry.getName()));
    return names;
  }

  Map<String, String> getValues() {
    if (values == null)
      readValues();
    return values;
  }

  /** A null {@code value} removes {@code key}. */
  void setValue(String key, String value) {
    getValues().compute(key, (_, _) -> value);
    changes.put(key, value);
  }

  /** Merges the changes with those that other processes have written. */
  void synchronize() throws IOException {
    if (!changes.isEmpty() || (!exists() && !lockFile.getParentFile().equals(path))) {
      try (FileOutputStream lock = new FileOutputStream(lockFile, true)) {
        lock.getChannel().lock();
        readValues();
        writeValues();
      }
      changes.clear();
    }
    values = null;
  }

  void delete() throws BackingStoreException {
    File[] entries = path.listFiles();
    for (File entry : entries == null ? new File[0] : entries)
      entry.delete();
    if (entries != null && !path.delete())
      throw new BackingStoreException("Couldn't delete dir: " + path);
  }

  private void readValues() {
    values = new TreeMap<>();
    try {
      if (valuesFile.exists())
        PropertiesXmlParser.parsePreferences(Files.readAllBytes(valuesFile.toPath()), values);
    } catch (IOException failure) {
      Logger.getLogger("java.util.prefs").warning("Invalid preferences format in " + valuesFile);
      valuesFile.renameTo(new File(path, "IncorrectFormatPrefs.xml"));
      values.clear();
    }
    changes.forEach((key, value) -> values.compute(key, (_, _) -> value));
  }

  private void writeValues() throws IOException {
    StringBuilder text =
        new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n"
                          + "<!DOCTYPE map SYSTEM \"http://java.sun.com/dtd/preferences.dtd\">\n"
                          + "<map MAP_XML_VERSION=\"1.0\"" + (values.isEmpty() ? "/>\n" : ">\n"));
    values.forEach((key, value)
                       -> text.append("  <entry key=\"" + escapeAttribute(key) + "\" value=\"" +
                                      escapeAttribute(value) + "\"/>\n"));
    path.mkdirs();
    File temporary = new File(path, "prefs.tmp");
    Files.write(temporary.toPath(),
                (text + (values.isEmpty() ? "" : "</map>\n")).getBytes(StandardCharsets.UTF_8));
    Files.move(temporary.toPath(), valuesFile.toPath(), StandardCopyOption.ATOMIC_MOVE);
  }

  private static String escapeAttribute(String text) {
    StringBuilder result = new StringBuilder();
    for (int c : text.codePoints().toArray())
      result.append(switch (c) {
        case '<' -> "&lt;";
        case '>' -> "&gt;";
        case '&' -> "&amp;";
        case '"' -> "&quot;";
        default -> c<' ' || c> Character.MAX_VALUE ? "&#" + c + ";" : Character.toString(c);
      });
    return result.toString();
  }

  private static String encodeName(String name) {
    if (name.chars().allMatch(c -> c >= ' ' && c < 0x7F && c != '.' && c != '_'))
      return name;
    ByteBuffer bytes = ByteBuffer.allocate(2 * name.length());
    bytes.asCharBuffer().put(name);
    return "_" + translateCharacters(Base64.getEncoder().encodeToString(bytes.array()),
                                     BASE64_CHARACTERS, NAME_CHARACTERS);
  }

  private static String decodeName(String name) {
    if (!name.startsWith("_"))
      return name;
    String encoded = translateCharacters(name.substring(1), NAME_CHARACTERS, BASE64_CHARACTERS);
    return ByteBuffer.wrap(Base64.getDecoder().decode(encoded)).asCharBuffer().toString();
  }

  private static String translateCharacters(String text, String from, String to) {
    char[] result = text.toCharArray();
    for (int i = 0; i < result.length; i++)
      if (from.indexOf(result[i]) >= 0)
        result[i] = to.charAt(from.indexOf(result[i]));
    return new String(result);
  }
}
