package mincc;

/**
 * Marks a static or private method as a part of the named feature. Unless the program {@link
 * Enables} that, a call does nothing and returns zero, false or null, and the body is not compiled.
 */
public @interface Requires { String value(); }
