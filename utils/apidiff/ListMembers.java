import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the JDK's public classes and members that the given output of utils/list-missing-java does
 * not name, for api.py. A line is "class NAME SUPERTYPE..." or "KIND CLASS NAME TYPE PARAMETER...".
 */
public final class ListMembers {
  private static final Set<String> missingNames = new HashSet<>();
  private static final Set<String> lines = new TreeSet<>();

  public static void main(String[] arguments) throws Exception {
    for (String line : Files.readAllLines(Path.of(arguments[0]))) {
      String[] words = line.split(" ");
      if (words.length == 1)
        missingNames.add(line);
      for (int i = 1; i < words.length; i++)
        missingNames.add(words[0] + "." + words[i]);
    }
    for (Module module : ModuleLayer.boot().modules())
      for (String packageName : module.getPackages())
        if (module.isExported(packageName) && packageName.startsWith("java."))
          listPackage(module, packageName);
    lines.forEach(System.out::println);
  }

  private static void listPackage(Module module, String packageName) throws Exception {
    Path directory = FileSystems.getFileSystem(URI.create("jrt:/"))
                         .getPath("modules", module.getName(), packageName.replace('.', '/'));
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.toList()) {
        String name = packageName + "." + file.getFileName().toString().replace(".class", "");
        if (file.toString().endsWith(".class") && !name.contains("$") &&
            !missingNames.contains(name))
          listClass(Class.forName(module, name));
      }
    }
  }

  private static void listClass(Class<?> type) {
    if (!isAvailable(type))
      return;
    Set<String> supertypes = new TreeSet<>();
    collectSupertypes(type, supertypes);
    lines.add("class " + type.getCanonicalName() + " " + String.join(" ", supertypes));
    if (!Modifier.isAbstract(type.getModifiers()))
      for (Constructor<?> constructor : type.getConstructors())
        listExecutable("constructor", type, "new", type, constructor);
    for (Method method : type.getMethods())
      if (isListedIn(type, method))
        listExecutable(Modifier.isStatic(method.getModifiers()) ? "static" : "instance", type,
                       method.getName(), method.getReturnType(), method);
    for (Field field : type.getFields())
      if (field.getDeclaringClass() == type && Modifier.isStatic(field.getModifiers()) &&
          isAvailable(field.getType()))
        lines.add(String.join(" ", "field", type.getCanonicalName(), field.getName(),
                              field.getType().getCanonicalName()));
    for (Class<?> nested : type.getDeclaredClasses())
      listClass(nested);
  }

  /** An inherited method is listed in its declaring class, if a program can name that class. */
  private static boolean isListedIn(Class<?> type, Method method) {
    if (method.getDeclaringClass() != type)
      return !method.isBridge() && !isAvailable(method.getDeclaringClass());
    // javac republishes the methods of a package-private superclass as bridges.
    return !method.isBridge() || !type.isInterface() &&
                                     !Modifier.isPublic(type.getSuperclass().getModifiers()) &&
                                     !method.getName().equals("compareTo");
  }

  private static void listExecutable(String kind, Class<?> owner, String name, Class<?> result,
                                     Executable executable) {
    List<Class<?>> parameters = Arrays.asList(executable.getParameterTypes());
    String signature =
        parameters.stream()
            .map(Class::getCanonicalName)
            .collect(Collectors.joining(",", (name.equals("new") ? "<init>" : name) + "(", ")"));
    if (missingNames.contains(owner.getCanonicalName() + "." + signature) || !isAvailable(result) ||
        !parameters.stream().allMatch(ListMembers::isAvailable))
      return;
    StringBuilder line = new StringBuilder(
        String.join(" ", kind, owner.getCanonicalName(), name, result.getCanonicalName()));
    parameters.forEach(parameter -> line.append(' ').append(parameter.getCanonicalName()));
    lines.add(line.toString());
  }

  private static void collectSupertypes(Class<?> type, Set<String> names) {
    names.add(type.getCanonicalName());
    if (type.getSuperclass() != null)
      collectSupertypes(type.getSuperclass(), names);
    for (Class<?> parent : type.getInterfaces())
      collectSupertypes(parent, names);
  }

  private static boolean isAvailable(Class<?> type) {
    if (type.isArray())
      return isAvailable(type.getComponentType());
    return Modifier.isPublic(type.getModifiers()) &&
        !missingNames.contains(type.getCanonicalName()) &&
        (type.getEnclosingClass() == null || isAvailable(type.getEnclosingClass()));
  }
}
