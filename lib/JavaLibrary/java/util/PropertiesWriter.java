package java.util;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Writer;

/** Writes the line-oriented format of {@code Properties.store}. */
final class PropertiesWriter {
  /** The control characters that have an escape sequence, parallel to ESCAPE_LETTERS. */
  static final String CONTROLS = "\t\n\r\f";
  static final String ESCAPE_LETTERS = "tnrf";

  private final Writer out;
  private final boolean escapesNonAscii;

  PropertiesWriter(Writer out, boolean escapesNonAscii) {
    this.out = out instanceof BufferedWriter ? out : new BufferedWriter(out);
    this.escapesNonAscii = escapesNonAscii;
  }

  void writeComment(String comment) throws IOException {
    out.write('#');
    for (int i = 0; i < comment.length(); i++) {
      char c = comment.charAt(i);
      if (c > 0xFF) {
        writeUnicodeEscape(c);
      } else if (c != '\n' && c != '\r') {
        out.write(c);
      } else if (!comment.startsWith("\r\n", i)) {
        out.write(comment.startsWith("#", i + 1) || comment.startsWith("!", i + 1) ? "\n" : "\n#");
      }
    }
    out.write('\n');
  }

  void writeEntry(String key, String value) throws IOException {
    writeEscaped(key, true);
    out.write('=');
    writeEscaped(value, false);
    out.write('\n');
  }

  void flush() throws IOException { out.flush(); }

  private void writeEscaped(String text, boolean isKey) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int control = CONTROLS.indexOf(c);
      if (control >= 0)
        out.write("\\" + ESCAPE_LETTERS.charAt(control));
      else if ("\\=:#!".indexOf(c) >= 0 || c == ' ' && (isKey || i == 0))
        out.write("\\" + c);
      else if (escapesNonAscii && (c < ' ' || c > '~'))
        writeUnicodeEscape(c);
      else
        out.write(c);
    }
  }

  private void writeUnicodeEscape(char c) throws IOException {
    out.write("\\u" + HexFormat.of().withUpperCase().toHexDigits(c));
  }
}
