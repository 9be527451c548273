package mincc;

/** Exposes all the members of a library class to reflection, like those of a program's class. */
public @interface Reflected {}
