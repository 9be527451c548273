package java.lang.reflect;

import java.lang.annotation.Annotation;

/** A declaration that can have annotations. */
public interface AnnotatedElement {
  <T extends Annotation> T getAnnotation(Class<T> type);

  Annotation[] getAnnotations();

  Annotation[] getDeclaredAnnotations();

  default boolean isAnnotationPresent(Class<? extends Annotation> type) {
    return getAnnotation(type) != null;
  }

  default<T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
    return Annotations.find(getDeclaredAnnotations(), type);
  }

  default<T extends Annotation> T[] getAnnotationsByType(Class<T> type) {
    return getDeclaredAnnotationsByType(type);
  }

  default<T extends Annotation> T[] getDeclaredAnnotationsByType(Class<T> type) {
    return Annotations.findRepeated(getDeclaredAnnotations(), type);
  }
}
