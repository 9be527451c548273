package java.lang;

import java.io.Serializable;
import mincc.Atomic;
import mincc.Chars;
import mincc.Checks;
import mincc.Cold;
import mincc.OutOfLine;
import mincc.Symbol;

/** A boxed char, and the properties of Unicode characters. */
public final class Character implements Serializable, Comparable<Character> {
  public static final char MIN_VALUE = 0;
  public static final char MAX_VALUE = 0xFFFF;
  public static final int SIZE = 16;
  public static final int BYTES = 2;
  public static final Class<Character> TYPE = char.class;
  public static final int MIN_RADIX = 2;
  public static final int MAX_RADIX = 36;
  public static final int MIN_CODE_POINT = 0;
  public static final int MAX_CODE_POINT = 0x10FFFF;
  public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
  public static final char MIN_HIGH_SURROGATE = 0xD800;
  public static final char MAX_HIGH_SURROGATE = 0xDBFF;
  public static final char MIN_LOW_SURROGATE = 0xDC00;
  public static final char MAX_LOW_SURROGATE = 0xDFFF;
  public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE;
  public static final char MAX_SURROGATE = MAX_LOW_SURROGATE;

  // The general categories that getType returns.
  public static final byte UNASSIGNED = 0;
  public static final byte UPPERCASE_LETTER = 1;
  public static final byte LOWERCASE_LETTER = 2;
  public static final byte TITLECASE_LETTER = 3;
  public static final byte MODIFIER_LETTER = 4;
  public static final byte OTHER_LETTER = 5;
  public static final byte NON_SPACING_MARK = 6;
  public static final byte ENCLOSING_MARK = 7;
  public static final byte COMBINING_SPACING_MARK = 8;
  public static final byte DECIMAL_DIGIT_NUMBER = 9;
  public static final byte LETTER_NUMBER = 10;
  public static final byte OTHER_NUMBER = 11;
  public static final byte SPACE_SEPARATOR = 12;
  public static final byte LINE_SEPARATOR = 13;
  public static final byte PARAGRAPH_SEPARATOR = 14;
  public static final byte CONTROL = 15;
  public static final byte FORMAT = 16;
  public static final byte PRIVATE_USE = 18;
  public static final byte SURROGATE = 19;
  public static final byte DASH_PUNCTUATION = 20;
  public static final byte START_PUNCTUATION = 21;
  public static final byte END_PUNCTUATION = 22;
  public static final byte CONNECTOR_PUNCTUATION = 23;
  public static final byte OTHER_PUNCTUATION = 24;
  public static final byte MATH_SYMBOL = 25;
  public static final byte CURRENCY_SYMBOL = 26;
  public static final byte MODIFIER_SYMBOL = 27;
  public static final byte OTHER_SYMBOL = 28;
  public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
  public static final byte FINAL_QUOTE_PUNCTUATION = 30;

  // The bidirectional classes that getDirectionality returns.
  public static final byte DIRECTIONALITY_UNDEFINED = -1;
  public static final byte DIRECTIONALITY_LEFT_TO_RIGHT = 0;
  public static final byte DIRECTIONALITY_RIGHT_TO_LEFT = 1;
  public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC = 2;
  public static final byte DIRECTIONALITY_EUROPEAN_NUMBER = 3;
  public static final byte DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR = 4;
  public static final byte DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR = 5;
  public static final byte DIRECTIONALITY_ARABIC_NUMBER = 6;
  public static final byte DIRECTIONALITY_COMMON_NUMBER_SEPARATOR = 7;
  public static final byte DIRECTIONALITY_NONSPACING_MARK = 8;
  public static final byte DIRECTIONALITY_BOUNDARY_NEUTRAL = 9;
  public static final byte DIRECTIONALITY_PARAGRAPH_SEPARATOR = 10;
  public static final byte DIRECTIONALITY_SEGMENT_SEPARATOR = 11;
  public static final byte DIRECTIONALITY_WHITESPACE = 12;
  public static final byte DIRECTIONALITY_OTHER_NEUTRALS = 13;
  public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING = 14;
  public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE = 15;
  public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING = 16;
  public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE = 17;
  public static final byte DIRECTIONALITY_POP_DIRECTIONAL_FORMAT = 18;
  public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE = 19;
  public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE = 20;
  public static final byte DIRECTIONALITY_FIRST_STRONG_ISOLATE = 21;
  public static final byte DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE = 22;

  // The arguments of hasProperty, as in UnicodeProperties.h.
  private static final int MIRRORED = 0, UNICODE_IDENTIFIER_START = 1, UNICODE_IDENTIFIER_PART = 2,
                           EMOJI = 3, EMOJI_PRESENTATION = 4, EMOJI_MODIFIER = 5,
                           EMOJI_MODIFIER_BASE = 6, EMOJI_COMPONENT = 7, EXTENDED_PICTOGRAPHIC = 8;

  private static final int ASCII_END = 128;

  /** The cached boxes of ASCII characters (JLS 5.1.7). Allocated on first use. */
  private static Character[] cache;

  private final char value;

  @Deprecated
  public Character(char value) {
    this.value = value;
  }

  public static Character valueOf(char value) {
    if (value >= ASCII_END)
      return new Character(value);
    if (cache == null)
      initializeCache();
    return cache[value];
  }

  @Cold
  private static void initializeCache() {
    Character[] boxes = new Character[ASCII_END];
    for (char c = 0; c < ASCII_END; c++)
      boxes[c] = new Character(c);
    Atomic.compareAndSet(cache, null, boxes);
  }

  public char charValue() { return value; }

  @Override
  public String toString() {
    return toString(value);
  }

  @Override
  public int hashCode() {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Character that && value == that.value;
  }

  @Override
  public int compareTo(Character other) {
    return compare(value, other.value);
  }

  public static String toString(char c) { return String.valueOf(c); }

  public static String toString(int codePoint) { return String.wrapArray(toChars(codePoint)); }

  public static int hashCode(char c) { return c; }

  public static char reverseBytes(char c) { return (char)(c << 8 | c >>> 8); }

  public static int compare(char a, char b) { return a - b; }

  // Character classes. The common ones test ASCII inline, and use the native tables otherwise.

  public static boolean isDigit(int c) {
    return c < ASCII_END ? c >= '0' && c <= '9' : isUnicodeDigit(c);
  }

  public static boolean isLetter(int c) {
    return c < ASCII_END ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : isUnicodeLetter(c);
  }

  public static boolean isUpperCase(int c) {
    return c < ASCII_END ? c >= 'A' && c <= 'Z' : isUnicodeUpperCase(c);
  }

  public static boolean isLowerCase(int c) {
    return c < ASCII_END ? c >= 'a' && c <= 'z' : isUnicodeLowerCase(c);
  }

  public static boolean isWhitespace(int c) {
    return c < ASCII_END ? c >= '\t' && c <= '\r' || c >= 0x1C && c <= ' ' : isUnicodeWhitespace(c);
  }

  public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }

  public static boolean isTitleCase(int c) { return getType(c) == TITLECASE_LETTER; }

  public static boolean isDefined(int c) { return getType(c) != UNASSIGNED; }

  public static boolean isISOControl(int c) { return getType(c) == CONTROL; }

  @Symbol("mincc_java_is_space_char") public static native boolean isSpaceChar(int c);

  @Symbol("mincc_java_is_alphabetic") public static native boolean isAlphabetic(int c);

  @Symbol("mincc_java_is_ideographic") public static native boolean isIdeographic(int c);

  @Symbol("mincc_java_is_java_identifier_start")
  public static native boolean isJavaIdentifierStart(int c);

  @Symbol("mincc_java_is_java_identifier_part")
  public static native boolean isJavaIdentifierPart(int c);

  @Symbol("mincc_java_is_identifier_ignorable")
  public static native boolean isIdentifierIgnorable(int c);

  @Symbol("mincc_java_category") public static native int getType(int c);

  public static byte getDirectionality(int c) { return (byte)getBidirectionalClass(c); }

  public static boolean isMirrored(int c) { return hasProperty(MIRRORED, c); }

  public static boolean isUnicodeIdentifierStart(int c) {
    return hasProperty(UNICODE_IDENTIFIER_START, c);
  }

  public static boolean isUnicodeIdentifierPart(int c) {
    return hasProperty(UNICODE_IDENTIFIER_PART, c);
  }

  public static boolean isEmoji(int c) { return hasProperty(EMOJI, c); }

  public static boolean isEmojiPresentation(int c) { return hasProperty(EMOJI_PRESENTATION, c); }

  public static boolean isEmojiModifier(int c) { return hasProperty(EMOJI_MODIFIER, c); }

  public static boolean isEmojiModifierBase(int c) { return hasProperty(EMOJI_MODIFIER_BASE, c); }

  public static boolean isEmojiComponent(int c) { return hasProperty(EMOJI_COMPONENT, c); }

  public static boolean isExtendedPictographic(int c) {
    return hasProperty(EXTENDED_PICTOGRAPHIC, c);
  }

  // Case and digits.

  public static int toUpperCase(int c) {
    return c >= ASCII_END ? toUnicodeUpperCase(c) : isLowerCase(c) ? c - 'a' + 'A' : c;
  }

  public static int toLowerCase(int c) {
    return c >= ASCII_END ? toUnicodeLowerCase(c) : isUpperCase(c) ? c - 'A' + 'a' : c;
  }

  @Symbol("mincc_java_to_title_case") public static native int toTitleCase(int c);

  public static int getNumericValue(int c) {
    return c >= '0' && c <= '9' ? c - '0' : getUnicodeNumericValue(c);
  }

  @Symbol("mincc_java_digit") public static native int digit(int c, int radix);

  public static char forDigit(int digit, int radix) {
    if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix)
      return 0;
    return (char)(digit < 10 ? '0' + digit : 'a' + digit - 10);
  }

  // The same for a char.

  public static boolean isDigit(char c) { return isDigit((int)c); }

  public static boolean isLetter(char c) { return isLetter((int)c); }

  public static boolean isUpperCase(char c) { return isUpperCase((int)c); }

  public static boolean isLowerCase(char c) { return isLowerCase((int)c); }

  public static boolean isWhitespace(char c) { return isWhitespace((int)c); }

  public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int)c); }

  public static boolean isTitleCase(char c) { return isTitleCase((int)c); }

  public static boolean isDefined(char c) { return isDefined((int)c); }

  public static boolean isISOControl(char c) { return isISOControl((int)c); }

  public static boolean isSpaceChar(char c) { return isSpaceChar((int)c); }

  public static boolean isJavaIdentifierStart(char c) { return isJavaIdentifierStart((int)c); }

  public static boolean isJavaIdentifierPart(char c) { return isJavaIdentifierPart((int)c); }

  public static boolean isIdentifierIgnorable(char c) { return isIdentifierIgnorable((int)c); }

  public static byte getDirectionality(char c) { return getDirectionality((int)c); }

  public static boolean isMirrored(char c) { return isMirrored((int)c); }

  public static boolean isUnicodeIdentifierStart(char c) {
    return isUnicodeIdentifierStart((int)c);
  }

  public static boolean isUnicodeIdentifierPart(char c) { return isUnicodeIdentifierPart((int)c); }

  @Deprecated
  public static boolean isJavaLetter(char c) {
    return isJavaIdentifierStart(c);
  }

  @Deprecated
  public static boolean isJavaLetterOrDigit(char c) {
    return isJavaIdentifierPart(c);
  }

  @Deprecated
  public static boolean isSpace(char c) {
    return " \t\n\f\r".indexOf(c) >= 0;
  }

  public static char toUpperCase(char c) { return (char)toUpperCase((int)c); }

  public static char toLowerCase(char c) { return (char)toLowerCase((int)c); }

  public static char toTitleCase(char c) { return (char)toTitleCase((int)c); }

  public static int getType(char c) { return getType((int)c); }

  public static int getNumericValue(char c) { return getNumericValue((int)c); }

  public static int digit(char c, int radix) { return digit((int)c, radix); }

  // UTF-16.

  public static boolean isValidCodePoint(int c) { return c >= 0 && c <= MAX_CODE_POINT; }

  public static boolean isBmpCodePoint(int c) { return c == (char)c; }

  public static boolean isSupplementaryCodePoint(int c) {
    return isValidCodePoint(c) && !isBmpCodePoint(c);
  }

  public static boolean isHighSurrogate(char c) {
    return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE;
  }

  public static boolean isLowSurrogate(char c) {
    return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE;
  }

  public static boolean isSurrogate(char c) { return c >= MIN_SURROGATE && c <= MAX_SURROGATE; }

  public static boolean isSurrogatePair(char high, char low) {
    return isHighSurrogate(high) && isLowSurrogate(low);
  }

  public static int charCount(int c) { return c >= MIN_SUPPLEMENTARY_CODE_POINT ? 2 : 1; }

  public static char highSurrogate(int c) {
    return (char)(MIN_HIGH_SURROGATE + (c - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
  }

  public static char lowSurrogate(int c) { return (char)(MIN_LOW_SURROGATE + (c & 0x3FF)); }

  public static int toCodePoint(char high, char low) {
    return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + low -
        MIN_LOW_SURROGATE;
  }

  public static char[] toChars(int c) {
    checkCodePoint(c);
    return isBmpCodePoint(c) ? new char[] {(char)c}
                             : new char[] {highSurrogate(c), lowSurrogate(c)};
  }

  public static int toChars(int c, char[] destination, int index) {
    char[] units = toChars(c);
    for (int i = units.length - 1; i >= 0; i--)
      destination[index + i] = units[i];
    return units.length;
  }

  public static int codePointAt(CharSequence text, int index) {
    char first = text.charAt(index);
    boolean isPair = isHighSurrogate(first) && index + 1 < text.length() &&
                     isLowSurrogate(text.charAt(index + 1));
    return isPair ? toCodePoint(first, text.charAt(index + 1)) : first;
  }

  public static int codePointAt(char[] text, int index) {
    return isHighSurrogate(text[index]) ? codePointAt(text, index, text.length) : text[index];
  }

  public static int codePointAt(char[] text, int index, int limit) {
    if (index < 0 || index >= limit || limit > text.length)
      throw new IndexOutOfBoundsException();
    boolean isPair = index + 1 < limit && isSurrogatePair(text[index], text[index + 1]);
    return isPair ? toCodePoint(text[index], text[index + 1]) : text[index];
  }

  public static int codePointBefore(CharSequence text, int index) {
    char last = text.charAt(index - 1);
    boolean isPair = index > 1 && isSurrogatePair(text.charAt(index - 2), last);
    return isPair ? toCodePoint(text.charAt(index - 2), last) : last;
  }

  public static int codePointBefore(char[] text, int index) {
    return isLowSurrogate(text[index - 1]) ? codePointBefore(text, index, 0) : text[index - 1];
  }

  public static int codePointBefore(char[] text, int index, int start) {
    if (start < 0 || index <= start || index > text.length)
      throw new IndexOutOfBoundsException();
    boolean isPair = index - 1 > start && isSurrogatePair(text[index - 2], text[index - 1]);
    return isPair ? toCodePoint(text[index - 2], text[index - 1]) : text[index - 1];
  }

  public static int codePointCount(CharSequence text, int begin, int end) {
    Checks.checkRange(begin, end, text.length());
    int count = end - begin;
    for (int i = begin + 1; i < end; i++)
      if (isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
        count--;
    return count;
  }

  public static int codePointCount(char[] text, int offset, int count) {
    if (offset < 0 || count < 0 || count > text.length - offset)
      throw new IndexOutOfBoundsException();
    return codePointCount(new String(text, offset, count), 0, count);
  }

  public static int offsetByCodePoints(CharSequence text, int index, int offset) {
    for (; offset > 0 && index >= 0 && index < text.length(); offset--)
      index += charCount(codePointAt(text, index));
    for (; offset < 0 && index > 0 && index <= text.length(); offset++)
      index -= charCount(codePointBefore(text, index));
    if (offset != 0 || index < 0 || index > text.length())
      throw new IndexOutOfBoundsException();
    return index;
  }

  public static int offsetByCodePoints(char[] text, int start, int count, int index, int offset) {
    if (start < 0 || count < 0 || count > text.length - start)
      throw new IndexOutOfBoundsException();
    return start + offsetByCodePoints(new String(text, start, count), index - start, offset);
  }

  private static void checkCodePoint(int c) {
    if (!isValidCodePoint(c))
      throw new IllegalArgumentException("Not a valid Unicode code point: 0x" +
                                         Integer.toHexString(c).toUpperCase());
  }

  @Symbol("mincc_java_has_property") private static native boolean hasProperty(int property, int c);

  @Symbol("mincc_java_directionality") private static native int getBidirectionalClass(int c);

  @Symbol("mincc_java_is_digit") private static native boolean isUnicodeDigit(int c);

  @Symbol("mincc_java_is_letter") private static native boolean isUnicodeLetter(int c);

  @Symbol("mincc_java_is_upper_case") private static native boolean isUnicodeUpperCase(int c);

  @Symbol("mincc_java_is_lower_case") private static native boolean isUnicodeLowerCase(int c);

  @Symbol("mincc_java_is_whitespace") private static native boolean isUnicodeWhitespace(int c);

  @Symbol("mincc_java_to_upper_case") private static native int toUnicodeUpperCase(int c);

  @Symbol("mincc_java_to_lower_case") private static native int toUnicodeLowerCase(int c);

  @Symbol("mincc_java_numeric_value") private static native int getUnicodeNumericValue(int c);

  /** A named set of characters. */
  public static class Subset {
    private final String name;

    protected Subset(String name) {
      if (name == null)
        throw new NullPointerException("name");
      this.name = name;
    }

    @Override
    public final boolean equals(Object other) {
      return this == other;
    }

    @Override
    public final int hashCode() {
      return super.hashCode();
    }

    @Override
    public final String toString() {
      return name;
    }
  }

  /** A named range of code points. */
  public static final class UnicodeBlock extends Subset implements UnicodeBlocks {
    private static UnicodeBlock[] blocks;

    private UnicodeBlock(String name) { super(name); }

    public static UnicodeBlock of(char c) { return of((int)c); }

    public static UnicodeBlock of(int c) {
      checkCodePoint(c);
      return getIndex(c) < 0 ? null : get(getIndex(c));
    }

    public static final UnicodeBlock forName(String name) {
      int index = findIndex(name.getBackingArray(), name.length());
      if (index < 0)
        throw new IllegalArgumentException("Not a valid block name: " + name);
      return get(index);
    }

    @OutOfLine
    static UnicodeBlock get(int index) {
      if (blocks == null)
        Atomic.compareAndSet(blocks, null, createBlocks());
      return blocks[index];
    }

    @Cold
    private static UnicodeBlock[] createBlocks() {
      char[] names = new char[writeNames(new char[0], 0)];
      writeNames(names, names.length);
      int count = 0;
      for (char c : names)
        count += c == ';' ? 1 : 0;
      UnicodeBlock[] all = new UnicodeBlock[count];
      for (int i = 0, begin = 0; i < count; i++) {
        int end = Chars.findCodePoint(names, begin, names.length, ';');
        all[i] = new UnicodeBlock(Chars.toString(names, begin, end));
        begin = end + 1;
      }
      return all;
    }

    @Symbol("mincc_java_block") private static native int getIndex(int c);

    @Symbol("mincc_java_find_block") private static native int findIndex(char[] name, int length);

    @Symbol("mincc_java_block_names")
    private static native int writeNames(char[] destination, int capacity);
  }

  /** A writing system. The ordinals are those of the table in UnicodeProperties.cpp. */
  public enum UnicodeScript {
    // clang-format off
    COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, HEBREW, ARABIC, SYRIAC, THAANA, DEVANAGARI, BENGALI,
    GURMUKHI, GUJARATI, ORIYA, TAMIL, TELUGU, KANNADA, MALAYALAM, SINHALA, THAI, LAO, TIBETAN,
    MYANMAR, GEORGIAN, HANGUL, ETHIOPIC, CHEROKEE, CANADIAN_ABORIGINAL, OGHAM, RUNIC, KHMER,
    MONGOLIAN, HIRAGANA, KATAKANA, BOPOMOFO, HAN, YI, OLD_ITALIC, GOTHIC, DESERET, INHERITED,
    TAGALOG, HANUNOO, BUHID, TAGBANWA, LIMBU, TAI_LE, LINEAR_B, UGARITIC, SHAVIAN, OSMANYA, CYPRIOT,
    BRAILLE, BUGINESE, COPTIC, NEW_TAI_LUE, GLAGOLITIC, TIFINAGH, SYLOTI_NAGRI, OLD_PERSIAN,
    KHAROSHTHI, BALINESE, CUNEIFORM, PHOENICIAN, PHAGS_PA, NKO, SUNDANESE, BATAK, LEPCHA, OL_CHIKI,
    VAI, SAURASHTRA, KAYAH_LI, REJANG, LYCIAN, CARIAN, LYDIAN, CHAM, TAI_THAM, TAI_VIET, AVESTAN,
    EGYPTIAN_HIEROGLYPHS, SAMARITAN, MANDAIC, LISU, BAMUM, JAVANESE, MEETEI_MAYEK, IMPERIAL_ARAMAIC,
    OLD_SOUTH_ARABIAN, INSCRIPTIONAL_PARTHIAN, INSCRIPTIONAL_PAHLAVI, OLD_TURKIC, BRAHMI, KAITHI,
    MEROITIC_HIEROGLYPHS, MEROITIC_CURSIVE, SORA_SOMPENG, CHAKMA, SHARADA, TAKRI, MIAO,
    CAUCASIAN_ALBANIAN, BASSA_VAH, DUPLOYAN, ELBASAN, GRANTHA, PAHAWH_HMONG, KHOJKI, LINEAR_A,
    MAHAJANI, MANICHAEAN, MENDE_KIKAKUI, MODI, MRO, OLD_NORTH_ARABIAN, NABATAEAN, PALMYRENE,
    PAU_CIN_HAU, OLD_PERMIC, PSALTER_PAHLAVI, SIDDHAM, KHUDAWADI, TIRHUTA, WARANG_CITI, AHOM,
    ANATOLIAN_HIEROGLYPHS, HATRAN, MULTANI, OLD_HUNGARIAN, SIGNWRITING, ADLAM, BHAIKSUKI, MARCHEN,
    NEWA, OSAGE, TANGUT, MASARAM_GONDI, NUSHU, SOYOMBO, ZANABAZAR_SQUARE, HANIFI_ROHINGYA,
    OLD_SOGDIAN, SOGDIAN, DOGRA, GUNJALA_GONDI, MAKASAR, MEDEFAIDRIN, ELYMAIC, NANDINAGARI,
    NYIAKENG_PUACHUE_HMONG, WANCHO, YEZIDI, CHORASMIAN, DIVES_AKURU, KHITAN_SMALL_SCRIPT, VITHKUQI,
    OLD_UYGHUR, CYPRO_MINOAN, TANGSA, TOTO, KAWI, NAG_MUNDARI, TODHRI, GARAY, TULU_TIGALARI,
    SUNUWAR, GURUNG_KHEMA, KIRAT_RAI, OL_ONAL, UNKNOWN;
    // clang-format on

    private static final UnicodeScript[] ALL = values();

    public static UnicodeScript of(int c) {
      checkCodePoint(c);
      return ALL[getOrdinal(c)];
    }

    public static final UnicodeScript forName(String name) {
      int ordinal = findOrdinal(name.getBackingArray(), name.length());
      return ordinal >= 0 ? ALL[ordinal] : valueOf(Strings.changeCase(name, true));
    }

    @Symbol("mincc_java_script") private static native int getOrdinal(int c);

    @Symbol("mincc_java_find_script")
    private static native int findOrdinal(char[] name, int length);
  }
}
