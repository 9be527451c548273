package mincc;

/**
 * Marks a method that requests a collection. As in the JDK's interpreter, the caller's variables in
 * scope retain their objects during the call, even if they have no later use.
 */
public @interface Collects {}
