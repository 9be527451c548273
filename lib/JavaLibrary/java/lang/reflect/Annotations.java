package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.util.ArrayList;
import java.util.Objects;
import mincc.Internal;

/** Searches lists of annotations, with the rules for repeatable and inherited ones (JLS 9.6). */
@Internal
public final class Annotations {
  private Annotations() {}

  public static <T extends Annotation> T find(Annotation[] annotations, Class<T> type) {
    Objects.requireNonNull(type);
    for (Annotation annotation : annotations)
      if (annotation.annotationType() == type)
        return type.cast(annotation);
    return null;
  }

  /** Returns the {@code annotations} of the given {@code type}, and those in its container. */
  @SuppressWarnings("unchecked")
  public static <T extends Annotation> T[] findRepeated(Annotation[] annotations, Class<T> type) {
    Repeatable repeatable = type.getDeclaredAnnotation(Repeatable.class);
    Class<?> container = repeatable == null ? null : repeatable.value();
    ArrayList<Object> found = new ArrayList<>();
    for (Annotation annotation : annotations) {
      if (annotation.annotationType() == type)
        found.add(annotation);
      else if (annotation.annotationType() == container)
        for (Object repeated :
             (Object[])container.getMetadata().getAnnotationType().getElement(annotation, "value"))
          found.add(repeated);
    }
    return found.toArray((T[])Array.newInstance(type, 0));
  }

  public static boolean isInherited(Class<? extends Annotation> type) {
    return type.getDeclaredAnnotation(Inherited.class) != null;
  }

  /** Returns the inheritable annotations of {@code inherited}, overridden by {@code declared}. */
  static Annotation[] inherit(Annotation[] inherited, Annotation[] declared) {
    ArrayList<Annotation> all = new ArrayList<>();
    for (Annotation annotation : inherited)
      if (isInherited(annotation.annotationType()))
        all.add(
            Objects.requireNonNullElse(find(declared, annotation.annotationType()), annotation));
    Annotation[] overridable = all.toArray(new Annotation[0]);
    for (Annotation annotation : declared)
      if (find(overridable, annotation.annotationType()) == null)
        all.add(annotation);
    return all.toArray(new Annotation[0]);
  }
}
