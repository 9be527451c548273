package java.util.jar;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a JAR file. */
public class JarOutputStream extends ZipOutputStream {
  /** The tag of the empty block of extra data that marks a ZIP file as a JAR file. */
  private static final int JAR_TAG = 0xCAFE;

  private boolean isFirstEntry = true;

  public JarOutputStream(OutputStream out) throws IOException { super(out); }

  public JarOutputStream(OutputStream out, Manifest manifest) throws IOException {
    super(out);
    Objects.requireNonNull(manifest, "man");
    putNextEntry(new ZipEntry(JarFile.MANIFEST_NAME));
    manifest.write(this);
    closeEntry();
  }

  @Override
  public void putNextEntry(ZipEntry entry) throws IOException {
    if (isFirstEntry)
      entry.prependEmptyBlock(JAR_TAG);
    isFirstEntry = false;
    super.putNextEntry(entry);
  }
}
