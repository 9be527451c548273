package java.util.jar;

import java.util.zip.ZipException;

/** An invalid JAR file. */
public class JarException extends ZipException {
  public JarException() {}

  public JarException(String message) { super(message); }
}
