package mincc.serial;

import java.io.IOException;
import java.io.InvalidClassException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemException;
import java.text.ParseException;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.MissingResourceException;
import java.util.regex.PatternSyntaxException;
import mincc.Machine;

/**
 * The serialized form of Throwable, and of the library's subclasses that are named here or add at
 * most a cause.
 */
final class ThrowableForm {
  /** The fields in which subclasses that are older than getCause keep their cause. */
  private static final List<String> CAUSE_FIELDS =
      List.of("ex", "exception", "target", "undeclaredThrowable");
  /** The only element of a trace that is not writable. */
  private static final StackTraceElement NO_TRACE =
      new StackTraceElement("", "", null, Integer.MIN_VALUE);

  private ThrowableForm() {}

  static SerialState save(Throwable throwable) {
    Throwable[] suppressed = throwable.getSuppressed();
    List<Throwable> list = suppressed.length == 0 ? Collections.emptyList()
                                                  : new ArrayList<>(Arrays.asList(suppressed));
    Throwable cause = throwable.$cause();
    SerialState state = new SerialState(null);
    state.put("cause", cause).put("detailMessage", throwable.$detailMessage());
    state.put("stackTrace", throwable.$isTraceWritable() ? throwable.getStackTrace()
                                                         : new StackTraceElement[] {NO_TRACE});
    state.put("suppressedExceptions", throwable.$isSuppressionEnabled() ? list : null);
    for (String field : CAUSE_FIELDS)
      state.put(field, cause == throwable ? null : cause);
    return saveSubclassFields(throwable, state);
  }

  private static SerialState saveSubclassFields(Throwable throwable, SerialState state) {
    return switch (throwable) {
      case InvalidClassException error -> state.put("classname", error.classname);
      case FileSystemException error ->
        state.put("file", error.getFile()).put("other", error.getOtherFile());
      case URISyntaxException error ->
        state.put("input", error.getInput()).put("index", error.getIndex());
      case ParseException error -> state.put("errorOffset", error.getErrorOffset());
      case DateTimeParseException error ->
        state.put("parsedString", error.getParsedString()).put("errorIndex", error.getErrorIndex());
      case MissingResourceException error ->
        state.put("className", error.getClassName()).put("key", error.getKey());
      case PatternSyntaxException error ->
        state.put("desc", error.getDescription())
            .put("pattern", error.getPattern())
            .put("index", error.getIndex());
      default -> state;
    };
  }

  /**
   * Moves the fields of saveSubclassFields from {@code state} to a new instance of the class that
   * declares them. Returns null if {@code throwable} has no such fields.
   */
  private static Throwable createFieldSource(SerialState state, Throwable throwable)
      throws ClassNotFoundException {
    return switch (throwable) {
      case InvalidClassException _ ->
        new InvalidClassException(state.<String>take("classname"), "");
      case FileSystemException _ ->
        new FileSystemException(state.take("file"), state.take("other"), null);
      case URISyntaxException _ ->
        new URISyntaxException(state.take("input"), "", state.<Integer>take("index"));
      case ParseException _ -> new ParseException(null, state.<Integer>take("errorOffset"));
      case DateTimeParseException _ ->
        new DateTimeParseException(null, state.<String>take("parsedString"),
                                   state.<Integer>take("errorIndex"));
      case MissingResourceException _ ->
        new MissingResourceException(null, state.take("className"), state.take("key"));
      case PatternSyntaxException _ ->
        new PatternSyntaxException(state.take("desc"), state.take("pattern"),
                                   state.<Integer>take("index"));
      default -> null;
    };
  }

  /** Returns false if {@code state} has the fields of a subclass without a form. */
  static boolean restore(SerialState state, Throwable throwable)
      throws IOException, ClassNotFoundException {
    Throwable fieldSource = createFieldSource(state, throwable);
    if (fieldSource != null)
      Machine.copyFields(fieldSource, throwable, Machine.getType(fieldSource));
    Throwable cause = state.take("cause");
    for (String field : CAUSE_FIELDS)
      if (state.take(field) instanceof Throwable wrapped)
        cause = wrapped;
    List<Throwable> suppressed = state.take("suppressedExceptions");
    StackTraceElement[] trace = state.take("stackTrace");
    boolean isWritable = !Arrays.equals(trace, new StackTraceElement[] {NO_TRACE});
    throwable.$initialize(state.take("detailMessage"), cause, suppressed != null, isWritable);
    if (trace != null)
      throwable.setStackTrace(trace);
    if (suppressed != null)
      suppressed.forEach(throwable::addSuppressed);
    return !state.hasFields();
  }
}
