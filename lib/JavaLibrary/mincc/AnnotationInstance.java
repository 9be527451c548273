package mincc;

import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The superclass of the class that the compiler generates for each annotation interface. */
public abstract class AnnotationInstance implements Annotation, Serializable {
  AnnotationType type;
  public LinkedHashMap<String, Object> values;

  /** The generated method of each element calls this. */
  @OutOfLine
  static Object getElement(AnnotationInstance annotation, String name) {
    return AnnotationType.copyIfArray(annotation.values.get(name));
  }

  @Override
  public Class<? extends Annotation> annotationType() {
    return type.type;
  }

  @Override
  public boolean equals(Object other) {
    if (!type.type.isInstance(other))
      return false;
    for (String name : type.names)
      if (!Objects.deepEquals(values.get(name), type.getElement(other, name)))
        return false;
    return true;
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (String name : type.names)
      hash += 127 * name.hashCode() ^ hashValue(values.get(name));
    return hash;
  }

  private static int hashValue(Object value) {
    if (!value.getClass().isArray())
      return value.hashCode();
    int hash = 1;
    for (int i = 0; i < Array.getLength(value); i++)
      hash = 31 * hash + Array.get(value, i).hashCode();
    return hash;
  }

  @Override
  @Cold
  public String toString() {
    StringBuilder text = new StringBuilder("@").append(getSourceName(type.type)).append('(');
    String separator = "";
    for (Map.Entry<String, Object> element : values.entrySet()) {
      text.append(separator);
      if (values.size() > 1 || !element.getKey().equals("value"))
        text.append(element.getKey()).append('=');
      appendValue(text, element.getValue());
      separator = ", ";
    }
    return text.append(')').toString();
  }

  private static String getSourceName(Class<?> type) {
    return Objects.requireNonNullElse(type.getCanonicalName(), "<no canonical name>");
  }

  private static void appendValue(StringBuilder text, Object value) {
    switch (value) {
    case String string -> appendQuoted(text, string, '"');
    case Character character -> appendQuoted(text, character.toString(), '\'');
    case Class<?> type -> text.append(getSourceName(type)).append(".class");
    case Enum<?> constant -> text.append(constant.name());
    case Byte number ->
      text.append("(byte)0x").append(Integer.toHexString(number & 0xFF | 0x100), 1, 3);
    case Long number -> text.append(number).append('L');
    case Float number -> appendFloating(text, number, "f");
    case Double number -> appendFloating(text, number, "");
    default -> {
      if (value.getClass().isArray())
        appendArray(text, value);
      else
        text.append(value);
    }
    }
  }

  private static void appendArray(StringBuilder text, Object array) {
    text.append('{');
    for (int i = 0; i < Array.getLength(array); i++)
      appendValue(text.append(i == 0 ? "" : ", "), Array.get(array, i));
    text.append('}');
  }

  /** An infinity or NaN is written as the division that produces it. */
  private static void appendFloating(StringBuilder text, Number number, String suffix) {
    double value = number.doubleValue();
    if (Double.isFinite(value))
      text.append(number);
    else
      text.append(value > 0 ? "1.0" : value < 0 ? "-1.0" : "0.0").append(suffix).append("/0.0");
    text.append(suffix);
  }

  private static void appendQuoted(StringBuilder text, String contents, char quote) {
    text.append(quote);
    for (char c : contents.toCharArray()) {
      int escapeIndex = "\b\f\n\r\t".indexOf(c);
      if (escapeIndex >= 0)
        text.append('\\').append("bfnrt".charAt(escapeIndex));
      else if (c == quote || c == '\\')
        text.append('\\').append(c);
      else if (c >= ' ' && c <= '~')
        text.append(c);
      else
        text.append("\\u").append(Integer.toHexString(c | 0x10000), 1, 5);
    }
    text.append(quote);
  }
}
