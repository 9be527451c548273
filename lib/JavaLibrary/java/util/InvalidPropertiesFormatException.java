package java.util;

import java.io.IOException;

/** An XML document that is not one of properties. */
public class InvalidPropertiesFormatException extends IOException {
  public InvalidPropertiesFormatException(String message) { super(message); }

  public InvalidPropertiesFormatException(Throwable cause) { super(cause); }
}
