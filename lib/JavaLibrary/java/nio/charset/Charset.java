package java.nio.charset;

import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import mincc.Coder;
import mincc.Cold;
import mincc.Internal;

/**
 * A character encoding. BuiltinCharset overrides the internal methods, which here serve the
 * subclasses that programs declare.
 */
public abstract class Charset implements Comparable<Charset> {
  private final String name;
  private final String[] aliases;

  protected Charset(String canonicalName, String[] aliases) {
    name = checkName(canonicalName);
    this.aliases = aliases == null ? new String[0] : aliases.clone();
    for (String alias : this.aliases)
      checkName(alias);
  }

  Charset(String name) {
    this.name = name;
    aliases = null;
  }

  public static Charset defaultCharset() { return StandardCharsets.UTF_8; }

  public static boolean isSupported(String name) {
    if (forName(name, null) != null)
      return true;
    checkName(name);
    return false;
  }

  public static Charset forName(String name) {
    Charset charset = forName(name, null);
    if (charset == null)
      throw new UnsupportedCharsetException(checkName(name));
    return charset;
  }

  public static Charset forName(String name, Charset fallback) {
    if (name == null)
      throw new IllegalArgumentException("Null charset name");
    Charset charset = CharsetRegistry.find(name);
    return charset == null ? fallback : charset;
  }

  /** Like forName, with the exceptions of the methods of String and java.io that take a name. */
  @Internal
  public static Charset forEncodingName(String name) throws UnsupportedEncodingException {
    Charset charset = CharsetRegistry.find(name);
    if (charset == null)
      throw new UnsupportedEncodingException(name);
    return charset;
  }

  public static SortedMap<String, Charset> availableCharsets() {
    return Collections.unmodifiableSortedMap(CharsetRegistry.getAll());
  }

  public final String name() { return name; }

  public final Set<String> aliases() {
    String[] names = aliases != null ? aliases : CharsetRegistry.getAliases(name);
    return Collections.unmodifiableSet(new HashSet<>(Arrays.asList(names)));
  }

  public String displayName() { return name; }

  public String displayName(Locale locale) { return name; }

  public final boolean isRegistered() { return !name.startsWith("X-") && !name.startsWith("x-"); }

  public abstract boolean contains(Charset other);

  public abstract CharsetDecoder newDecoder();

  public abstract CharsetEncoder newEncoder();

  public boolean canEncode() { return true; }

  public final CharBuffer decode(ByteBuffer bytes) {
    try {
      return createReplacingDecoder().decode(bytes);
    } catch (CharacterCodingException failure) {
      throw new Error(failure);
    }
  }

  public final ByteBuffer encode(CharBuffer chars) {
    try {
      return createReplacingEncoder().encode(chars);
    } catch (CharacterCodingException failure) {
      throw new Error(failure);
    }
  }

  public final ByteBuffer encode(String text) { return encode(CharBuffer.wrap(text)); }

  @Override
  public final boolean equals(Object other) {
    return other instanceof Charset that && name.equals(that.name);
  }

  @Override
  public final int compareTo(Charset other) {
    return name.compareToIgnoreCase(other.name);
  }

  @Override
  public final int hashCode() {
    return name.hashCode();
  }

  @Override
  public final String toString() {
    return name;
  }

  /** Returns the name that getEncoding of a reader or writer returns. */
  @Internal
  public final String getHistoricalName() {
    return aliases != null ? name : CharsetRegistry.getHistoricalName(name);
  }

  @Internal
  public String decodeToString(byte[] bytes, int from, int to) {
    return decode(ByteBuffer.wrap(Arrays.copyOfRange(bytes, from, to))).toString();
  }

  @Internal
  public byte[] encodeToArray(String text) {
    return copyToArray(encode(text));
  }

  @Internal
  public String decodeStrictly(byte[] bytes) throws CharacterCodingException {
    return newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
  }

  @Internal
  public byte[] encodeStrictly(String text) throws CharacterCodingException {
    return copyToArray(newEncoder().encode(CharBuffer.wrap(text)));
  }

  @Internal
  public Coder<byte[], char[]> createStreamDecoder(boolean strict) {
    return (strict ? newDecoder() : createReplacingDecoder()).getCoder();
  }

  @Internal
  public Coder<char[], byte[]> createStreamEncoder(boolean strict) {
    return (strict ? newEncoder() : createReplacingEncoder()).getCoder();
  }

  private CharsetDecoder createReplacingDecoder() {
    return newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE);
  }

  private CharsetEncoder createReplacingEncoder() {
    return newEncoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE);
  }

  private static byte[] copyToArray(ByteBuffer buffer) {
    return Arrays.copyOf(buffer.array(), buffer.limit());
  }

  @Cold
  private static String checkName(String name) {
    boolean isWellFormed = !name.isEmpty();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      isWellFormed &= c < 128 && Character.isLetterOrDigit(c) || i > 0 && "-+:_.".indexOf(c) >= 0;
    }
    if (!isWellFormed)
      throw new IllegalCharsetNameException(name);
    return name;
  }
}
