package java.time.format;

/** The length of a localised date or time. */
public enum FormatStyle { FULL, LONG, MEDIUM, SHORT }
