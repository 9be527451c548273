package mincc.file;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** Converts between paths and {@code file:} URIs. An escape is a byte, so no name is altered. */
public final class FileUris {
  private static final String PREFIX = "file://";
  private static final String UNESCAPED_PUNCTUATION = "-_.!~*'():@&=+$,;/";

  private FileUris() {}

  public static Path toPath(URI uri) {
    String scheme = uri.getScheme();
    if (scheme == null)
      throw new IllegalArgumentException("Missing scheme");
    if (!scheme.equalsIgnoreCase("file"))
      throw new FileSystemNotFoundException("Provider \"" + scheme + "\" not installed");
    String decodedPath = uri.toFilePath();
    if (!uri.toString().startsWith(PREFIX))
      return UnixPath.parse(decodedPath);
    return decodeEscapes(uri.getRawPath());
  }

  static URI toUri(UnixPath path) {
    StringBuilder text = new StringBuilder(PREFIX);
    byte[] bytes = path.toAbsolutePath().encode();
    for (int i = 0; bytes[i] != 0; i++) {
      char c = (char)(bytes[i] & 0xFF);
      if (c < 0x80 && (Character.isLetterOrDigit(c) || UNESCAPED_PUNCTUATION.indexOf(c) >= 0))
        text.append(c);
      else
        text.append('%').append(HexFormat.of().withUpperCase().toHexDigits(bytes[i]));
    }
    if (text.charAt(text.length() - 1) != '/' && Files.isDirectory(path))
      text.append('/');
    return URI.create(text.toString());
  }

  private static Path decodeEscapes(String rawPath) {
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < rawPath.length(); i++) {
      char c = rawPath.charAt(i);
      if (c >= 0x80)
        throw new IllegalArgumentException("Bad escape");
      if (c == '%') {
        c = (char)Integer.parseInt(rawPath, i + 1, i + 3, 16);
        i += 2;
      }
      if (c == 0)
        throw new IllegalArgumentException("Nul character not allowed");
      bytes.append(c);
    }
    return new UnixPath(UnixPath.removeRedundantSlashes(bytes.toString()));
  }
}
