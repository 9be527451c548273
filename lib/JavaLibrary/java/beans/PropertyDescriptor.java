package java.beans;

import java.lang.reflect.Method;
import java.util.Objects;

/** Describes a property by its getter and its setter, either of which may be null. */
public class PropertyDescriptor extends FeatureDescriptor {
  /** The class whose supertypes' type arguments determine the property's type, or null. */
  Class<?> beanClass;
  private Method readMethod, writeMethod;
  private Class<?> propertyType, propertyEditorClass;
  private boolean bound, constrained;

  public PropertyDescriptor(String name, Class<?> beanClass) throws IntrospectionException {
    this(name, beanClass, "is" + Accessors.capitalize(name), "set" + Accessors.capitalize(name));
  }

  public PropertyDescriptor(String name, Class<?> beanClass, String readName, String writeName)
      throws IntrospectionException {
    if (beanClass == null)
      throw new IntrospectionException("Target Bean class is null");
    setName(checkName(name));
    if ("".equals(readName) || "".equals(writeName))
      throw new IntrospectionException("read or write method name should not be the empty string");
    this.beanClass = beanClass;
    Method getter = readName == null ? null : Accessors.findMethod(beanClass, readName);
    if (readName != null && getter == null)
      getter = Accessors.findMethod(beanClass, "get" + Accessors.capitalize(name));
    setReadMethod(getter != null ? getter : Accessors.requireMethod(beanClass, readName));
    Method setter = Accessors.requireMethod(beanClass, writeName, propertyType);
    if (setter != null && setter.getReturnType() != void.class)
      throw new IntrospectionException("Method not found: " + writeName);
    setWriteMethod(setter);
    bound = acceptsListeners(beanClass);
  }

  public PropertyDescriptor(String name, Method readMethod, Method writeMethod)
      throws IntrospectionException {
    setName(checkName(name));
    setReadMethod(readMethod);
    setWriteMethod(writeMethod);
  }

  public Class<?> getPropertyType() { return propertyType; }

  public Method getReadMethod() { return readMethod; }

  public void setReadMethod(Method method) throws IntrospectionException {
    setAccessors(method, writeMethod);
  }

  public Method getWriteMethod() { return writeMethod; }

  public void setWriteMethod(Method method) throws IntrospectionException {
    setAccessors(readMethod, method);
  }

  public boolean isBound() { return bound; }

  public void setBound(boolean bound) { this.bound = bound; }

  public boolean isConstrained() { return constrained; }

  public void setConstrained(boolean constrained) { this.constrained = constrained; }

  public Class<?> getPropertyEditorClass() { return propertyEditorClass; }

  public void setPropertyEditorClass(Class<?> editorClass) { propertyEditorClass = editorClass; }

  @Override
  public boolean equals(Object other) {
    return other instanceof PropertyDescriptor that &&
        Objects.equals(getReadMethod(), that.getReadMethod()) &&
        Objects.equals(getWriteMethod(), that.getWriteMethod()) &&
        getPropertyType() == that.getPropertyType() &&
        getPropertyEditorClass() == that.getPropertyEditorClass() && bound == that.bound &&
        constrained == that.constrained;
  }

  @Override
  public int hashCode() {
    return Objects.hash(getReadMethod(), getWriteMethod(), getPropertyType());
  }

  @Override
  String describeFields() {
    return describeFlag("bound", bound) + describeFlag("constrained", constrained) +
        describeField("propertyEditorClass", propertyEditorClass) +
        describeField("propertyType", propertyType) + describeField("readMethod", readMethod) +
        describeField("writeMethod", writeMethod);
  }

  static boolean acceptsListeners(Class<?> beanClass) {
    return Accessors.findMethod(beanClass, "addPropertyChangeListener",
                                PropertyChangeListener.class) != null;
  }

  /** Sets the attribute "transient" from the first annotated one of {@code methods}. */
  void copyTransience(Method... methods) {
    for (Method method : methods)
      if (method != null && getValue("transient") == null &&
          method.isAnnotationPresent(Transient.class))
        setValue("transient", method.getAnnotation(Transient.class).value());
  }

  private void setAccessors(Method getter, Method setter) throws IntrospectionException {
    Class<?> type = null;
    if (getter != null) {
      if (getter.getParameterCount() != 0)
        throw new IntrospectionException("bad read method arg count: " + getter);
      type = Accessors.getReturnType(beanClass, getter);
      if (type == void.class)
        throw new IntrospectionException("read method " + getter.getName() + " returns void");
    }
    if (setter != null) {
      if (setter.getParameterCount() != 1)
        throw new IntrospectionException("bad write method arg count: " + setter);
      Class<?> parameterType = Accessors.getParameterType(beanClass, setter, 0);
      if (type == null || parameterType.isAssignableFrom(type))
        type = parameterType;
      else if (!type.isAssignableFrom(parameterType))
        throw new IntrospectionException("type mismatch between read and write methods");
    }
    readMethod = getter;
    writeMethod = setter;
    propertyType = type;
    copyTransience(getter, setter);
  }

  private static String checkName(String name) throws IntrospectionException {
    if (name == null || name.isEmpty())
      throw new IntrospectionException("bad property name");
    return name;
  }
}
