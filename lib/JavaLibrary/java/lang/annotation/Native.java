package java.lang.annotation;

/** Marks a constant that native code may use. */
@Target(ElementType.FIELD)
public @interface Native {}
