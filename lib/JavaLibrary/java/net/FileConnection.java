package java.net;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import mincc.Resources;
import mincc.ShownAs;

/** Reads a local file, or the names in a directory. */
@ShownAs("sun.net.www.protocol.file.FileURLConnection")
final class FileConnection extends URLConnection {
  private final File file;
  private InputStream stream;

  FileConnection(URL url, File file) {
    super(url);
    this.file = file;
  }

  @Override
  public void connect() throws IOException {
    if (connected)
      return;
    if (file.isDirectory()) {
      String[] names = file.list();
      if (names == null)
        throw new FileNotFoundException(file + " exists, but is not accessible");
      Arrays.sort(names);
      stream = Resources.openListing(names);
    } else {
      stream = new BufferedInputStream(new FileInputStream(file));
    }
    connected = true;
  }

  @Override
  public InputStream getInputStream() throws IOException {
    connect();
    return stream;
  }

  @Override
  public long getContentLengthLong() {
    return file.length();
  }

  @Override
  public long getLastModified() {
    return file.lastModified();
  }
}
