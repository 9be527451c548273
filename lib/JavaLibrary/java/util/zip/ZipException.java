package java.util.zip;

import java.io.IOException;

/** Invalid compressed data or an invalid ZIP archive. */
public class ZipException extends IOException {
  public ZipException() {}

  public ZipException(String message) { super(message); }
}
