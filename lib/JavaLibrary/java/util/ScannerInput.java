package java.util;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.MatchResult;
import mincc.Chars;
import mincc.Cold;
import mincc.Machine;

/** A Scanner's input buffer. It reads only on demand, because a read may block. */
final class ScannerInput {
  final Reader source;
  char[] chars = new char[1024];
  /** The characters from position to limit have been read and not consumed. */
  int position;
  int limit;
  boolean ended;
  IOException failure;

  // The token that was found last, as distances from the position, which a refill keeps valid.
  int tokenBegin;
  int tokenEnd;

  /** The length of the text before the position that the last operation matched, or -1. */
  int matchLength = -1;

  /** The same match with its groups, if the operation had a pattern. */
  MatchResult patternMatch;

  ScannerInput(Reader source) { this.source = source; }

  /** The character at a distance from the position, or -1 past the end of the input. */
  int peek(int distance) {
    return position + distance < limit ? chars[position + distance] : peekAfterReading(distance);
  }

  @Cold
  private int peekAfterReading(int distance) {
    while (position + distance >= limit)
      if (!readMore())
        return -1;
    return chars[position + distance];
  }

  /** Returns false at the end of the input. A failure to read counts as the end. */
  boolean readMore() {
    if (ended)
      return false;
    if (limit == chars.length)
      growOrCompact();
    int count = -1;
    try {
      count = source.read(chars, limit, chars.length - limit);
    } catch (IOException thrown) {
      failure = thrown;
    }
    ended = count < 0;
    limit += ended ? 0 : count;
    return !ended;
  }

  void consume(int length) {
    position += length;
    matchLength = length;
    patternMatch = null;
  }

  String getText(int begin, int end) {
    return Chars.toString(chars, position + begin, position + end);
  }

  String readLine() {
    int end = 0;
    int c = peek(0);
    matchLength = -1;
    if (c < 0)
      throw new NoSuchElementException("No line found");
    while (c >= 0 && !isLineBreak(c))
      c = peek(++end);
    String line = getText(0, end);
    int breakLength = c < 0 ? 0 : c == '\r' && peek(end + 1) == '\n' ? 2 : 1;
    consume(end + breakLength);
    return line;
  }

  static boolean isLineBreak(int c) {
    return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  private void growOrCompact() {
    if (position == 0)
      chars = Chars.grow(chars, limit, 2L * limit);
    else
      Machine.copyRacyElements(chars, position, chars, 0, limit - position);
    matchLength = -1;
    limit -= position;
    position = 0;
  }
}
