package mincc;

/** Marks a member that is public only so that other packages of the library can reach it. */
public @interface Internal {}
