package java.net;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.UUID;
import mincc.Resources;

/**
 * Assigns each embedded resource a {@code file:} URL in a temporary directory. Opening such a URL
 * reads the executable. The directory is created only when a program obtains a URL's path, with
 * which it could open the file itself.
 */
final class ResourceHandler extends StandardHandler {
  private static final ResourceHandler INSTANCE = new ResourceHandler();

  private final File directory =
      new File(System.getProperty("java.io.tmpdir"), "mincc-resources-" + UUID.randomUUID())
          .getAbsoluteFile();
  private boolean hasExtracted;
  private IOException extractionFailure;

  private ResourceHandler() { super(-1); }

  static URL createUrl(int index, boolean hasTrailingSlash) {
    String path = INSTANCE.getFile(index).getPath() + (hasTrailingSlash ? "/" : "");
    return new URL(PercentEncoding.quoteNonAscii(PercentEncoding.quote(path, PercentEncoding.PATH)),
                   INSTANCE);
  }

  private File getFile(int index) {
    return new File(directory, Resources.getRootIndex(index) + "/" + Resources.getName(index));
  }

  @Override
  protected URLConnection openConnection(URL url) throws IOException {
    String path = PercentEncoding.decode(url.path, false);
    int rootEnd = path.indexOf('/', directory.getPath().length() + 1);
    if (isLocalFile(url) && rootEnd >= 0)
      for (int index : Resources.findAll(path.substring(rootEnd + 1)))
        if (getFile(index).equals(new File(path)))
          return new ResourceConnection(url, index);
    preparePath(false);
    return super.openConnection(url);
  }

  @Override
  synchronized void preparePath(boolean isRequired) {
    try {
      if (!hasExtracted) {
        hasExtracted = true;
        extract();
      }
    } catch (IOException failure) {
      extractionFailure = failure;
    }
    if (isRequired && extractionFailure != null)
      throw new UncheckedIOException(
          "the path of a resource needs a copy of the embedded resources in '" + directory +
              "'; use openStream or getResourceAsStream",
          extractionFailure);
  }

  private void extract() throws IOException {
    createDirectory(directory);
    // Only the owner may reach the files.
    directory.setExecutable(false, false);
    directory.setExecutable(true, true);
    for (int index = 0; index < Resources.getCount(); index++) {
      File file = getFile(index);
      if (Resources.isDirectory(index)) {
        createDirectory(file);
        continue;
      }
      file.deleteOnExit();
      try (OutputStream out = new FileOutputStream(file)) {
        Resources.open(index).transferTo(out);
      }
      file.setReadOnly(); // A change would be lost at exit.
    }
  }

  private static void createDirectory(File path) throws IOException {
    if (!path.mkdir())
      throw new IOException("cannot create the directory '" + path + "'");
    path.deleteOnExit();
  }

  private static final class ResourceConnection extends URLConnection {
    private final int index;
    private final InputStream stream;

    ResourceConnection(URL url, int index) {
      super(url);
      this.index = index;
      stream = Resources.open(index);
    }

    @Override
    public void connect() {
      connected = true;
    }

    @Override
    public InputStream getInputStream() {
      connect();
      return stream;
    }

    @Override
    public long getContentLengthLong() {
      return Resources.getSize(index);
    }
  }
}
