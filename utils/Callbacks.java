import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the callbacks in the JDK's bytecode: the methods that its classes call virtually on an
 * object that a program can supply, which is the receiver or an argument of a supported method.
 *
 * <p>The analysis is by static type, and follows calls within the package and the superclasses of
 * the class that it starts from. Classes have their binary names, and a signature is a name with
 * erased parameter types, as in {@code roll(int,boolean)}.
 */
final class Callbacks {
  private final Map<Class<?>, ClassModel> models = new HashMap<>();
  /** For each signature, the static types of the receivers that it is called on. */
  private final Map<String, Set<Class<?>>> receiverTypes = new HashMap<>();

  /** Records the callbacks that are reachable from the {@code supported} signatures of a class. */
  void analyzeClass(String className, Set<String> supported) {
    Class<?> root = loadClass(className);
    Set<Class<?>> suppliedTypes = new HashSet<>(Set.of(root));
    Deque<MethodModel> worklist = new ArrayDeque<>();
    for (String signature : supported)
      findMethod(root, signature).ifPresent(worklist::add);
    for (MethodModel method : worklist)
      for (ClassDesc parameter : method.methodTypeSymbol().parameterList())
        if (parameter.isClassOrInterface() && !getName(parameter).equals("java.lang.Object"))
          suppliedTypes.add(loadClass(getName(parameter)));

    Set<MethodModel> visited = new HashSet<>(worklist);
    while (!worklist.isEmpty())
      for (InvokeInstruction call : listCalls(worklist.pop())) {
        Class<?> owner = loadClass(getName(call.owner().asSymbol()));
        String signature =
            formatSignature(call.name().stringValue(), call.typeSymbol().parameterList());
        boolean isVirtual =
            call.opcode() == Opcode.INVOKEVIRTUAL || call.opcode() == Opcode.INVOKEINTERFACE;
        boolean isInherited = owner.isAssignableFrom(root);
        if (isVirtual && (isInherited || suppliedTypes.contains(owner)))
          receiverTypes.computeIfAbsent(signature, _ -> new HashSet<>())
              .add(isInherited ? root : owner);
        if (isInherited || owner.getPackageName().equals(root.getPackageName()))
          findMethod(isVirtual && isInherited ? root : owner, signature)
              .filter(visited::add)
              .ifPresent(worklist::add);
      }
  }

  /** Whether an analyzed class calls {@code signature} on the named class or a subtype. */
  boolean isCallback(String className, String signature) {
    return receiverTypes.getOrDefault(signature, Set.of())
        .stream()
        .filter(Callbacks::isExtensible)
        .anyMatch(loadClass(className)::isAssignableFrom);
  }

  private static boolean isExtensible(Class<?> type) {
    return !type.accessFlags().contains(AccessFlag.FINAL) && !type.isSealed();
  }

  private static List<InvokeInstruction> listCalls(MethodModel method) {
    return method.code()
        .stream()
        .flatMap(code -> code.elementStream())
        .filter(InvokeInstruction.class ::isInstance)
        .map(InvokeInstruction.class ::cast)
        .filter(call -> call.owner().asSymbol().isClassOrInterface())
        .toList();
  }

  /** Searches {@code type} and its superclasses. */
  private Optional<MethodModel> findMethod(Class<?> type, String signature) {
    for (; type != null; type = type.getSuperclass())
      for (MethodModel method : models.computeIfAbsent(type, Callbacks::parseClass).methods())
        if (!method.flags().has(AccessFlag.BRIDGE) &&
            signature.equals(formatSignature(method.methodName().stringValue(),
                                             method.methodTypeSymbol().parameterList())))
          return Optional.of(method);
    return Optional.empty();
  }

  private static String formatSignature(String name, List<ClassDesc> parameters) {
    return parameters.stream()
        .map(type -> getName(type).replace('$', '.'))
        .collect(Collectors.joining(",", name + "(", ")"));
  }

  private static String getName(ClassDesc type) {
    if (type.isArray())
      return getName(type.componentType()) + "[]";
    return type.isPrimitive() ? type.displayName() : type.packageName() + "." + type.displayName();
  }

  private static ClassModel parseClass(Class<?> type) {
    try (var bytes = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return ClassFile.of().parse(bytes.readAllBytes());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Class<?> loadClass(String name) {
    try {
      return Class.forName(name, false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException failure) {
      throw new IllegalArgumentException("the JDK has no class " + name, failure);
    }
  }
}
