package mincc;

import java.util.Locale;

/**
 * A value that %t can format. Format tests for this interface, so that a program with printf does
 * not load every date and time class.
 */
@Internal
public interface TemporalFormattable {
  /** Returns the text for the character {@code field} that follows 't'. */
  @Internal String formatTimeField(char field, Locale locale);
}
