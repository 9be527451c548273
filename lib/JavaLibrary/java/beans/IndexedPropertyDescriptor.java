package java.beans;

import java.lang.reflect.Method;
import java.util.Objects;

/** Describes a property whose elements have a getter or a setter that takes an index. */
public class IndexedPropertyDescriptor extends PropertyDescriptor {
  private Method indexedReadMethod, indexedWriteMethod;
  private Class<?> elementType;

  public IndexedPropertyDescriptor(String name, Class<?> beanClass) throws IntrospectionException {
    this(name, beanClass, "get" + Accessors.capitalize(name), "set" + Accessors.capitalize(name),
         "get" + Accessors.capitalize(name), "set" + Accessors.capitalize(name));
  }

  public IndexedPropertyDescriptor(String name, Class<?> beanClass, String readName,
                                   String writeName, String indexedReadName,
                                   String indexedWriteName) throws IntrospectionException {
    super(name, beanClass, readName, writeName);
    setIndexedReadMethod(Accessors.requireMethod(beanClass, indexedReadName, int.class));
    setIndexedWriteMethod(
        Accessors.requireMethod(beanClass, indexedWriteName, int.class, elementType));
  }

  public IndexedPropertyDescriptor(String name, Method readMethod, Method writeMethod,
                                   Method indexedReadMethod, Method indexedWriteMethod)
      throws IntrospectionException {
    super(name, readMethod, writeMethod);
    setIndexedAccessors(indexedReadMethod, indexedWriteMethod);
  }

  public Class<?> getIndexedPropertyType() { return elementType; }

  public Method getIndexedReadMethod() { return indexedReadMethod; }

  public void setIndexedReadMethod(Method method) throws IntrospectionException {
    setIndexedAccessors(method, indexedWriteMethod);
  }

  public Method getIndexedWriteMethod() { return indexedWriteMethod; }

  public void setIndexedWriteMethod(Method method) throws IntrospectionException {
    setIndexedAccessors(indexedReadMethod, method);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof IndexedPropertyDescriptor that && super.equals(that) &&
        Objects.equals(getIndexedReadMethod(), that.getIndexedReadMethod()) &&
        Objects.equals(getIndexedWriteMethod(), that.getIndexedWriteMethod());
  }

  @Override
  public int hashCode() {
    return Objects.hash(super.hashCode(), getIndexedReadMethod(), getIndexedWriteMethod());
  }

  @Override
  String describeFields() {
    return super.describeFields() + describeField("indexedPropertyType", elementType) +
        describeField("indexedReadMethod", indexedReadMethod) +
        describeField("indexedWriteMethod", indexedWriteMethod);
  }

  private void setIndexedAccessors(Method getter, Method setter) throws IntrospectionException {
    Class<?> type = null;
    if (getter != null) {
      checkIndexParameter(getter, 1, "read");
      type = Accessors.getReturnType(beanClass, getter);
      if (type == void.class)
        throw new IntrospectionException("indexed read method returns void");
    }
    if (setter != null) {
      checkIndexParameter(setter, 2, "write");
      Class<?> parameterType = Accessors.getParameterType(beanClass, setter, 1);
      if (type == null || type.isAssignableFrom(parameterType))
        type = parameterType;
      else if (!parameterType.isAssignableFrom(type))
        throw new IntrospectionException(
            "type mismatch between indexed read and indexed write methods: " + getName());
    }
    if (type != null && getPropertyType() != null && getPropertyType().getComponentType() != type)
      throw new IntrospectionException("type mismatch between indexed and non-indexed methods: " +
                                       getName());
    indexedReadMethod = getter;
    indexedWriteMethod = setter;
    elementType = type;
    copyTransience(getter, setter);
  }

  private static void checkIndexParameter(Method method, int parameterCount, String direction)
      throws IntrospectionException {
    if (method.getParameterCount() != parameterCount)
      throw new IntrospectionException("bad indexed " + direction + " method arg count");
    if (method.getParameterTypes()[0] != int.class)
      throw new IntrospectionException("non int index to indexed " + direction + " method");
  }
}
