package java.lang;

import java.io.IOException;
import java.nio.CharBuffer;

/** A source of characters that can fill a CharBuffer. */
public interface Readable {
  /** Returns how many characters it added, or -1 at the end. */
  int read(CharBuffer destination) throws IOException;
}
