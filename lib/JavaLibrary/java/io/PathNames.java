package java.io;

import mincc.Chars;
import mincc.Posix;

/** The operations on the text of a File's path. */
final class PathNames {
  private PathNames() {}

  /** Removes repeated slashes, and a slash at the end. */
  static String normalize(String path) {
    char[] chars = new char[path.length()];
    int length = 0;
    for (char c : path.getBackingArray())
      if (c != '/' || length == 0 || chars[length - 1] != '/')
        chars[length++] = c;
    if (length > 1 && chars[length - 1] == '/')
      length--;
    return length == chars.length ? path : Chars.toString(chars, 0, length);
  }

  /** An empty {@code parent} is the root directory. */
  static String resolve(String parent, String child) { return normalize(parent + '/' + child); }

  /**
   * Resolves the symbolic links in the longest prefix of {@code absolutePath} that exists, and
   * removes each "." and ".." from the rest.
   */
  static String canonicalize(String absolutePath) throws IOException {
    byte[] resolved = new byte[Posix.PATH_MAX];
    int end = absolutePath.length();
    int result = 0;
    for (; end > 0; end = absolutePath.lastIndexOf('/', end - 1)) {
      result = Posix.realpath(Posix.encodePath(absolutePath.substring(0, end)), resolved);
      if (result >= 0)
        break;
      // Any error for the whole path is ignored.
      if (end < absolutePath.length() && result != -Posix.ENOENT && result != -Posix.ENOTDIR &&
          result != -Posix.EACCES)
        Posix.checkResult(result);
    }
    String path = end > 0 ? Posix.decodePath(resolved, result) : "/";
    for (int begin = end + 1; begin < absolutePath.length(); begin = end + 1) {
      end = absolutePath.indexOf('/', begin);
      end = end < 0 ? absolutePath.length() : end;
      String name = absolutePath.substring(begin, end);
      if (name.equals(".."))
        path = path.substring(0, Math.max(path.lastIndexOf('/'), 1));
      else if (!name.equals("."))
        path = resolve(path, name);
    }
    return path;
  }
}
