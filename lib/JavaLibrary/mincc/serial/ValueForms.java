package mincc.serial;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.URI;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.Currency;
import java.util.Date;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.regex.Pattern;

/** The serialized forms of boxes, numbers, text and other values. See LibraryForms. */
final class ValueForms {
  /** The bits of a StackTraceElement's format, which say what its text omits. */
  private static final int OMITS_LOADER = 1, OMITS_MODULE_VERSION = 2;
  private static final String LONG_ACCUMULATOR =
      "java.util.concurrent.atomic.LongAccumulator$SerializationProxy";
  private static final String DOUBLE_ACCUMULATOR =
      "java.util.concurrent.atomic.DoubleAccumulator$SerializationProxy";
  private static final String LONG_ADDER =
      "java.util.concurrent.atomic.LongAdder$SerializationProxy";
  private static final String DOUBLE_ADDER =
      "java.util.concurrent.atomic.DoubleAdder$SerializationProxy";

  private ValueForms() {}

  /** Returns null for an object of another class. */
  static SerialState save(Object instance) throws IOException {
    SerialState state = new SerialState(null);
    return switch (instance) {
      case Boolean _, Byte _, Character _, Short _, Integer _, Long _, Float _, Double _ ->
        state.put("value", instance);
      case AtomicBoolean atomic -> state.put("value", atomic.get() ? 1 : 0);
      case AtomicInteger atomic -> state.put("value", atomic.get());
      case AtomicLong atomic -> state.put("value", atomic.get());
      case AtomicReference<?> atomic -> state.put("value", atomic.get());
      case LongAccumulator accumulator ->
        new SerialState(LONG_ACCUMULATOR)
            .put("function", accumulator.function)
            .put("identity", accumulator.identity)
            .put("value", accumulator.get());
      case DoubleAccumulator accumulator ->
        new SerialState(DOUBLE_ACCUMULATOR)
            .put("function", accumulator.function)
            .put("identity", Double.doubleToRawLongBits(accumulator.identity))
            .put("value", accumulator.get());
      case LongAdder adder -> new SerialState(LONG_ADDER).put("value", adder.sum());
      case DoubleAdder adder -> new SerialState(DOUBLE_ADDER).put("value", adder.sum());
      case BigInteger number -> saveBigInteger(number, state);
      case BigDecimal number ->
        state.put("scale", number.scale()).put("intVal", number.unscaledValue());
      case MathContext context ->
        state.put("precision", context.getPrecision())
            .put("roundingMode", context.getRoundingMode());
      case StringBuilder text -> state.addInt(text.length()).add(getChars(text, text.capacity()));
      case StringBuffer text ->
        state.put("count", text.length())
            .put("shared", false)
            .put("value", getChars(text, text.capacity()));
      case Timestamp time -> {
        state.getOutput().writeLong(Math.floorDiv(time.getTime(), 1000) * 1000);
        yield state.put("nanos", time.getNanos());
      }
      case Date date -> {
        state.getOutput().writeLong(date.getTime());
        yield state;
      }
      case File file -> {
        state.getOutput().writeChar(File.separatorChar);
        yield state.put("path", file.getPath());
      }
      case UUID id ->
        state.put("mostSigBits", id.getMostSignificantBits())
            .put("leastSigBits", id.getLeastSignificantBits());
      case Locale locale -> saveLocale(locale, state);
      case Currency currency -> state.put("currencyCode", currency.getCurrencyCode());
      case Level level ->
        state.put("name", level.toString())
            .put("value", level.intValue())
            .put("resourceBundleName", level.getResourceBundleName());
      case LogRecord record -> record.$save(state) ;
      case Pattern pattern -> state.put("pattern", pattern.pattern()).put("flags", pattern.flags());
      case URI uri -> state.put("string", uri.toString());
      case Point point -> state.put("x", point.x).put("y", point.y);
      case Dimension size -> state.put("width", size.width).put("height", size.height);
      case Rectangle area ->
        state.put("x", area.x).put("y", area.y).put("width", area.width).put("height", area.height);
      case StackTraceElement frame -> saveFrame(frame, state);
      case ProxyForms.AnnotationHandler handler -> handler.save();
      default -> null;
    };
  }

  /** Returns null for the state of another class. */
  @SuppressWarnings("removal")
  static Object create(SerialState state) throws IOException, ClassNotFoundException {
    return switch (state.className) {
      case "java.lang.Boolean", "java.lang.Byte", "java.lang.Character", "java.lang.Short",
          "java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double" ->
        state.get("value");
      case "java.util.concurrent.atomic.AtomicBoolean" ->
        new AtomicBoolean(state.getInt("value") != 0);
      case "java.util.concurrent.atomic.AtomicInteger" -> {
        int value = state.getInt("value");
        yield new AtomicInteger(value);
      }
      case "java.util.concurrent.atomic.AtomicLong" -> new AtomicLong(state.<Long>get("value"));
      case "java.util.concurrent.atomic.AtomicReference" ->
        new AtomicReference<Object>(state.get("value"));
      case LONG_ACCUMULATOR ->
        new LongAccumulator(state.get("function"), state.<Long>get("identity"))
            .restoreValue(state.<Long>get("value"));
      case DOUBLE_ACCUMULATOR ->
        new DoubleAccumulator(state.get("function"),
                              Double.longBitsToDouble(state.<Long>get("identity")))
            .restoreValue(state.<Double>get("value"));
      case LONG_ADDER -> {
        LongAdder adder = new LongAdder();
        adder.add(state.<Long>get("value"));
        yield adder;
      }
      case DOUBLE_ADDER -> {
        DoubleAdder adder = new DoubleAdder();
        adder.add(state.<Double>get("value"));
        yield adder;
      }
      case "java.math.BigInteger" ->
        new BigInteger(state.getInt("signum"), state.<byte[]>get("magnitude"));
      case "java.math.BigDecimal" ->
        new BigDecimal(state.<BigInteger>get("intVal"), state.getInt("scale"));
      case "java.math.MathContext" ->
        new MathContext(state.getInt("precision"), state.get("roundingMode"));
      case "java.lang.StringBuilder" -> {
        char[] chars = (char[])state.getItems().getFirst();
        yield new StringBuilder(chars.length).append(chars, 0, state.getInput().readInt());
      }
      case "java.lang.StringBuffer" -> {
        char[] chars = state.get("value");
        yield new StringBuffer(chars.length).append(chars, 0, state.getInt("count"));
      }
      case "java.util.Date" -> new Date(state.getInput().readLong());
      case "java.sql.Date" -> new java.sql.Date(state.getInput().readLong());
      case "java.sql.Time" -> new Time(state.getInput().readLong());
      case "java.sql.Timestamp" -> {
        Timestamp time = new Timestamp(state.getInput().readLong());
        time.setNanos(state.getInt("nanos"));
        yield time;
      }
      case "java.io.File" ->
        new File(
            state.<String>get("path").replace(state.getInput().readChar(), File.separatorChar));
      case "java.util.UUID" ->
        new UUID(state.<Long>get("mostSigBits"), state.<Long>get("leastSigBits"));
      case "java.util.Locale" -> createLocale(state);
      case "java.util.Currency" -> Currency.getInstance(state.<String>get("currencyCode"));
      case "java.util.logging.Level" ->
        Level.$resolve(state.get("name"), state.getInt("value"), state.get("resourceBundleName"));
      case "java.util.logging.LogRecord" -> LogRecord.$restore(state);
      case "java.util.regex.Pattern" ->
        Pattern.compile(state.get("pattern"), state.getInt("flags"));
      case "java.net.URI" -> URI.create(state.get("string"));
      case "java.awt.Point" -> new Point(state.getInt("x"), state.getInt("y"));
      case "java.awt.Dimension" -> new Dimension(state.getInt("width"), state.getInt("height"));
      case "java.awt.Rectangle" ->
        new Rectangle(state.getInt("x"), state.getInt("y"), state.getInt("width"),
                      state.getInt("height"));
      case "java.lang.StackTraceElement" -> createFrame(state);
      case LambdaForm.CLASS_NAME -> LambdaForm.create(state);
      case ProxyForms.ANNOTATION_HANDLER -> ProxyForms.createAnnotationHandler(state);
      default -> null;
    };
  }

  private static char[] getChars(CharSequence text, int capacity) {
    return Arrays.copyOf(text.toString().toCharArray(), capacity);
  }

  /** The first four fields are obsolete caches, with values that mean "not computed". */
  private static SerialState saveBigInteger(BigInteger number, SerialState state) {
    byte[] bytes = number.abs().toByteArray();
    return state.put("bitCount", -1)
        .put("bitLength", -1)
        .put("firstNonzeroByteNum", -2)
        .put("lowestSetBit", -2)
        .put("signum", number.signum())
        .put("magnitude", Arrays.copyOfRange(bytes, bytes[0] == 0 ? 1 : 0, bytes.length));
  }

  private static SerialState saveLocale(Locale locale, SerialState state) {
    return state.put("hashcode", -1)
        .put("language", locale.getLanguage().intern())
        .put("script", locale.getScript().intern())
        .put("country", locale.getCountry().intern())
        .put("variant", locale.getVariant().intern())
        .put("extensions", locale.extensions);
  }

  private static Locale createLocale(SerialState state) throws IOException, ClassNotFoundException {
    Locale base = Locale.of(state.get("language"), state.get("country"), state.get("variant"));
    return base.withSubtags(state.get("script"), state.get("extensions"));
  }

  private static SerialState saveFrame(StackTraceElement frame, SerialState state) {
    return state.put("format", (byte)(frame.hasBuiltInLoader ? OMITS_LOADER : 0))
        .put("classLoaderName", frame.getClassLoaderName())
        .put("moduleName", frame.getModuleName())
        .put("moduleVersion", frame.getModuleVersion())
        .put("declaringClass", frame.getClassName())
        .put("methodName", frame.getMethodName())
        .put("fileName", frame.getFileName())
        .put("lineNumber", frame.getLineNumber());
  }

  private static StackTraceElement createFrame(SerialState state)
      throws IOException, ClassNotFoundException {
    byte format = state.<Byte>get("format");
    StackTraceElement frame = new StackTraceElement(
        state.get("classLoaderName"), state.get("moduleName"),
        (format & OMITS_MODULE_VERSION) == 0 ? state.<String>get("moduleVersion") : null,
        state.get("declaringClass"), state.get("methodName"), state.get("fileName"),
        state.getInt("lineNumber"));
    frame.hasBuiltInLoader = (format & OMITS_LOADER) != 0;
    return frame;
  }
}
