package java.util;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Writes the document of {@code Properties.storeToXML}. */
final class PropertiesXmlWriter {
  static final String DTD = "http://java.sun.com/dtd/properties.dtd";

  private PropertiesXmlWriter() {}

  static void write(Properties properties, OutputStream out, String comment, Charset charset)
      throws IOException {
    CharsetEncoder encoder = charset.newEncoder();
    StringBuilder text =
        new StringBuilder("<?xml version=\"1.0\" encoding=\"" + charset.name() +
                          "\"?>\n<!DOCTYPE properties SYSTEM \"" + DTD + "\">\n<properties>\n");
    if (comment != null && !comment.isEmpty())
      text.append("<comment>" + escape(comment, encoder) + "</comment>\n");
    for (Map.Entry<Object, Object> entry : properties.entrySet()) {
      if (!(entry.getKey() instanceof String key && entry.getValue() instanceof String value))
        throw new ClassCastException("Keys and values in Properties must be Strings");
      text.append("<entry key=\"" + escape(key, encoder).replace("\"", "&quot;") + "\">" +
                  escape(value, encoder) + "</entry>\n");
    }
    out.write(text.append("</properties>\n").toString().getBytes(charset));
    out.flush();
  }

  private static String escape(String text, CharsetEncoder encoder) {
    StringBuilder result = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      if (c == '<' || c == '>' || c == '&')
        result.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
      else if (c <= Character.MAX_VALUE && encoder.canEncode((char)c))
        result.append((char)c);
      else
        result.append("&#x" + Integer.toHexString(c) + ";");
    }
    return result.toString();
  }
}
