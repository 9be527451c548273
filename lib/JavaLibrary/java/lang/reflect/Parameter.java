package java.lang.reflect;

import java.lang.annotation.Annotation;

/**
 * A parameter of a method or constructor. As with javac's default options, only those of a record's
 * canonical constructor have names.
 */
public final class Parameter implements AnnotatedElement {
  private final Executable executable;
  private final int index;

  Parameter(Executable executable, int index) {
    this.executable = executable;
    this.index = index;
  }

  public Executable getDeclaringExecutable() { return executable; }

  public boolean isNamePresent() { return findComponentField() != null; }

  public String getName() {
    Field field = findComponentField();
    return field == null ? "arg" + index : field.name;
  }

  private Field findComponentField() {
    if (!(executable instanceof Constructor) || !executable.declaringClass.isRecord())
      return null;
    Field[] fields = executable.declaringClass.getMetadata().getComponentFields();
    Class<?>[] types = new Class<?>[fields.length];
    for (int i = 0; i < types.length; i++)
      types[i] = fields[i].getType();
    return executable.hasParameterTypes(types) ? fields[index] : null;
  }

  public int getModifiers() {
    if (index >= executable.leadingParameterCount)
      return 0;
    return executable.declaringClass.getMetadata().hasFlag(Modifier.ENUM)
        ? Modifier.SYNTHETIC
        : Modifier.FINAL | Modifier.MANDATED;
  }

  public boolean isImplicit() { return (getModifiers() & Modifier.MANDATED) != 0; }

  public boolean isSynthetic() { return (getModifiers() & Modifier.SYNTHETIC) != 0; }

  public boolean isVarArgs() {
    return executable.isVarArgs() && index == executable.getParameterCount() - 1;
  }

  public Class<?> getType() { return executable.parameterTypes[index]; }

  /** A generic signature omits the parameters that javac adds. */
  public Type getParameterizedType() {
    Type[] types = executable.getGenericParameterTypes();
    boolean isComplete = types.length == executable.getParameterCount();
    int position = isComplete ? index : index - executable.leadingParameterCount;
    return position >= 0 && position < types.length ? types[position] : getType();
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
    return executable.getParameterAnnotations(index);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Parameter parameter && parameter.executable.equals(executable) &&
        parameter.index == index;
  }

  @Override
  public int hashCode() {
    return executable.hashCode() ^ index;
  }

  @Override
  public String toString() {
    String typeName = getParameterizedType().getTypeName();
    if (isVarArgs())
      typeName = typeName.substring(0, typeName.length() - "[]".length()) + "...";
    return AccessibleObject.describeModifiers(getModifiers() & Modifier.FINAL) + typeName + " " +
        getName();
  }
}
