package mincc;

/**
 * Marks a method or constructor in which programs spend little time. It and the code reachable only
 * from it are not optimised, and so compile about ten times faster. That includes the methods of
 * classes that only it instantiates.
 */
public @interface Cold {}
