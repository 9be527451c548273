package java.lang;

import java.io.IOException;

/** A destination to which characters can be appended. */
public interface Appendable {
  Appendable append(CharSequence text) throws IOException;

  Appendable append(CharSequence text, int start, int end) throws IOException;

  Appendable append(char c) throws IOException;
}
