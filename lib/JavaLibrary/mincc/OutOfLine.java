package mincc;

/** Marks a method that must not be inlined, because the compile time would outweigh the gain. */
public @interface OutOfLine {}
