package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mincc.CaseTailoring;
import mincc.Chars;
import mincc.Checks;
import mincc.Encoding;
import mincc.Format;
import mincc.FormatLocale;
import mincc.Internal;
import mincc.Machine;
import mincc.OutOfLine;

/** An immutable sequence of UTF-16 code units. The longer algorithms are in Strings. */
public final class String implements Serializable, Comparable<String>, CharSequence {
  public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveComparator();

  // The compiler lays out literals, and relies on this field coming first.
  private final char[] value;
  private int hash;

  /** {@code isShared} only distinguishes this overload from the constructor that copies. */
  private String(char[] array, boolean isShared) { value = array; }

  /** Returns a string backed by {@code array}, which must not be modified afterwards. */
  @Internal
  public static String wrapArray(char[] array) {
    return new String(array, true);
  }

  /** Returns the array itself, which the caller must not modify. */
  @Internal
  public char[] getBackingArray() {
    return value;
  }

  public String() { this(""); }

  public String(String original) { value = original.value; }

  public String(StringBuilder builder) { this(builder.toString()); }

  public String(StringBuffer buffer) { this(buffer.toString()); }

  public String(char[] chars) { value = chars.clone(); }

  public String(char[] chars, int offset, int count) {
    Checks.checkStringSlice(offset, count, chars.length);
    value = Chars.copy(chars, offset, offset + count);
  }

  public String(int[] codePoints, int offset, int count) {
    this(Strings.fromCodePoints(codePoints, offset, count));
  }

  @Deprecated
  public String(byte[] lowBytes, int highByte) {
    this(lowBytes, highByte, 0, lowBytes.length);
  }

  @Deprecated
  public String(byte[] lowBytes, int highByte, int offset, int count) {
    Checks.checkStringSlice(offset, count, lowBytes.length);
    value = new char[count];
    for (int i = 0; i < count; i++)
      value[i] = (char)(highByte << 8 | lowBytes[offset + i] & 0xFF);
  }

  public String(byte[] bytes) { this(bytes, 0, bytes.length); }

  public String(byte[] bytes, Charset charset) { this(bytes, 0, bytes.length, charset); }

  public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
    this(bytes, Charset.forEncodingName(charsetName));
  }

  public String(byte[] bytes, int offset, int length) {
    this(Encoding.decode(Encoding.UTF_8, bytes, offset, getEnd(bytes, offset, length)));
  }

  public String(byte[] bytes, int offset, int length, Charset charset) {
    this(Checks.requireNonNull(charset).decodeToString(bytes, offset,
                                                       getEnd(bytes, offset, length)));
  }

  public String(byte[] bytes, int offset, int length, String charsetName)
      throws UnsupportedEncodingException {
    this(bytes, offset, length, Charset.forEncodingName(charsetName));
  }

  private static int getEnd(byte[] bytes, int offset, int length) {
    Checks.checkStringSlice(offset, length, bytes.length);
    return offset + length;
  }

  // Characters.

  @Override
  public int length() {
    return value.length;
  }

  @Override
  public boolean isEmpty() {
    return value.length == 0;
  }

  public boolean isBlank() { return stripLeading().isEmpty(); }

  @Override
  public char charAt(int index) {
    Checks.checkStringIndex(index, value.length);
    return value[index];
  }

  public int codePointAt(int index) { return Character.codePointAt(this, index); }

  public int codePointBefore(int index) { return Character.codePointBefore(this, index); }

  public int codePointCount(int begin, int end) {
    return Character.codePointCount(this, begin, end);
  }

  public int offsetByCodePoints(int index, int offset) {
    return Character.offsetByCodePoints(this, index, offset);
  }

  public char[] toCharArray() { return Chars.copy(value, 0, value.length); }

  public void getChars(int begin, int end, char[] destination, int index) {
    Checks.checkStringRange(begin, end, value.length);
    Checks.checkStringSlice(index, end - begin, destination.length);
    Machine.copyElements(value, begin, destination, index, end - begin);
  }

  @Deprecated
  public void getBytes(int begin, int end, byte[] destination, int index) {
    Checks.checkStringRange(begin, end, value.length);
    Checks.checkStringSlice(index, end - begin, destination.length);
    for (int i = begin; i < end; i++)
      destination[index++] = (byte)value[i];
  }

  public byte[] getBytes() { return Encoding.encode(Encoding.UTF_8, value, 0, value.length); }

  public byte[] getBytes(Charset charset) { return charset.encodeToArray(this); }

  public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
    return getBytes(Charset.forEncodingName(charsetName));
  }

  // Comparison.

  @Override
  public boolean equals(Object other) {
    if (this == other)
      return true;
    if (!(other instanceof String that) || value.length != that.value.length)
      return false;
    // Most unequal strings differ in their first character.
    return value.length == 0 ||
        value[0] == that.value[0] && (value.length == 1 || compareTo(that) == 0);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      int sum = 0;
      int i = 0;
      // Unrolled by four, so that the multiplications are independent.
      for (; i < value.length - 3; i += 4)
        sum = sum * (31 * 31 * 31 * 31) + value[i] * (31 * 31 * 31) + value[i + 1] * (31 * 31) +
              value[i + 2] * 31 + value[i + 3];
      for (; i < value.length; i++)
        sum = 31 * sum + value[i];
      hash = sum;
    }
    return hash;
  }

  public boolean contentEquals(CharSequence other) {
    return other.length() == value.length && equals(AbstractStringBuilder.sequenceToString(other));
  }

  public boolean contentEquals(StringBuffer other) { return equals(other.toString()); }

  public boolean equalsIgnoreCase(String other) {
    return other != null && value.length == other.value.length && compareToIgnoreCase(other) == 0;
  }

  @Override
  public int compareTo(String other) {
    return Chars.compare(value, 0, value.length, other.value, 0, other.value.length);
  }

  public int compareToIgnoreCase(String other) {
    return Chars.compareIgnoringCase(value, 0, value.length, other.value, 0, other.value.length);
  }

  public boolean regionMatches(int offset, String other, int otherOffset, int count) {
    return containsRange(offset, count) && other.containsRange(otherOffset, count) &&
        (count <= 0 || Chars.compare(value, offset, count, other.value, otherOffset, count) == 0);
  }

  public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset,
                               int count) {
    if (!ignoreCase)
      return regionMatches(offset, other, otherOffset, count);
    return containsRange(offset, count) && other.containsRange(otherOffset, count) &&
        (count <= 0 ||
         Chars.compareIgnoringCase(value, offset, count, other.value, otherOffset, count) == 0);
  }

  private boolean containsRange(int offset, int count) {
    return offset >= 0 && offset <= (long)value.length - count;
  }

  public boolean startsWith(String prefix) { return startsWith(prefix, 0); }

  public boolean startsWith(String prefix, int offset) {
    return regionMatches(offset, prefix, 0, prefix.length());
  }

  public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }

  // Searching.

  public boolean contains(CharSequence substring) { return indexOf(substring.toString()) >= 0; }

  public int indexOf(int codePoint) { return indexOf(codePoint, 0); }

  public int indexOf(int codePoint, int from) {
    return Chars.findCodePoint(value, from, value.length, codePoint);
  }

  public int indexOf(int codePoint, int begin, int end) {
    Checks.checkStringRange(begin, end, value.length);
    return Chars.findCodePoint(value, begin, end, codePoint);
  }

  public int indexOf(String substring) { return indexOf(substring, 0); }

  public int indexOf(String substring, int from) {
    return Chars.find(value, from, value.length, substring.value, substring.value.length);
  }

  public int indexOf(String substring, int begin, int end) {
    Checks.checkStringRange(begin, end, value.length);
    return Chars.find(value, begin, end, substring.value, substring.value.length);
  }

  public int lastIndexOf(int codePoint) { return lastIndexOf(codePoint, value.length); }

  public int lastIndexOf(int codePoint, int from) {
    return Character.isValidCodePoint(codePoint) ? lastIndexOf(Character.toString(codePoint), from)
                                                 : -1;
  }

  public int lastIndexOf(String substring) { return lastIndexOf(substring, value.length); }

  public int lastIndexOf(String substring, int from) {
    return Chars.findLast(value, value.length, from, substring.value, substring.value.length);
  }

  // New strings from this one.

  public String substring(int begin) { return substring(begin, value.length); }

  public String substring(int begin, int end) {
    Checks.checkStringRange(begin, end, value.length);
    return end - begin == value.length ? this : Chars.toString(value, begin, end);
  }

  @Override
  public CharSequence subSequence(int begin, int end) {
    return substring(begin, end);
  }

  public String concat(String other) { return other.isEmpty() ? this : this + other; }

  public String repeat(int count) { return Strings.repeat(this, count); }

  public String replace(char target, char replacement) {
    return Strings.replace(this, target, replacement);
  }

  public String replace(CharSequence target, CharSequence replacement) {
    return Strings.replace(this, target.toString(), replacement.toString());
  }

  public String toLowerCase() { return changeCase(CaseTailoring.current, false); }

  public String toUpperCase() { return changeCase(CaseTailoring.current, true); }

  public String toLowerCase(Locale locale) { return changeCase(CaseTailoring.of(locale), false); }

  public String toUpperCase(Locale locale) { return changeCase(CaseTailoring.of(locale), true); }

  private String changeCase(CaseTailoring rules, boolean upper) {
    return Strings.changeCase(CaseTailoring.apply(rules, this, upper), upper);
  }

  public String intern() { return InternTable.intern(this); }

  public String trim() { return Strings.trim(this); }

  public String strip() { return stripLeading().stripTrailing(); }

  public String stripLeading() { return substring(Strings.getIndentation(this)); }

  public String stripTrailing() { return Strings.stripTrailing(this); }

  public String stripIndent() { return Strings.stripIndent(this); }

  public String translateEscapes() { return Strings.translateEscapes(this); }

  public String indent(int count) { return Strings.indent(this, count); }

  public Stream<String> lines() { return Strings.splitLines(this).stream(); }

  public <R> R transform(Function<? super String, ? extends R> function) {
    return function.apply(this);
  }

  @Override
  public String toString() {
    return this;
  }

  // Regular expressions.

  public boolean matches(String regex) { return Pattern.matches(regex, this); }

  public String replaceAll(String regex, String replacement) {
    return Pattern.compileCached(regex).matcher(this).replaceAll(replacement);
  }

  public String replaceFirst(String regex, String replacement) {
    return Pattern.compileCached(regex).matcher(this).replaceFirst(replacement);
  }

  public String[] split(String regex) { return split(regex, 0); }

  public String[] split(String regex, int limit) {
    return Pattern.compileCached(regex).splitString(this, limit, false);
  }

  public String[] splitWithDelimiters(String regex, int limit) {
    return Pattern.compileCached(regex).splitString(this, limit, true);
  }

  // Strings from other values.

  public static String format(String format, Object... arguments) {
    return Format.toString(FormatLocale.current, format, arguments);
  }

  public static String format(Locale locale, String format, Object... arguments) {
    return Format.toString(FormatLocale.of(locale), format, arguments);
  }

  public String formatted(Object... arguments) { return format(this, arguments); }

  public static String join(CharSequence delimiter, CharSequence... elements) {
    return Strings.join(delimiter.toString(), elements);
  }

  public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
    return Strings.join(delimiter.toString(), elements);
  }

  public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }

  public static String valueOf(boolean value) { return value ? "true" : "false"; }

  public static String valueOf(char value) { return wrapArray(new char[] {value}); }

  @OutOfLine
  public static String valueOf(int value) {
    return "" + value;
  }

  @OutOfLine
  public static String valueOf(long value) {
    return "" + value;
  }

  @OutOfLine
  public static String valueOf(float value) {
    return "" + value;
  }

  @OutOfLine
  public static String valueOf(double value) {
    return "" + value;
  }

  public static String valueOf(char[] chars) { return new String(chars); }

  public static String valueOf(char[] chars, int offset, int count) {
    return new String(chars, offset, count);
  }

  public static String copyValueOf(char[] chars) { return new String(chars); }

  public static String copyValueOf(char[] chars, int offset, int count) {
    return new String(chars, offset, count);
  }
}
