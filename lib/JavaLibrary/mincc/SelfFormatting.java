package mincc;

import java.util.Formattable;
import java.util.Formatter;
import java.util.Locale;

/**
 * The supertype of Formattable. Its method is an instance method, so that printf links Formatter
 * and Locale only into a program that has such an object.
 */
@Internal
public interface SelfFormatting {
  default String formatThroughFormatter(FormatLocale locale, int flags, int width, int precision) {
    StringBuilder text = new StringBuilder();
    ((Formattable)this)
        .formatTo(new Formatter(text, locale == null ? Locale.US : locale.locale), flags, width,
                  precision);
    return text.toString();
  }
}
