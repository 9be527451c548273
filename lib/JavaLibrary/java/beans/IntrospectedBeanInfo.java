package java.beans;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import mincc.ShownAs;

/** The result of introspection: explicit descriptors, and those derived from public methods. */
@ShownAs("java.beans.GenericBeanInfo")
final class IntrospectedBeanInfo extends SimpleBeanInfo {
  private final Class<?> beanClass;
  /** For each class from the bean's up to the stop class, its explicit information or null. */
  private final List<BeanInfo> explicitInfos;
  private final BeanDescriptor bean;
  private final PropertyDescriptor[] properties;
  private final MethodDescriptor[] methods;

  IntrospectedBeanInfo(Class<?> beanClass, List<BeanInfo> explicitInfos)
      throws IntrospectionException {
    this.beanClass = beanClass;
    this.explicitInfos = explicitInfos;
    BeanDescriptor explicitBean = getOwnInfo() == null ? null : getOwnInfo().getBeanDescriptor();
    bean = explicitBean != null ? explicitBean : new BeanDescriptor(beanClass);
    properties = findProperties();
    ArrayList<MethodDescriptor> descriptors = new ArrayList<>();
    for (Method method : collectFeatures(BeanInfo::getMethodDescriptors, descriptors))
      descriptors.add(new MethodDescriptor(method));
    methods = descriptors.toArray(new MethodDescriptor[0]);
  }

  @Override
  public BeanDescriptor getBeanDescriptor() {
    return bean;
  }

  @Override
  public PropertyDescriptor[] getPropertyDescriptors() {
    return properties.clone();
  }

  @Override
  public MethodDescriptor[] getMethodDescriptors() {
    return methods.clone();
  }

  @Override
  public int getDefaultPropertyIndex() {
    BeanInfo info = getOwnInfo();
    PropertyDescriptor[] explicit = info == null ? null : info.getPropertyDescriptors();
    int index = explicit == null ? -1 : info.getDefaultPropertyIndex();
    for (int i = 0; index >= 0 && index < explicit.length && i < properties.length; i++)
      if (properties[i].getName().equals(explicit[index].getName()))
        return i;
    return -1;
  }

  private BeanInfo getOwnInfo() { return explicitInfos.get(0); }

  private PropertyDescriptor[] findProperties() throws IntrospectionException {
    ArrayList<PropertyDescriptor> explicit = new ArrayList<>();
    TreeMap<String, PropertyCandidates> candidates = new TreeMap<>();
    for (Method method : collectFeatures(BeanInfo::getPropertyDescriptors, explicit)) {
      String name = PropertyCandidates.getPropertyName(method);
      if (name != null)
        candidates.computeIfAbsent(name, key -> new PropertyCandidates(beanClass)).add(method);
    }
    TreeMap<String, PropertyDescriptor> result = new TreeMap<>();
    for (PropertyDescriptor property : explicit)
      result.put(property.getName(), property);
    boolean isBound = PropertyDescriptor.acceptsListeners(beanClass);
    for (Map.Entry<String, PropertyCandidates> entry : candidates.entrySet()) {
      PropertyDescriptor property = entry.getValue().createDescriptor(entry.getKey());
      property.setBound(isBound && !entry.getKey().equals("class"));
      result.putIfAbsent(entry.getKey(), property);
    }
    return result.values().toArray(new PropertyDescriptor[0]);
  }

  /**
   * Adds the explicit descriptors of the nearest class that has them to {@code descriptors}.
   * Returns the methods that are declared below that class, which are left to introspection.
   */
  private <D> List<Method> collectFeatures(Function<BeanInfo, D[]> getFeatures,
                                           List<D> descriptors) {
    Class<?> limit = beanClass;
    for (BeanInfo info : explicitInfos) {
      if (info != null && info.getAdditionalBeanInfo() != null)
        for (BeanInfo additional : info.getAdditionalBeanInfo())
          addFeatures(getFeatures.apply(additional), descriptors);
      if (info != null && addFeatures(getFeatures.apply(info), descriptors))
        break;
      limit = limit.getSuperclass();
    }
    ArrayList<Method> remaining = new ArrayList<>();
    for (Method method : Accessors.listMethods(beanClass)) {
      Class<?> owner = method.getDeclaringClass();
      boolean isInheritedAbstract =
          owner.isInterface() && owner != beanClass && Modifier.isAbstract(method.getModifiers());
      if (!isInheritedAbstract && (limit == null || !owner.isAssignableFrom(limit)))
        remaining.add(method);
    }
    return remaining;
  }

  private static <D> boolean addFeatures(D[] features, List<D> descriptors) {
    if (features != null)
      descriptors.addAll(Arrays.asList(features));
    return features != null;
  }
}
