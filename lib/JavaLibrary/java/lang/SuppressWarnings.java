package java.lang;

/** Names the warnings that a declaration should not get. */
public @interface SuppressWarnings { String[] value(); }
