package java.lang.annotation;

/** Allows an annotation to be repeated, and names the container of the repetitions. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Repeatable {
  Class<? extends Annotation> value();
}
