package java.io;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a member that serialization uses. */
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Serial {}
