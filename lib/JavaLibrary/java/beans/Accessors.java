package java.beans;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Finds a bean's public methods, and their types as members of the bean's class. */
final class Accessors {
  private Accessors() {}

  /** Returns the public methods in a fixed order, without the bridges to other listed methods. */
  static List<Method> listMethods(Class<?> beanClass) {
    Method[] methods = beanClass.getMethods();
    ArrayList<Method> result = new ArrayList<>();
    for (Method method : methods)
      if (!method.isBridge() || !hasBridgeTarget(method, methods))
        result.add(method);
    result.sort(Comparator.comparing(Accessors::getSortKey));
    return result;
  }

  /** Returns null if there is no such method. A null element of {@code types} matches any type. */
  static Method findMethod(Class<?> beanClass, String name, Class<?>... types) {
    for (Method method : listMethods(beanClass)) {
      boolean matches = method.getName().equals(name) && method.getParameterCount() == types.length;
      for (int i = 0; matches && i < types.length; i++)
        matches = types[i] == null || types[i] == getParameterType(beanClass, method, i);
      if (matches)
        return method;
    }
    return null;
  }

  /**
   * Like findMethod, but a null {@code name} has a null result and a missing method is an error.
   */
  static Method requireMethod(Class<?> beanClass, String name, Class<?>... types)
      throws IntrospectionException {
    Method method = name == null ? null : findMethod(beanClass, name, types);
    if (name != null && method == null)
      throw new IntrospectionException("Method not found: " + name);
    return method;
  }

  static Class<?> getReturnType(Class<?> beanClass, Method method) {
    return resolveType(beanClass, method.getGenericReturnType());
  }

  static Class<?> getParameterType(Class<?> beanClass, Method method, int index) {
    return resolveType(beanClass, method.getGenericParameterTypes()[index]);
  }

  static String capitalize(String name) {
    return name == null || name.isEmpty()
        ? name
        : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private static String getSortKey(Method method) {
    return method.getName() + " " + method.getParameterCount() +
        Arrays.toString(method.getParameterTypes());
  }

  private static boolean hasBridgeTarget(Method bridge, Method[] methods) {
    Class<?>[] types = bridge.getParameterTypes();
    for (Method method : methods) {
      boolean matches = !method.isBridge() && method.getName().equals(bridge.getName()) &&
                        method.getParameterCount() == types.length;
      for (int i = 0; matches && i < types.length; i++)
        matches = types[i].isAssignableFrom(method.getParameterTypes()[i]);
      if (matches)
        return true;
    }
    return false;
  }

  /** Erases {@code type}, after substituting the type arguments of the supertypes of the bean. */
  private static Class<?> resolveType(Class<?> beanClass, Type type) {
    return switch (type) {
      case ParameterizedType parameterized -> (Class<?>)parameterized.getRawType();
      case GenericArrayType array ->
        resolveType(beanClass, array.getGenericComponentType()).arrayType();
      case TypeVariable<?> variable -> {
        Type argument = findTypeArgument(beanClass, variable);
        yield resolveType(beanClass, argument != null ? argument : variable.getBounds()[0]);
      }
      default -> (Class<?>)type;
    };
  }

  private static Type findTypeArgument(Type type, TypeVariable<?> variable) {
    if (type == null)
      return null;
    Class<?> rawType = resolveType(null, type);
    if (type instanceof ParameterizedType parameterized) {
      int index = Arrays.asList(rawType.getTypeParameters()).indexOf(variable);
      if (index >= 0) {
        Type argument = parameterized.getActualTypeArguments()[index];
        return argument.equals(variable) ? null : argument;
      }
    }
    Type argument = findTypeArgument(rawType.getGenericSuperclass(), variable);
    for (Type superinterface : rawType.getGenericInterfaces())
      if (argument == null)
        argument = findTypeArgument(superinterface, variable);
    return argument;
  }
}
