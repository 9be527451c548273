package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mincc.Chars;
import mincc.Checks;
import mincc.Cold;
import mincc.FormatLocale;
import mincc.NumberText;
import mincc.OutOfLine;
import mincc.Regex;
import mincc.Symbol;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sink;
import mincc.stream.Source;

/**
 * Reads tokens, numbers and lines. Only the methods that take a pattern use regular expressions.
 */
public final class Scanner implements Iterator<String>, Closeable {
  /** A radix value that requests a floating-point number. */
  private static final int FLOATING_POINT = 0;

  private final ScannerInput input;
  private Delimiter delimiter = new Delimiter();
  private int radix = 10;

  /** Null for the initial default locale. */
  private FormatLocale locale = FormatLocale.current;

  private boolean closed;
  private int operationCount;
  private char[] numeral = new char[NumberText.MAX_LENGTH];

  @OutOfLine
  private Scanner(ScannerInput input) {
    this.input = input;
  }

  public Scanner(Readable source) {
    this(new ScannerInput(
        source instanceof Reader reader ? reader : new ReadableReader(checkSource(source))));
  }

  public Scanner(String source) { this(new ScannerInput(new StringReader(source))); }

  public Scanner(InputStream source) {
    this(new ScannerInput(new InputStreamReader(checkSource(source))));
  }

  public Scanner(InputStream source, String charsetName) {
    this(checkSource(source), findCharset(charsetName));
  }

  public Scanner(InputStream source, Charset charset) {
    this(new ScannerInput(new InputStreamReader(checkSource(source), charset)));
  }

  public Scanner(File source) throws FileNotFoundException {
    this(Charset.defaultCharset(), source);
  }

  public Scanner(File source, String charsetName) throws FileNotFoundException {
    this(findFileCharset(charsetName), source);
  }

  public Scanner(File source, Charset charset) throws IOException {
    this(Objects.requireNonNull(charset), source);
  }

  public Scanner(Path source) throws IOException { this(Files.newInputStream(source)); }

  public Scanner(Path source, String charsetName) throws IOException {
    this(source, findCharset(charsetName));
  }

  public Scanner(Path source, Charset charset) throws IOException {
    this(Objects.requireNonNull(charset, "charset"), source);
  }

  public Scanner(ReadableByteChannel source) { this(source, Charset.defaultCharset()); }

  public Scanner(ReadableByteChannel source, String charsetName) {
    this(checkSource(source), findFileCharset(charsetName));
  }

  public Scanner(ReadableByteChannel source, Charset charset) {
    this(Channels.newReader(checkSource(source), charset));
  }

  private Scanner(Charset charset, Path source) throws IOException {
    this(Files.newInputStream(source), charset);
  }

  /** Unlike in a stream, invalid bytes in a file end the input. */
  private Scanner(Charset charset, File source) throws FileNotFoundException {
    this(new ScannerInput(InputStreamReader.createStrict(new FileInputStream(source), charset)));
  }

  private static Charset findCharset(String name) {
    try {
      return Charset.forName(Objects.requireNonNull(name, "charsetName"));
    } catch (IllegalArgumentException failure) {
      throw new IllegalArgumentException(failure);
    }
  }

  private static Charset findFileCharset(String name) {
    Charset charset = Charset.forName(Objects.requireNonNull(name, "charsetName"), null);
    if (charset == null)
      throw new IllegalArgumentException(name);
    return charset;
  }

  private static <T> T checkSource(T source) {
    if (source == null)
      throw new NullPointerException("source");
    return source;
  }

  @Override
  @OutOfLine
  public void close() {
    try {
      if (!closed)
        input.source.close();
    } catch (IOException failure) {
      input.failure = failure;
    }
    closed = true;
  }

  public IOException ioException() { return input.failure; }

  // Settings.

  public Pattern delimiter() { return delimiter.getPattern(); }

  public Scanner useDelimiter(String pattern) { return useDelimiter(Pattern.compile(pattern)); }

  public Scanner useDelimiter(Pattern pattern) {
    delimiter = new PatternSearch(pattern);
    return this;
  }

  public Scanner useLocale(Locale locale) {
    this.locale = FormatLocale.of(Checks.requireNonNull(locale));
    return this;
  }

  public Locale locale() { return locale == null ? Locale.US : locale.locale; }

  public int radix() { return radix; }

  public Scanner useRadix(int radix) {
    this.radix = checkRadix(radix);
    return this;
  }

  public Scanner reset() {
    delimiter = new Delimiter();
    locale = FormatLocale.current;
    return useRadix(10);
  }

  // Tokens and lines.

  @Override
  @OutOfLine
  public boolean hasNext() {
    ensureOpen().matchLength = -1;
    return delimiter.findToken(input);
  }

  @Override
  @OutOfLine
  public String next() {
    skipToToken();
    return consume(getToken());
  }

  public Stream<String> tokens() {
    ensureOpen();
    return createStream(() -> hasNext() ? next() : null);
  }

  public boolean hasNextLine() { return ensureOpen().peek(0) >= 0; }

  @OutOfLine
  public String nextLine() {
    return ensureOpen().readLine();
  }

  public boolean hasNextBoolean() {
    return hasNext() &&
        (getToken().equalsIgnoreCase("true") || getToken().equalsIgnoreCase("false"));
  }

  public boolean nextBoolean() {
    skipToToken();
    if (!hasNextBoolean())
      throw new InputMismatchException();
    return Boolean.parseBoolean(next());
  }

  // Numbers.

  public boolean hasNextByte() { return hasNextByte(radix); }

  public boolean hasNextByte(int radix) { return hasInteger(radix, Byte.MAX_VALUE); }

  public byte nextByte() { return nextByte(radix); }

  public byte nextByte(int radix) { return (byte)nextInteger(radix, Byte.MAX_VALUE); }

  public boolean hasNextShort() { return hasNextShort(radix); }

  public boolean hasNextShort(int radix) { return hasInteger(radix, Short.MAX_VALUE); }

  public short nextShort() { return nextShort(radix); }

  public short nextShort(int radix) { return (short)nextInteger(radix, Short.MAX_VALUE); }

  public boolean hasNextInt() { return hasNextInt(radix); }

  public boolean hasNextInt(int radix) { return hasInteger(radix, Integer.MAX_VALUE); }

  public int nextInt() { return nextInt(radix); }

  public int nextInt(int radix) { return (int)nextInteger(radix, Integer.MAX_VALUE); }

  public boolean hasNextLong() { return hasNextLong(radix); }

  public boolean hasNextLong(int radix) { return hasInteger(radix, Long.MAX_VALUE); }

  public long nextLong() { return nextLong(radix); }

  public long nextLong(int radix) { return nextInteger(radix, Long.MAX_VALUE); }

  public boolean hasNextFloat() { return hasNextDouble(); }

  public float nextFloat() { return (float)nextFloatingPoint(true); }

  public boolean hasNextDouble() {
    return hasNext() && findNumeral(FLOATING_POINT) > 0 && !isHexWithoutExponent();
  }

  public double nextDouble() { return nextFloatingPoint(false); }

  public boolean hasNextBigInteger() { return hasNextBigInteger(radix); }

  public boolean hasNextBigInteger(int radix) {
    checkRadix(radix);
    return hasNext() && findNumeral(radix) > 0 &&
        getToken().chars().allMatch(c -> Character.digit(c, Character.MAX_RADIX) < radix);
  }

  public BigInteger nextBigInteger() { return nextBigInteger(radix); }

  public BigInteger nextBigInteger(int radix) {
    String digits = getNumeralText(skipToNumeral(checkRadix(radix)));
    try {
      return consume(new BigInteger(digits, radix));
    } catch (NumberFormatException failure) {
      throw new InputMismatchException(failure.getMessage());
    }
  }

  public boolean hasNextBigDecimal() {
    return hasNext() && findNumeral(FLOATING_POINT) > 0 && !getToken().matches(".*[xXNI\u221E].*");
  }

  public BigDecimal nextBigDecimal() {
    String digits = getNumeralText(skipToNumeral(FLOATING_POINT));
    if (!hasNextBigDecimal())
      throw new InputMismatchException();
    try {
      return consume(new BigDecimal(digits));
    } catch (NumberFormatException failure) {
      throw new InputMismatchException(failure.getMessage());
    }
  }

  // Patterns.

  public boolean hasNext(String pattern) { return hasNext(Pattern.compileCached(pattern)); }

  public boolean hasNext(Pattern pattern) {
    checkPattern(pattern);
    return hasNext() && matchesToken(pattern);
  }

  public String next(String pattern) { return next(Pattern.compileCached(pattern)); }

  public String next(Pattern pattern) {
    checkPattern(pattern);
    skipToToken();
    if (!matchesToken(pattern))
      throw new InputMismatchException();
    MatchResult match = input.patternMatch;
    String token = consume(getToken());
    input.patternMatch = match;
    return token;
  }

  public Scanner skip(String pattern) { return skip(Pattern.compileCached(pattern)); }

  public Scanner skip(Pattern pattern) {
    if (find(pattern, PatternSearch.NO_HORIZON, Regex.PREFIX) == null)
      throw new NoSuchElementException();
    return this;
  }

  public String findInLine(String pattern) { return findInLine(Pattern.compileCached(pattern)); }

  public String findInLine(Pattern pattern) {
    checkPattern(pattern);
    int length = 0;
    while (ensureOpen().peek(length) >= 0 && !ScannerInput.isLineBreak(input.peek(length)))
      length++;
    return length == 0 ? null : find(pattern, length, Regex.FIND);
  }

  public String findWithinHorizon(String pattern, int horizon) {
    return findWithinHorizon(Pattern.compileCached(pattern), horizon);
  }

  public String findWithinHorizon(Pattern pattern, int horizon) {
    checkPattern(pattern);
    if (horizon < 0)
      throw new IllegalArgumentException("horizon < 0");
    return find(pattern, horizon == 0 ? PatternSearch.NO_HORIZON : horizon, Regex.FIND);
  }

  public Stream<MatchResult> findAll(String pattern) {
    return findAll(Pattern.compileCached(pattern));
  }

  public Stream<MatchResult> findAll(Pattern pattern) {
    checkPattern(pattern);
    boolean[] wasEmpty = {false};
    Supplier<MatchResult> findNext = () -> {
      // The search after an empty match starts one character later.
      if (wasEmpty[0] && input.peek(0) < 0)
        return null;
      input.consume(wasEmpty[0] ? 1 : 0);
      String found = findWithinHorizon(pattern, 0);
      wasEmpty[0] = "".equals(found);
      return found == null ? null : match();
    };
    return createStream(findNext);
  }

  /** The stream ends at null, and fails if the program uses the scanner between two elements. */
  private <T> Stream<T> createStream(Supplier<T> findNext) {
    return new ObjectPipeline<T>(new Source() {
             private boolean isStarted;
             private int expectedCount;

             private void checkUnused() {
               if (isStarted && operationCount != expectedCount)
                 throw new ConcurrentModificationException();
             }

             public boolean advance(Sink sink) {
               checkUnused();
               T element = findNext.get();
               isStarted = true;
               expectedCount = operationCount;
               boolean isOpen = element != null && sink.accept(element, 0);
               checkUnused();
               return isOpen;
             }
           })
        .onClose(this::close);
  }

  public MatchResult match() {
    if (input.matchLength < 0)
      throw new IllegalStateException("No match result available");
    if (input.patternMatch != null)
      return input.patternMatch;
    return new ScannerMatch(input.chars,
                            new int[] {input.position - input.matchLength, input.position}, null);
  }

  private String find(Pattern pattern, int horizon, int mode) {
    PatternSearch match = new PatternSearch(pattern);
    ensureOpen().matchLength = -1;
    if (!match.search(input, 0, horizon, mode))
      return null;
    input.consume(match.end);
    input.patternMatch = match.copyResult(input);
    return input.patternMatch.group();
  }

  /** Anchors and look-arounds see the input around the token. */
  private boolean matchesToken(Pattern pattern) {
    PatternSearch match = new PatternSearch(pattern);
    if (!match.search(input, input.tokenBegin, input.tokenEnd, Regex.WHOLE))
      return false;
    input.matchLength = 0;
    input.patternMatch = match.copyResult(input);
    return true;
  }

  private void checkPattern(Pattern pattern) {
    ensureOpen();
    Checks.requireNonNull(pattern);
  }

  private ScannerInput ensureOpen() {
    if (closed)
      throw new IllegalStateException("Scanner closed");
    operationCount++;
    return input;
  }

  private static int checkRadix(int radix) {
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX)
      throw new IllegalArgumentException("radix:" + radix);
    return radix;
  }

  /**
   * Consumes the delimiter before the next token. It stays consumed even if the token is rejected.
   */
  private void skipToToken() {
    boolean found = hasNext();
    input.position += input.tokenBegin;
    input.tokenEnd -= input.tokenBegin;
    input.tokenBegin = 0;
    if (!found)
      throw new NoSuchElementException();
  }

  private String getToken() { return input.getText(input.tokenBegin, input.tokenEnd); }

  private <T> T consume(T value) {
    input.consume(input.tokenEnd);
    return value;
  }

  /**
   * Copies the token to {@code numeral} without grouping separators. Returns that length, or -1 if
   * the token is not a number.
   */
  private int findNumeral(int radix) {
    int from = input.position + input.tokenBegin;
    int to = input.position + input.tokenEnd;
    return locale == null
        ? copyNumeral(input.chars, from, to, radix)
        : copyNumeral(locale.delocalizeNumeral(input.chars, from, to), 0, to - from, radix);
  }

  private int copyNumeral(char[] text, int from, int to, int radix) {
    Checks.checkRacyRange(text, from, to);
    for (char[] buffer = numeral;;) {
      int length = normalizeNumeral(text, from, to, radix, buffer, buffer.length);
      if (length <= buffer.length)
        return length;
      numeral = buffer = new char[length];
    }
  }

  private static long readLong(char[] text, int from, int to, int radix, long max) {
    Checks.checkRacyRange(text, from, to);
    return NumberText.readLong(text, from, to, radix, max);
  }

  private double readNumeral(int length, boolean isFloat) {
    char[] text = numeral;
    Checks.checkRacyRange(text, 0, length);
    return NumberText.readFloatingPoint(text, length, isFloat);
  }

  private int skipToNumeral(int radix) {
    skipToToken();
    return requireNumeral(radix);
  }

  private int requireNumeral(int radix) {
    int length = findNumeral(radix);
    if (length < 0)
      throw new InputMismatchException();
    return length;
  }

  private String getNumeralText(int length) { return Chars.toString(numeral, 0, length); }

  @OutOfLine
  private boolean hasInteger(int radix, long max) {
    checkRadix(radix);
    int length = hasNext() ? findNumeral(radix) : -1;
    if (length < 0)
      return false;
    readLong(numeral, 0, length, radix, max);
    return NumberText.getStatus() == NumberText.VALID;
  }

  @OutOfLine
  private long nextInteger(int radix, long max) {
    checkRadix(radix);
    skipToToken();
    long value = readLong(input.chars, input.position, input.position + input.tokenEnd, radix, max);
    if (NumberText.getStatus() != NumberText.VALID)
      value = readGroupedInteger(radix, max);
    input.consume(input.tokenEnd);
    return value;
  }

  @Cold
  private long readGroupedInteger(int radix, long max) {
    int length = requireNumeral(radix);
    long value = readLong(numeral, 0, length, radix, max);
    if (NumberText.getStatus() != NumberText.VALID)
      throw new InputMismatchException(NumberText.describeFailure(getNumeralText(length), radix));
    return value;
  }

  /** Scanner's syntax accepts a hexadecimal number without the exponent that parsing requires. */
  private boolean isHexWithoutExponent() {
    readNumeral(findNumeral(FLOATING_POINT), false);
    return NumberText.getStatus() != NumberText.VALID;
  }

  @OutOfLine
  private double nextFloatingPoint(boolean isFloat) {
    int length = skipToNumeral(FLOATING_POINT);
    double value = readNumeral(length, isFloat);
    if (NumberText.getStatus() != NumberText.VALID)
      throw new InputMismatchException(NumberText.describeInvalidInput(getNumeralText(length), 10));
    input.consume(input.tokenEnd);
    return value;
  }

  @Symbol("mincc_java_plain_numeral")
  private static native int normalizeNumeral(char[] text, int from, int to, int radix,
                                             char[] destination, int capacity);
}
