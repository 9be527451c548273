package java.util;

import mincc.SelfFormatting;

/** An object that formats itself for the conversion %s. */
public interface Formattable extends SelfFormatting {
  void formatTo(Formatter formatter, int flags, int width, int precision);
}
