package java.lang.reflect;

import java.util.ArrayList;
import java.util.Objects;
import mincc.Cold;
import mincc.Internal;
import mincc.Machine;

/**
 * Finds the declared and inherited members of a class. The results are shared, and a program gets
 * copies, each with its own accessible flag.
 */
@Internal
public final class MemberLookup {
  private MemberLookup() {}

  @SuppressWarnings("unchecked")
  public static <M extends AccessibleObject> M copy(M member) {
    return (M)Machine.copy(member);
  }

  public static <M extends AccessibleObject> M[] copyAll(M[] members) {
    M[] copies = members.clone();
    for (int i = 0; i < copies.length; i++)
      copies[i] = copy(copies[i]);
    return copies;
  }

  /** Returns a copy of the one of {@code fields} that has the given {@code name}. */
  public static Field selectField(Field[] fields, String name) throws NoSuchFieldException {
    Objects.requireNonNull(name);
    for (Field field : fields)
      if (field.name.equals(name))
        return copy(field);
    throw new NoSuchFieldException(name);
  }

  /**
   * Returns a copy of the one of the {@code candidates} of {@code owner} that has the given
   * {@code name} and {@code parameterTypes}.
   */
  public static <E extends Executable> E select(Class<?> owner, E[] candidates, String name,
                                                Class<?>[] parameterTypes)
      throws NoSuchMethodException {
    E found = find(candidates, Objects.requireNonNull(name), parameterTypes);
    if (found == null)
      throw new NoSuchMethodException(describeCall(owner, name, parameterTypes));
    return copy(found);
  }

  /** Prefers the most specific return type, and so a method to its bridges. */
  private static <E extends Executable> E find(E[] candidates, String name,
                                               Class<?>[] parameterTypes) {
    E best = null;
    for (E candidate : candidates)
      if (candidate.name.equals(name) && candidate.hasParameterTypes(parameterTypes) &&
          (best == null || (best.returnType != candidate.returnType &&
                            best.returnType.isAssignableFrom(candidate.returnType))))
        best = candidate;
    return best;
  }

  static Method findDeclaredMethod(Class<?> type, String name, Class<?>[] parameterTypes) {
    return find(type.getMetadata().getMethods(), name, parameterTypes);
  }

  static Method findPublicMethod(Class<?> type, String name, Class<?>[] parameterTypes) {
    return find(getPublicMethods(type), name, parameterTypes);
  }

  @Cold
  private static String describeCall(Class<?> owner, String name, Class<?>[] parameterTypes) {
    StringBuilder text = new StringBuilder(owner.getName() + "." + name + "(");
    for (int i = 0; parameterTypes != null && i < parameterTypes.length; i++)
      text.append(i == 0 ? "" : ",")
          .append(parameterTypes[i] == null ? "null" : parameterTypes[i].getName());
    return text + ")";
  }

  /** In the order of field resolution (JVMS 5.4.3.2). */
  public static Field[] getPublicFields(Class<?> type) {
    ArrayList<Field> fields = new ArrayList<>();
    collectPublicFields(type, fields);
    return fields.toArray(new Field[0]);
  }

  private static void collectPublicFields(Class<?> type, ArrayList<Field> fields) {
    for (Field field : type.getMetadata().getFields())
      if (Modifier.isPublic(field.flags) && !fields.contains(field))
        fields.add(field);
    for (Class<?> implemented : type.getMetadata().interfaces)
      collectPublicFields(implemented, fields);
    if (type.getSuperclass() != null)
      collectPublicFields(type.getSuperclass(), fields);
  }

  public static Constructor<?>[] getPublicConstructors(Class<?> type) {
    ArrayList<Constructor<?>> constructors = new ArrayList<>();
    for (Constructor<?> constructor : type.getMetadata().getConstructors())
      if (Modifier.isPublic(constructor.flags))
        constructors.add(constructor);
    return constructors.toArray(new Constructor<?>[0]);
  }

  public static Class<?>[] getPublicClasses(Class<?> type) {
    ArrayList<Class<?>> classes = new ArrayList<>();
    for (; type != null; type = type.getSuperclass())
      for (Class<?> member : type.getDeclaredClasses())
        if (Modifier.isPublic(member.getModifiers()))
          classes.add(member);
    return classes.toArray(new Class<?>[0]);
  }

  public static Method[] getPublicMethods(Class<?> type) {
    ClassMetadata metadata = type.getMetadata();
    if (metadata.publicMethods != null)
      return metadata.publicMethods;
    ArrayList<Method> methods = new ArrayList<>();
    for (Method method : metadata.getMethods())
      if (Modifier.isPublic(method.flags))
        methods.add(method);
    if (type.getSuperclass() != null)
      for (Method method : getPublicMethods(type.getSuperclass()))
        addUnlessOverridden(methods, method);
    for (Class<?> implemented : metadata.interfaces)
      for (Method method : getPublicMethods(implemented))
        if (!Modifier.isStatic(method.flags))
          addUnlessOverridden(methods, method);
    return metadata.publicMethods = methods.toArray(new Method[0]);
  }

  /** Also removes the {@code methods} that {@code added} overrides. */
  private static void addUnlessOverridden(ArrayList<Method> methods, Method added) {
    for (int i = methods.size() - 1; i >= 0; i--) {
      Method existing = methods.get(i);
      if (existing.returnType != added.returnType || !existing.name.equals(added.name) ||
          !existing.hasParameterTypes(added.parameterTypes))
        continue;
      if (isAtLeastAsSpecific(existing.declaringClass, added.declaringClass))
        return;
      if (isAtLeastAsSpecific(added.declaringClass, existing.declaringClass))
        methods.remove(i);
    }
    methods.add(added);
  }

  /** A method of a class takes precedence over one of any interface. */
  private static boolean isAtLeastAsSpecific(Class<?> type, Class<?> other) {
    return type.isInterface() == other.isInterface() ? other.isAssignableFrom(type)
                                                     : other.isInterface();
  }
}
