package sun.misc;

import mincc.Reflected;
import mincc.Reflection;

/**
 * The part of the JDK's class that data binding libraries find by reflection, to create objects of
 * classes without a suitable constructor. A program cannot name it in source code.
 */
@Reflected
public final class Unsafe {
  private static final Unsafe theUnsafe = new Unsafe();

  private Unsafe() {}

  public Object allocateInstance(Class<?> type) throws InstantiationException {
    return Reflection.allocateInstance(type);
  }
}
