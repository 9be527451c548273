package java.time.format;

/** How parsed fields that are out of range are treated. */
public enum ResolverStyle { STRICT, SMART, LENIENT }
