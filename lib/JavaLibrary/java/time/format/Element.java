package java.time.format;

/** One part of a DateTimeFormatter, such as a number or a literal. */
interface Element {
  /** Returns false if an optional section lacks a field. */
  boolean format(FormatContext context, StringBuilder out);

  /** Returns the index after the element, or the complement of the index of an error. */
  int parse(ParseContext context, int index);
}
