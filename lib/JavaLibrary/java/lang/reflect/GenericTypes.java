package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.Objects;
import mincc.Internal;
import mincc.ShownAs;

/** The implementations of the subinterfaces of {@link Type}, and their text. */
@Internal
public final class GenericTypes {
  private GenericTypes() {}

  @ShownAs("sun.reflect.generics.reflectiveObjects.ParameterizedTypeImpl")
  static final class Parameterized implements ParameterizedType {
    private final Class<?> rawType;
    private final Type ownerType;
    private final Type[] arguments;

    /** {@code ownerType} is null unless it is parameterized. */
    Parameterized(Class<?> rawType, Type ownerType, Type[] arguments) {
      this.rawType = rawType;
      this.ownerType = ownerType != null ? ownerType : rawType.getDeclaringClass();
      this.arguments = arguments;
    }

    @Override
    public Type[] getActualTypeArguments() {
      return arguments.clone();
    }

    @Override
    public Type getRawType() {
      return rawType;
    }

    @Override
    public Type getOwnerType() {
      return ownerType;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof ParameterizedType type && rawType.equals(type.getRawType()) &&
          Objects.equals(ownerType, type.getOwnerType()) &&
          Arrays.equals(arguments, type.getActualTypeArguments());
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(arguments) ^ Objects.hashCode(ownerType) ^ rawType.hashCode();
    }

    @Override
    public String toString() {
      String name = ownerType == null ? rawType.getName()
                                      : ownerType.getTypeName() + "$" + rawType.getSimpleName();
      return arguments.length == 0 ? name : name + "<" + joinNames(arguments, ", ") + ">";
    }
  }

  @ShownAs("sun.reflect.generics.reflectiveObjects.GenericArrayTypeImpl")
  static final class GenericArray implements GenericArrayType {
    private final Type componentType;

    GenericArray(Type componentType) { this.componentType = componentType; }

    @Override
    public Type getGenericComponentType() {
      return componentType;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof GenericArrayType type &&
          componentType.equals(type.getGenericComponentType());
    }

    @Override
    public int hashCode() {
      return componentType.hashCode();
    }

    @Override
    public String toString() {
      return componentType.getTypeName() + "[]";
    }
  }

  @ShownAs("sun.reflect.generics.reflectiveObjects.WildcardTypeImpl")
  static final class Wildcard implements WildcardType {
    private final Type[] upperBounds;
    private final Type[] lowerBounds;

    Wildcard(Type[] upperBounds, Type[] lowerBounds) {
      this.upperBounds = upperBounds;
      this.lowerBounds = lowerBounds;
    }

    @Override
    public Type[] getUpperBounds() {
      return upperBounds.clone();
    }

    @Override
    public Type[] getLowerBounds() {
      return lowerBounds.clone();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof WildcardType type &&
          Arrays.equals(upperBounds, type.getUpperBounds()) &&
          Arrays.equals(lowerBounds, type.getLowerBounds());
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(upperBounds) ^ Arrays.hashCode(lowerBounds);
    }

    @Override
    public String toString() {
      if (lowerBounds.length != 0)
        return "? super " + lowerBounds[0].getTypeName();
      return "?" + describeUpperBounds(upperBounds);
    }
  }

  @ShownAs("sun.reflect.generics.reflectiveObjects.TypeVariableImpl")
  static final class Variable<D extends GenericDeclaration> implements TypeVariable<D> {
    private final D declaration;
    private final String name;
    /** Null until needed for a use of the variable, since a bound can mention its variable. */
    Type[] bounds;

    Variable(D declaration, String name) {
      this.declaration = declaration;
      this.name = name;
    }

    @Override
    public Type[] getBounds() {
      if (bounds == null)
        for (TypeVariable<?> declared : declaration.getTypeParameters())
          if (equals(declared))
            bounds = declared.getBounds();
      return bounds.clone();
    }

    @Override
    public D getGenericDeclaration() {
      return declaration;
    }

    @Override
    public String getName() {
      return name;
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
      int index = Arrays.asList(declaration.getTypeParameters()).indexOf(this);
      if (declaration instanceof Executable executable)
        return executable.getAnnotationList(1 + executable.getGenericParameterTypes().length +
                                            index);
      return ((Class<?>)declaration).getMetadata().getAnnotationList(1 + index);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Variable<?> variable && name.equals(variable.name) &&
          declaration.equals(variable.declaration);
    }

    @Override
    public int hashCode() {
      return declaration.hashCode() ^ name.hashCode();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static String joinNames(Type[] types, String separator) {
    StringBuilder text = new StringBuilder();
    for (Type type : types)
      text.append(text.isEmpty() ? "" : separator).append(type.getTypeName());
    return text.toString();
  }

  private static String describeUpperBounds(Type[] bounds) {
    return bounds.length == 1 && bounds[0] == Object.class ? ""
                                                           : " extends " + joinNames(bounds, " & ");
  }

  /** Returns text such as {@code <K extends java.lang.Number,V>}, which is empty without any. */
  public static String describeTypeParameters(TypeVariable<?>[] parameters) {
    StringBuilder text = new StringBuilder();
    for (TypeVariable<?> parameter : parameters)
      text.append(text.isEmpty() ? '<' : ',')
          .append(parameter.getName())
          .append(describeUpperBounds(parameter.getBounds()));
    return text.isEmpty() ? "" : text + ">";
  }

  static String toSignature(Type type) {
    return switch (type) {
      case GenericArray array -> "[" + toSignature(array.componentType);
      case Variable<?> variable -> "T" + variable.name + ";";
      case Wildcard wildcard when wildcard.lowerBounds.length != 0 ->
        "-" + toSignature(wildcard.lowerBounds[0]);
      case Wildcard wildcard ->
        wildcard.upperBounds[0] == Object.class ? "*" : "+" + toSignature(wildcard.upperBounds[0]);
      case Parameterized parameterized -> toClassSignature(parameterized) + ";";
      default -> ((Class<?>)type).descriptorString();
    };
  }

  private static String toClassSignature(Parameterized type) {
    StringBuilder text = new StringBuilder();
    for (Type argument : type.arguments)
      text.append(toSignature(argument));
    String name = type.ownerType instanceof Parameterized owner
                      ? toClassSignature(owner) + "." + type.rawType.getSimpleName()
                      : "L" + type.rawType.getName().replace('.', '/');
    return text.isEmpty() ? name : name + "<" + text + ">";
  }
}
