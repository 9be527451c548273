// The structure of classes, their generic signatures, and arrays of types known only at run time.
// RUN: %run-configurations %s
import java.io.Serializable;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Classes<K extends Comparable<K> & Serializable, V> {
  sealed interface Shape permits Square, Other {}

  private record Square(int side) implements Shape {}

  protected static non-sealed abstract class Other implements Shape, Cloneable {}

  public enum Level {
    LOW {
      @Override
      void check() {}
    };

    abstract void check();
  }

  @interface Marker {}

  class Entry<E> extends ArrayList<Map<K, ? super E[]>> implements Comparable<Entry<?>> {
    public List<? extends Number>[] lists;
    public Classes<String, int[]>.Entry<V> nested;
    public Map.Entry<K, ?> pair;

    public <X extends Exception, Y extends X> Y convert(X[] from, List<Y>... rest) throws X {
      return null;
    }

    @Override
    public int compareTo(Entry<?> other) {
      return 0;
    }
  }

  static void show(Callable<Object> action) {
    try {
      Object result = action.call();
      System.out.println(result instanceof Object[] array ? Arrays.deepToString(array) : result);
    } catch (Exception thrown) {
      System.out.println(thrown);
    }
  }

  static void describe(Class<?> type) {
    System.out.println(type.toGenericString() + " " + type.getModifiers() + " " +
                       type.getCanonicalName() + " " + type.descriptorString());
    System.out.println("  " + Arrays.asList(type.getDeclaringClass(), type.getEnclosingClass(),
                                            type.getEnclosingMethod(), type.getNestHost(),
                                            type.getPackage(), type.getModule().getName()));
    System.out.println("  " +
                       List.of(type.isAnonymousClass(), type.isLocalClass(), type.isMemberClass(),
                               type.isAnnotation(), type.isEnum(), type.isSealed()) +
                       Arrays.toString(type.getPermittedSubclasses()));
    System.out.println("  " + type.getGenericSuperclass() +
                       Arrays.toString(type.getGenericInterfaces()) +
                       Arrays.toString(type.getInterfaces()));
  }

  static <T> Class<?> createAnonymous() {
    return new ArrayList<T>() {}.getClass();
  }

  static void describeGenerics() throws Exception {
    for (Field field : Classes.Entry.class.getFields())
      System.out.println(field.toGenericString());
    Method convert = Classes.Entry.class.getMethod("convert", Exception[].class, List[].class);
    System.out.println(convert.toGenericString() + Arrays.toString(convert.getParameters()));
    TypeVariable<?> result = (TypeVariable<?>)convert.getGenericReturnType();
    System.out.println(result.equals(convert.getTypeParameters()[1]) + " " + result.getBounds()[0]);
    ParameterizedType pair =
        (ParameterizedType)Classes.Entry.class.getField("pair").getGenericType();
    TypeVariable<?> key = (TypeVariable<?>)pair.getActualTypeArguments()[0];
    System.out.println(pair.getOwnerType() + " " + key.getGenericDeclaration() +
                       Arrays.toString(key.getBounds()));
    Type argument =
        ((ParameterizedType)createAnonymous().getGenericSuperclass()).getActualTypeArguments()[0];
    System.out.println(((TypeVariable<?>)argument).getGenericDeclaration());
  }

  static void useArrays() {
    show(() -> Array.newInstance(String.class, 2).getClass() == String[].class);
    show(() -> (String[][])Array.newInstance(String.class, 2, 1));
    show(() -> Array.newInstance(double.class, 1, 2));
    show(() -> Array.newInstance(Shape.class.arrayType(), 0).getClass());
    show(() -> Array.newInstance(Square.class, 1) instanceof Shape[]);
    show(() -> ((Object[])Array.newInstance(Square.class, 1))[0] = "text");
    show(() -> Array.newInstance(int.class, -1));
    show(() -> Array.newInstance(void.class, 1));
    show(() -> Array.newInstance(int[].class, new int[255]));
    show(() -> Array.getLength("text"));
    show(() -> Array.getDouble(new char[] {'a'}, 0));
    show(() -> Array.getInt(new long[1], 0));
    show(() -> Array.getInt(new Integer[] {1}, 0));
    show(() -> Array.get(new int[1], 1));
    for (Object array : new Object[] {new float[1], new boolean[1], new String[1]})
      for (Object value : new Object[] {3, true, "text", null})
        show(() -> {
          Array.set(array, 0, value);
          return Array.get(array, 0);
        });
    for (String name :
         List.of("[[I", "[LClasses$Square;", "[V", "int", "java.util.Absent", "java.util.BitSet"))
      show(() -> Class.forName(name));
  }

  public static void main(String[] args) throws Exception {
    class Local {}
    for (Class<?> type :
         List.of(Classes.class, Shape.class, Square.class, Other.class, Level.class,
                 Level.LOW.getClass(), Marker.class, Classes.Entry.class, Local.class,
                 createAnonymous(), Square[][].class, void.class, Iterable.class))
      describe(type);
    show(() -> Classes.class.getClasses());
    show(() -> Classes.class.getDeclaredClasses().length);
    show(() -> String.class.asSubclass(Number.class));
    Runnable lambda = () -> {};
    show(() -> lambda.getClass().isSynthetic() + " " + lambda.getClass().getInterfaces()[0]);
    show(() -> Integer.TYPE == int.class &&Comparable.class.isAssignableFrom(Level.class));
    ClassValue<String> names = new ClassValue<>() {
      @Override
      protected String computeValue(Class<?> type) {
        return new String(type.getName());
      }
    };
    show(() -> names.get(Local.class) == names.get(Local.class));
    describeGenerics();
    useArrays();
  }
}
