package java.util.jar;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Reads a JAR file in order. Its manifest must be first, or follow only its directory or index. */
public class JarInputStream extends ZipInputStream {
  private final boolean verify;
  private Manifest manifest;
  /** The entry whose header was read in the search for the manifest, until it is returned. */
  private ZipEntry lookahead;
  private boolean isAfterIndex;

  public JarInputStream(InputStream in) throws IOException { this(in, true); }

  public JarInputStream(InputStream in, boolean verify) throws IOException {
    super(in);
    this.verify = verify;
    ZipEntry entry = super.getNextEntry();
    if (entry != null && entry.getName().equalsIgnoreCase("META-INF/"))
      entry = super.getNextEntry();
    lookahead = readIfManifest(entry);
  }

  public Manifest getManifest() { return manifest; }

  @Override
  public ZipEntry getNextEntry() throws IOException {
    ZipEntry entry = lookahead != null ? lookahead : super.getNextEntry();
    if (isAfterIndex)
      entry = readIfManifest(entry);
    isAfterIndex = lookahead != null && lookahead.getName().equalsIgnoreCase("META-INF/INDEX.LIST");
    lookahead = null;
    if (verify && manifest != null && entry != null)
      JarEntry.checkUnsigned(entry);
    return entry;
  }

  public JarEntry getNextJarEntry() throws IOException { return (JarEntry)getNextEntry(); }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    return lookahead != null ? -1 : super.read(destination, offset, count);
  }

  @Override
  protected ZipEntry createZipEntry(String name) {
    JarEntry entry = new JarEntry(name);
    if (manifest != null)
      entry.attributes = manifest.getAttributes(name);
    return entry;
  }

  /** Returns {@code entry}, or the next one if it is the manifest. */
  private ZipEntry readIfManifest(ZipEntry entry) throws IOException {
    if (entry == null || !entry.getName().equalsIgnoreCase(JarFile.MANIFEST_NAME))
      return entry;
    manifest = new Manifest(this);
    return super.getNextEntry();
  }
}
