package java.lang.reflect;

import java.lang.annotation.Annotation;

/** A component of a record class. */
public final class RecordComponent implements AnnotatedElement {
  private final Field field;
  private Method accessor;

  RecordComponent(Field field) { this.field = field; }

  public String getName() { return field.name; }

  public Class<?> getType() { return field.getType(); }

  public Type getGenericType() { return field.getGenericType(); }

  /** Returns the type in the syntax of JVMS 4.7.9.1, or null if it is not generic. */
  public String getGenericSignature() {
    Type type = getGenericType();
    return type instanceof Class ? null : GenericTypes.toSignature(type);
  }

  public Class<?> getDeclaringRecord() { return field.declaringClass; }

  public Method getAccessor() {
    if (accessor == null)
      accessor = MemberLookup.copy(
          MemberLookup.findDeclaredMethod(field.declaringClass, field.name, null));
    return accessor;
  }

  @Override
  public <T extends Annotation> T getAnnotation(Class<T> type) {
    return getDeclaredAnnotation(type);
  }

  @Override
  public Annotation[] getAnnotations() {
    return getDeclaredAnnotations();
  }

  @Override
  public Annotation[] getDeclaredAnnotations() {
    return field.getAnnotationList(1);
  }

  @Override
  public String toString() {
    return getType().getTypeName() + " " + getName();
  }
}
