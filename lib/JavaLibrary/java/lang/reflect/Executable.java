package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import mincc.Cold;
import mincc.MetadataReader;
import mincc.Primitives;

/** A method or a constructor. */
public abstract sealed class Executable
    extends AccessibleObject implements Member, GenericDeclaration permits Constructor, Method {
  /** The kind of a parameter of type Object, whose argument needs no check. */
  private static final int ANY_OBJECT = -1;

  final Class<?> returnType;
  final Class<?>[] parameterTypes;
  final Class<?>[] exceptionTypes;
  /** The parameters that javac adds before those of the source: an outer instance, or an enum's. */
  final int leadingParameterCount;
  /** As in Primitives, or ANY_OBJECT. */
  private final int[] parameterKinds;

  /** The generic counterparts of the erased types. */
  record Signature(TypeVariable<?>[] typeParameters, Type returnType, Type[] parameterTypes,
                   Type[] exceptionTypes) {}

  Executable(Class<?> declaringClass, MetadataReader reader) {
    super(declaringClass, reader);
    returnType = reader.readClass();
    parameterTypes = reader.readClasses();
    exceptionTypes = reader.readClasses();
    leadingParameterCount = reader.readNumber();
    parameterKinds = new int[parameterTypes.length];
    for (int i = 0; i < parameterKinds.length; i++)
      parameterKinds[i] =
          parameterTypes[i] == Object.class ? ANY_OBJECT : Primitives.getKind(parameterTypes[i]);
  }

  @Override public abstract Class<?> getDeclaringClass();

  @Override public abstract String getName();

  @Override public abstract TypeVariable<?>[] getTypeParameters();

  @Override
  public int getModifiers() {
    return flags;
  }

  @Override
  public boolean isSynthetic() {
    return (flags & Modifier.SYNTHETIC) != 0;
  }

  public boolean isVarArgs() { return (flags & Modifier.VARARGS) != 0; }

  public int getParameterCount() { return parameterTypes.length; }

  public Class<?>[] getParameterTypes() { return parameterTypes.clone(); }

  public Class<?>[] getExceptionTypes() { return exceptionTypes.clone(); }

  public Type[] getGenericParameterTypes() { return readSignature().parameterTypes; }

  public Type[] getGenericExceptionTypes() { return readSignature().exceptionTypes; }

  public Parameter[] getParameters() {
    Parameter[] parameters = new Parameter[parameterTypes.length];
    for (int i = 0; i < parameters.length; i++)
      parameters[i] = new Parameter(this, i);
    return parameters;
  }

  public Annotation[][] getParameterAnnotations() {
    Annotation[][] lists = new Annotation[parameterTypes.length][];
    for (int i = 0; i < lists.length; i++)
      lists[i] = getParameterAnnotations(i);
    return lists;
  }

  final Annotation[] getParameterAnnotations(int index) {
    return index < leadingParameterCount ? new Annotation[0]
                                         : getAnnotationList(1 + index - leadingParameterCount);
  }

  final Signature readSignature() {
    SignatureReader reader = SignatureReader.findEntry(key, this);
    if (reader == null)
      return new Signature(new TypeVariable<?>[0], returnType, getParameterTypes(),
                           getExceptionTypes());
    return new Signature(reader.readTypeParameters(), reader.readType(), reader.readTypes(),
                         reader.readTypes());
  }

  /** Null {@code types} are no types. */
  final boolean hasParameterTypes(Class<?>[] types) {
    return types == null ? parameterTypes.length == 0 : Arrays.equals(parameterTypes, types);
  }

  /** Checks that a method invocation conversion exists for each of the {@code arguments}. */
  final void checkArguments(Object[] arguments) {
    int count = arguments == null ? 0 : arguments.length;
    if (count != parameterKinds.length)
      throw new IllegalArgumentException("wrong number of arguments: " + count +
                                         " expected: " + parameterKinds.length);
    for (int i = 0; i < count; i++) {
      Object argument = arguments[i];
      if (parameterKinds[i] == ANY_OBJECT)
        continue;
      if (parameterKinds[i] == Primitives.REFERENCE
              ? argument != null && !parameterTypes[i].isInstance(argument)
              : !Primitives.canWiden(Primitives.getUnboxedKind(argument), parameterKinds[i]))
        throw argument == null ? new IllegalArgumentException(new NullPointerException())
                               : new IllegalArgumentException("argument type mismatch");
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Executable executable && executable.key == key;
  }

  @Override
  public String toString() {
    return describe(
        new Signature(new TypeVariable<?>[0], returnType, parameterTypes, exceptionTypes), false);
  }

  public String toGenericString() { return describe(readSignature(), isVarArgs()); }

  @Cold
  private String describe(Signature signature, boolean showsEllipsis) {
    int modifiers = flags & Modifier.methodModifiers();
    StringBuilder text = new StringBuilder(describeModifiers(modifiers & Modifier.ACCESS));
    if (this instanceof Method method && method.isDefault())
      text.append("default ");
    text.append(describeModifiers(modifiers & ~Modifier.ACCESS));
    if (signature.typeParameters.length != 0)
      text.append(GenericTypes.describeTypeParameters(signature.typeParameters)).append(' ');
    if (this instanceof Method)
      text.append(signature.returnType.getTypeName()).append(' ');
    text.append(declaringClass.getTypeName()).append(this instanceof Method ? "." + name : "");
    text.append('(').append(GenericTypes.joinNames(signature.parameterTypes, ","));
    if (showsEllipsis)
      text.replace(text.length() - "[]".length(), text.length(), "...");
    text.append(')');
    if (signature.exceptionTypes.length != 0)
      text.append(" throws ").append(GenericTypes.joinNames(signature.exceptionTypes, ","));
    return text.toString();
  }
}
