package java.lang;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a method that must override another. */
@Target(ElementType.METHOD)
public @interface Override {}
