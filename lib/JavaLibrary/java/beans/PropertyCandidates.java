package java.beans;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The methods whose names and signatures suit one property, and the selection among them. */
final class PropertyCandidates {
  private final Class<?> beanClass;
  private final List<Method> setters = new ArrayList<>(), indexedSetters = new ArrayList<>();
  private Method getter, indexedGetter;

  PropertyCandidates(Class<?> beanClass) { this.beanClass = beanClass; }

  /** Returns the name of the property that {@code method} accesses, or null. */
  static String getPropertyName(Method method) {
    String name = method.getName();
    Class<?>[] types = method.getParameterTypes();
    boolean isSetter = method.getReturnType() == void.class;
    int indexCount = types.length - (isSetter ? 1 : 0);
    if (Modifier.isStatic(method.getModifiers()) ||
        !(indexCount == 0 || (indexCount == 1 && types[0] == int.class)))
      return null;
    boolean isPredicate =
        name.startsWith("is") && types.length == 0 && method.getReturnType() == boolean.class;
    String prefix = isSetter ? "set" : isPredicate ? "is" : "get";
    return name.startsWith(prefix) && !name.equals(prefix)
        ? Introspector.decapitalize(name.substring(prefix.length()))
        : null;
  }

  void add(Method method) {
    if (method.getReturnType() == void.class)
      (method.getParameterCount() == 1 ? setters : indexedSetters).add(method);
    else if (method.getParameterCount() == 1)
      indexedGetter = method;
    else if (getter == null || method.getName().startsWith("is"))
      getter = method;
  }

  PropertyDescriptor createDescriptor(String name) throws IntrospectionException {
    Method setter = selectSetter(getter, setters, 0);
    Method indexedSetter = selectSetter(indexedGetter, indexedSetters, 1);
    Class<?> type = getValueType(getter, setter, 0);
    Class<?> elementType = getValueType(indexedGetter, indexedSetter, 1);
    boolean isIndexed =
        elementType != null && (type == null || type.getComponentType() == elementType);
    PropertyDescriptor property =
        isIndexed ? new IndexedPropertyDescriptor(name, (Method)null, null, null, null)
                  : new PropertyDescriptor(name, (Method)null, null);
    property.beanClass = beanClass;
    property.setReadMethod(getter);
    property.setWriteMethod(setter);
    if (property instanceof IndexedPropertyDescriptor indexed) {
      indexed.setIndexedReadMethod(indexedGetter);
      indexed.setIndexedWriteMethod(indexedSetter);
    }
    property.setConstrained(isVetoable(setter) || (isIndexed && isVetoable(indexedSetter)));
    for (String attribute : List.of("expert", "visualUpdate", "hidden", "required"))
      property.setValue(attribute, false);
    property.setValue("enumerationValues", new Object[0]);
    return property;
  }

  private Class<?> getValueType(Method reader, Method writer, int valueIndex) {
    if (reader != null)
      return Accessors.getReturnType(beanClass, reader);
    return writer == null ? null : Accessors.getParameterType(beanClass, writer, valueIndex);
  }

  /**
   * Prefers the most specific subtype of the getter's type to an inherited, more general setter.
   */
  private Method selectSetter(Method reader, List<Method> writers, int valueIndex) {
    Class<?> type = getValueType(reader, null, valueIndex);
    Method selected = null, inherited = null;
    for (Method writer : writers) {
      Class<?> parameterType = getValueType(null, writer, valueIndex);
      if (type == null || type.isAssignableFrom(parameterType)) {
        selected = writer;
        type = parameterType;
      } else if (reader != null && parameterType.isAssignableFrom(type) &&
                 writer.getDeclaringClass() != reader.getDeclaringClass()) {
        inherited = writer;
      }
    }
    return selected != null ? selected : inherited;
  }

  private static boolean isVetoable(Method setter) {
    return setter != null &&
        Arrays.asList(setter.getExceptionTypes()).contains(PropertyVetoException.class);
  }
}
