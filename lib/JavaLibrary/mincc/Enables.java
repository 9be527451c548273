package mincc;

/**
 * A reachable call of the method enables the named feature for the whole program, unless its last
 * argument is the constant false. See {@link Requires}. The feature "threads" also makes the
 * compiler generate code that is safe for them.
 */
public @interface Enables { String value(); }
