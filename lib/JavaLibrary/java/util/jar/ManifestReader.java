package java.util.jar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Parses a manifest. As in the JDK, a last line without a terminator is ignored. */
final class ManifestReader {
  private static final int MAX_LINE_LENGTH = 511;

  private final byte[] bytes;
  private int position;
  private int lineNumber;

  ManifestReader(byte[] bytes) { this.bytes = bytes; }

  /** Reads attributes up to an empty line or the end. */
  void readSection(Attributes attributes) throws IOException {
    for (String line; (line = readLogicalLine("line too long")) != null && !line.isEmpty();) {
      if (line.startsWith(" "))
        throw createException("misplaced continuation line");
      int colon = line.indexOf(':');
      if (colon < 0 || !line.startsWith(" ", colon + 1))
        throw createException("invalid header field");
      String name = line.substring(0, colon);
      try {
        attributes.putValue(name, line.substring(colon + 2));
      } catch (IllegalArgumentException failure) {
        throw createException("invalid header field name: " + name);
      }
    }
  }

  /** Reads the first line of the next section. Returns null at the end. */
  String readEntryName() throws IOException {
    String line = "";
    while (line != null && line.isEmpty())
      line = readLogicalLine("manifest line too long");
    if (line != null && !line.regionMatches(true, 0, "Name: ", 0, 6))
      throw createException("invalid manifest format");
    return line == null ? null : line.substring(6);
  }

  /**
   * Joins a line and its continuation lines, which may split a character. Returns null at the end.
   */
  private String readLogicalLine(String lengthProblem) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int begin = position;; begin = position + 1) {
      int end = begin;
      while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r')
        end++;
      lineNumber++;
      if (end - position > MAX_LINE_LENGTH)
        throw createException(lengthProblem);
      position = end;
      if (end == bytes.length)
        return null;
      line.write(bytes, begin, end - begin);
      position += bytes[end] == '\r' && hasByte(end + 1, '\n') ? 2 : 1;
      if (line.size() == 0 || !hasByte(position, ' '))
        return line.toString();
    }
  }

  private boolean hasByte(int index, char expected) {
    return index < bytes.length && bytes[index] == expected;
  }

  private IOException createException(String problem) {
    return new IOException(problem + " (line " + lineNumber + ")");
  }
}
