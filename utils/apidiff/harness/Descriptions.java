import java.io.*;
import java.math.*;
import java.security.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.random.*;
import java.util.regex.*;
import java.util.stream.*;

/** Converts an object's observable state to ASCII text. This consumes iterators and streams. */
final class Descriptions {
  private static final int MAX_ELEMENTS = 40;
  private static final int MAX_STRING_LENGTH = 2000;
  private static final int MAX_DEPTH = 5;
  private static int depth;

  static boolean isMutable(Object value) {
    return !(value == null || value instanceof String || value instanceof Enum ||
             value instanceof Character || value instanceof Boolean ||
             value instanceof Number && value instanceof Comparable ||
             value instanceof java.time.temporal.TemporalAccessor ||
             value instanceof java.time.temporal.TemporalAmount || value instanceof Locale ||
             value instanceof MathContext || value instanceof Optional || value instanceof Class ||
             Functions.isFunction(value));
  }

  static String describe(Object value) {
    try {
      return ++depth > MAX_DEPTH ? "..." : describeByType(value);
    } catch (Throwable thrown) {
      return "<" + describeThrown(thrown) + ">";
    } finally {
      depth--;
    }
  }

  /** The message is between backquotes, so that report.py can remove it. */
  static String describeThrown(Throwable thrown) {
    String message = thrown instanceof NullPointerException ? null : thrown.getMessage();
    return "throws " + thrown.getClass().getName() +
        (message == null ? "" : " `" + escapeText(message) + "`");
  }

  static String describeAll(Object... values) {
    return describeElements(Arrays.asList(values).iterator());
  }

  private static String describeByType(Object value) throws Exception {
    return switch (value) {
      case null -> "null";
      case String text -> '"' + escapeText(text) + '"';
      case Character character -> "'" + escapeText(character.toString()) + "'";
      case Long number -> number + "L";
      case Float number -> number + "f";
      case BigInteger number ->
          number.bitLength() > 9999 ? "hash " + number.hashCode() : "" + number;
      case BigDecimal number -> describe(number.unscaledValue()) + " scale " + number.scale();
      case Throwable thrown -> describeAll(thrown.getClass(), thrown.getMessage(),
                                           thrown.getCause(), thrown.getSuppressed());
      case Object[] array -> array.getClass().getSimpleName() + describeAll(array);
      case Collection<?> elements -> elements.size() + describeElements(elements.iterator());
      case Map<?, ?> map -> "map " + map.size() + describeElements(map.entrySet().iterator());
      case Map.Entry<?, ?> entry -> describe(entry.getKey()) + "=" + describe(entry.getValue());
      case Optional<?> optional -> "Optional " + describe(optional.orElse(null));
      case Scanner scanner -> describeAll(scanner.delimiter(), scanner.radix(),
                                          scanner.findWithinHorizon("(?s).*", 0));
      case Iterator<?> iterator -> describeElements(iterator);
      case Enumeration<?> enumeration -> describeElements(enumeration.asIterator());
      case Stream.Builder<?> builder -> describe(builder.build());
      case IntStream.Builder builder -> describe(builder.build());
      case LongStream.Builder builder -> describe(builder.build());
      case DoubleStream.Builder builder -> describe(builder.build());
      case Spliterator<?> spliterator -> describeRemaining(spliterator);
      case Stream<?> stream -> describeAll(stream.limit(MAX_ELEMENTS).toArray());
      case IntStream stream -> describe(stream.boxed());
      case LongStream stream -> describe(stream.boxed());
      case DoubleStream stream -> describe(stream.boxed());
      case BitSet bits -> bits.length() + describe(bits.stream());
      case RandomGenerator generator -> "next " + generator.nextLong();
      case Calendar calendar -> "time " + calendar.getTimeInMillis();
      case Date date -> "time " + date.getTime();
      case MessageDigest digest -> describeAll(digest.getAlgorithm(), digest.digest());
      case Base64.Encoder encoder -> encoder.encodeToString(new byte[] {-1, -2, -3, -4});
      case Base64.Decoder decoder -> describe(decoder.decode("+/8="));
      case HexFormat format -> describe(format.formatHex(new byte[] {-1, 10}));
      case NumberFormat format -> describeAll(format.format(-1234567.8951), format.format(0.05),
                                              format.format(12L));
      case DateFormat format -> describe(format.format(new Date(1709211909012L)));
      case DateTimeFormatter format -> describe(format.format(Fixtures.SAMPLE_DATE_TIME));
      case DecimalFormatSymbols symbols ->
          describeAll(symbols.getDecimalSeparator(), symbols.getGroupingSeparator());
      case Matcher matcher -> describe(matcher.toString()) + " " + matcher.find();
      case MatchResult match -> describeAll(match.start(), match.end(), match.group());
      case Pattern pattern -> describeAll(pattern.pattern(), pattern.flags(),
                                          pattern.matcher(Fixtures.SAMPLE_TEXT).replaceAll("<$0>"));
      case StreamTokenizer tokenizer -> describeTokens(tokenizer);
      case InputStream input -> describe(input.readNBytes(MAX_ELEMENTS));
      case Reader reader -> describeCharacters(reader);
      case Flushable output -> {
        Fixtures.trace.append("(flush)");
        output.flush();
        yield escapeText(output.toString());
      }
      default -> Functions.isFunction(value) ? describe(Functions.applyToSamples(value))
                                             : escapeText(convertToString(value));
    };
  }

  private static String convertToString(Object value) {
    return switch (value) {
      case boolean[] array -> Arrays.toString(array);
      case byte[] array -> Arrays.toString(array);
      case char[] array -> Arrays.toString(array);
      case short[] array -> Arrays.toString(array);
      case int[] array -> Arrays.toString(array);
      case long[] array -> Arrays.toString(array);
      case float[] array -> Arrays.toString(array);
      case double[] array -> Arrays.toString(array);
      default -> value.toString();
    };
  }

  private static String describeElements(Iterator<?> iterator) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (int count = 0; count < MAX_ELEMENTS && iterator.hasNext(); count++)
      text.add(describe(iterator.next()));
    return text.toString();
  }

  private static String describeRemaining(Spliterator<?> spliterator) {
    List<Object> elements = new ArrayList<>();
    while (elements.size() < MAX_ELEMENTS && spliterator.tryAdvance(elements::add))
      continue;
    return describeElements(elements.iterator());
  }

  private static String describeCharacters(Reader reader) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int next; text.length() < MAX_ELEMENTS && (next = reader.read()) >= 0;)
      text.append((char)next);
    return describe(text.toString());
  }

  private static String describeTokens(StreamTokenizer tokenizer) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int count = 0; count < MAX_ELEMENTS && tokenizer.nextToken() != StreamTokenizer.TT_EOF;
         count++)
      text.append(tokenizer);
    return describe(text.toString());
  }

  static String escapeText(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < Math.min(text.length(), MAX_STRING_LENGTH); i++) {
      char character = text.charAt(i);
      if (character >= ' ' && character <= '~' && character != '`')
        escaped.append(character);
      else
        escaped.append("\\x{").append(Integer.toHexString(character)).append('}');
    }
    if (text.length() > MAX_STRING_LENGTH)
      escaped.append("... length ").append(text.length());
    return escaped.toString();
  }
}
