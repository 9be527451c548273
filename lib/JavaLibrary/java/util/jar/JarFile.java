package java.util.jar;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import mincc.Internal;

/** A ZIP file with a manifest. It reads the base version of a multi-release JAR. */
public class JarFile extends ZipFile {
  public static final String MANIFEST_NAME = "META-INF/MANIFEST.MF";

  private boolean needsVerification;
  private boolean hasSearchedForManifest;
  private Manifest manifest;

  public JarFile(String name) throws IOException { this(new File(name)); }

  public JarFile(String name, boolean verify) throws IOException { this(new File(name), verify); }

  public JarFile(File file) throws IOException { this(file, true); }

  public JarFile(File file, boolean verify) throws IOException { this(file, verify, OPEN_READ); }

  public JarFile(File file, boolean verify, int mode) throws IOException {
    super(file, mode);
    needsVerification = verify;
  }

  public synchronized Manifest getManifest() throws IOException {
    if (!hasSearchedForManifest) {
      for (ZipEntry entry : Collections.list(super.entries())) {
        if (entry.getName().equalsIgnoreCase(MANIFEST_NAME)) {
          try (InputStream in = super.getInputStream(entry)) {
            manifest = new Manifest(in);
          }
        }
      }
      hasSearchedForManifest = true;
    }
    return manifest;
  }

  public final boolean isMultiRelease() {
    try {
      return getManifest() != null && Boolean.parseBoolean(manifest.getMainAttributes().getValue(
                                          Attributes.Name.MULTI_RELEASE));
    } catch (IOException failure) {
      return false;
    }
  }

  public JarEntry getJarEntry(String name) { return (JarEntry)getEntry(name); }

  @Override
  @SuppressWarnings("unchecked")
  public Enumeration<JarEntry> entries() {
    return (Enumeration<JarEntry>)super.entries();
  }

  @Override
  public Stream<JarEntry> stream() {
    return super.stream().map(entry -> (JarEntry)entry);
  }

  public Stream<JarEntry> versionedStream() {
    return isMultiRelease()
        ? stream().filter(entry -> !entry.getName().startsWith("META-INF/versions/"))
        : stream();
  }

  @Override
  public InputStream getInputStream(ZipEntry entry) throws IOException {
    if (needsVerification)
      Collections.list(super.entries()).forEach(JarEntry::checkUnsigned);
    needsVerification = false;
    return super.getInputStream(entry);
  }

  @Override
  @Internal
  protected ZipEntry convertEntry(ZipEntry entry) {
    return new JarEntry(entry) {
      @Override
      public Attributes getAttributes() throws IOException {
        return getManifest() == null ? null : getManifest().getAttributes(getName());
      }
    };
  }
}
