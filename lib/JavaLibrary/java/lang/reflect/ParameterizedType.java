package java.lang.reflect;

/** A generic class or interface with type arguments. */
public interface ParameterizedType extends Type {
  Type[] getActualTypeArguments();

  Type getRawType();

  Type getOwnerType();
}
