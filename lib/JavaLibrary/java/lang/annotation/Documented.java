package java.lang.annotation;

/** Marks an annotation that documentation should show. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Documented {}
