package java.util.jar;

import java.io.IOException;
import java.util.Locale;
import java.util.zip.ZipEntry;
import mincc.Support;

/** An entry of a JAR file, with its section of the manifest. */
public class JarEntry extends ZipEntry {
  Attributes attributes;

  public JarEntry(String name) { super(name); }

  public JarEntry(ZipEntry entry) { super(entry); }

  public JarEntry(JarEntry entry) {
    super(entry);
    attributes = entry.attributes;
  }

  public Attributes getAttributes() throws IOException { return attributes; }

  public String getRealName() { return super.getName(); }

  /** Exits if {@code entry} is a signature, which the JDK would verify. */
  static void checkUnsigned(ZipEntry entry) {
    String name = entry.getName().toUpperCase(Locale.ROOT);
    if (name.startsWith("META-INF/") &&
        (name.endsWith(".RSA") || name.endsWith(".DSA") || name.endsWith(".EC")))
      Support.unsupported("verifying the JAR signature '" + entry.getName() + "'");
  }
}
