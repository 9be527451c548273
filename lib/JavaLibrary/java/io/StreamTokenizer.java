package java.io;

import mincc.Checks;
import mincc.Concat;

/** Splits characters into words, numbers and quoted strings, using a table of character classes. */
public class StreamTokenizer {
  public static final int TT_EOF = -1;
  public static final int TT_EOL = '\n';
  public static final int TT_NUMBER = -2;
  public static final int TT_WORD = -3;
  private static final int NONE = -4;

  // The character class bits. A character beyond the table is a LETTER.
  private static final int SPACE = 1;
  private static final int DIGIT = 2;
  private static final int LETTER = 4;
  private static final int QUOTE = 8;
  private static final int COMMENT = 16;

  public int ttype = NONE;
  public String sval;
  public double nval;

  private final Reader in;
  private final byte[] characterClasses = new byte[256];
  /** A character that has been read and not consumed, or NONE. */
  private int lookahead = NONE;
  private boolean afterCarriageReturn;
  private boolean pushedBack;
  private int line = 1;
  private boolean lowerCase;
  private boolean reportsLineEnds;
  private boolean lineComments;
  private boolean blockComments;

  public StreamTokenizer(Reader in) {
    this.in = Checks.requireNonNull(in);
    wordChars('a', 'z');
    wordChars('A', 'Z');
    wordChars(160, 255);
    whitespaceChars(0, ' ');
    commentChar('/');
    quoteChar('"');
    quoteChar('\'');
    parseNumbers();
  }

  @Deprecated
  public StreamTokenizer(InputStream bytes) {
    this(new ByteReader(Checks.requireNonNull(bytes)));
  }

  public void resetSyntax() { setClasses(0, characterClasses.length - 1, 0, 0); }

  public void wordChars(int low, int high) { setClasses(low, high, ~0, LETTER); }

  public void whitespaceChars(int low, int high) { setClasses(low, high, 0, SPACE); }

  public void ordinaryChars(int low, int high) { setClasses(low, high, 0, 0); }

  public void ordinaryChar(int c) { setClasses(c, c, 0, 0); }

  public void commentChar(int c) { setClasses(c, c, 0, COMMENT); }

  public void quoteChar(int c) { setClasses(c, c, 0, QUOTE); }

  public void parseNumbers() {
    setClasses('0', '9', ~0, DIGIT);
    setClasses('-', '.', ~0, DIGIT);
  }

  public void eolIsSignificant(boolean flag) { reportsLineEnds = flag; }

  public void slashSlashComments(boolean flag) { lineComments = flag; }

  public void slashStarComments(boolean flag) { blockComments = flag; }

  public void lowerCaseMode(boolean flag) { lowerCase = flag; }

  public int lineno() { return line; }

  public void pushBack() { pushedBack = ttype != NONE; }

  public int nextToken() throws IOException {
    if (pushedBack) {
      pushedBack = false;
      return ttype;
    }
    sval = null;
    do
      ttype = scan();
    while (ttype == NONE);
    return ttype;
  }

  @Override
  public String toString() {
    String token = switch (ttype) {
      case TT_EOF -> "EOF";
      case TT_EOL -> "EOL";
      case TT_WORD -> sval;
      case TT_NUMBER -> "n=" + nval;
      case NONE -> "NOTHING";
      default -> hasClass(ttype, QUOTE) ? sval : "'" + (char)ttype + "'";
    };
    return "Token[" + token + "], line " + line;
  }

  private void setClasses(int low, int high, int keepMask, int setMask) {
    for (int c = Math.max(low, 0); c <= high && c < characterClasses.length; c++)
      characterClasses[c] = (byte)(characterClasses[c] & keepMask | setMask);
  }

  private boolean hasClass(int c, int mask) {
    return c >= 0 && ((c < characterClasses.length ? characterClasses[c] : LETTER) & mask) != 0;
  }

  private int peek() throws IOException {
    return lookahead == NONE ? lookahead = in.read() : lookahead;
  }

  private int readChar() throws IOException {
    int c = peek();
    lookahead = NONE;
    return c;
  }

  private boolean consume(int c) throws IOException { return peek() == c && readChar() == c; }

  private boolean isAtLineEnd() throws IOException {
    return peek() < 0 || peek() == '\n' || peek() == '\r';
  }

  /** Returns the token type, or NONE after whitespace or a comment. */
  private int scan() throws IOException {
    if (afterCarriageReturn)
      consume('\n');
    int c = readChar();
    afterCarriageReturn = c == '\r' && hasClass(c, SPACE);
    if (hasClass(c, SPACE)) {
      boolean endsLine = c == '\r' || c == '\n';
      line += endsLine ? 1 : 0;
      return endsLine && reportsLineEnds ? TT_EOL : NONE;
    }
    if (hasClass(c, DIGIT))
      return scanNumber(c);
    if (hasClass(c, LETTER))
      return scanWord(c);
    if (hasClass(c, QUOTE))
      return scanString(c);
    if (c == '/' && blockComments && consume('*'))
      return skipBlockComment();
    boolean twoSlashes = c == '/' && lineComments && consume('/');
    if (!twoSlashes && !hasClass(c, COMMENT))
      return c;
    // The JDK discards its lookahead character after a slash, even a line terminator.
    if (c == '/' && !twoSlashes && (blockComments || lineComments))
      readChar();
    while (!isAtLineEnd())
      readChar();
    return NONE;
  }

  /** The digits accumulate in a double, as the JDK's do, so long numbers round in the same way. */
  private int scanNumber(int first) throws IOException {
    if (first != '-')
      lookahead = first;
    else if (peek() != '.' && (peek() < '0' || peek() > '9'))
      return '-';
    double value = 0;
    double divisor = 1;
    for (boolean afterPoint = false;
         peek() >= '0' && peek() <= '9' || peek() == '.' && !afterPoint;) {
      int c = readChar();
      if (c != '.') {
        value = value * 10 + (c - '0');
        divisor *= afterPoint ? 10 : 1;
      }
      afterPoint |= c == '.';
    }
    nval = (first == '-' ? -value : value) / divisor;
    return TT_NUMBER;
  }

  private int scanWord(int first) throws IOException {
    Concat word = new Concat().add((char)first);
    while (hasClass(peek(), LETTER | DIGIT))
      word.add((char)readChar());
    sval = lowerCase ? word.finish().toLowerCase() : word.finish();
    return TT_WORD;
  }

  private int scanString(int quote) throws IOException {
    Concat text = new Concat();
    while (!consume(quote) && !isAtLineEnd())
      text.add((char)(consume('\\') ? scanEscape() : readChar()));
    sval = text.finish();
    return quote;
  }

  private int scanEscape() throws IOException {
    int c = readChar();
    if (c < '0' || c > '7') {
      int index = "abfnrtv".indexOf(c);
      return index < 0 ? c : "\007\b\f\n\r\t\013".charAt(index);
    }
    int value = c - '0';
    for (int remainingDigits = c <= '3' ? 2 : 1;
         remainingDigits > 0 && peek() >= '0' && peek() <= '7'; remainingDigits--)
      value = value * 8 + readChar() - '0';
    return value;
  }

  private int skipBlockComment() throws IOException {
    for (int c = readChar(); c >= 0; c = readChar()) {
      if (c == '*' && consume('/'))
        return NONE;
      if (c == '\n' || c == '\r' && peek() != '\n')
        line++;
    }
    return TT_EOF;
  }

  /** Takes each byte as a character, without reading ahead. */
  private static final class ByteReader extends Reader {
    private final InputStream bytes;

    ByteReader(InputStream bytes) { this.bytes = bytes; }

    @Override
    public int read() throws IOException {
      return bytes.read();
    }

    @Override
    public int read(char[] destination, int offset, int count) throws IOException {
      int b = read();
      destination[offset] = (char)b;
      return b < 0 ? -1 : 1;
    }

    @Override
    public void close() throws IOException {
      bytes.close();
    }
  }
}
