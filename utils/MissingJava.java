import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compares the Java library in the given directory with the public API of the JDK that runs this.
 *
 * <p>With {@code --list}, it prints what the library lacks, sorted. A missing class is its name
 * alone. A class that lacks members is followed by them: fields and classes by name, and methods by
 * erased signature. What a supertype's line has is not repeated.
 *
 * <p>With {@code --list-inherited}, it prints the methods that the JDK overrides in a class, while
 * the library inherits them from a public supertype. Programs run those without a diagnostic.
 *
 * <p>With {@code --update}, it writes jdk-api.txt in the directory. Only the {@link Callbacks} in
 * that table depend on the library. The status is 1 if the library is not valid Java, or declares
 * anything otherwise than the JDK does.
 */
public final class MissingJava {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final Pattern TYPE_VARIABLE = Pattern.compile("(?<![\\w.])[A-Z]\\w*");

  /** The classes of either the JDK or the library, as javac sees them. */
  private record Api(JavacTask task) {
    /** Returns null if there is none. javac synthesizes empty classes that lambdas need. */
    TypeElement find(TypeElement counterpart) {
      TypeElement found = task.getElements().getTypeElement(counterpart.getQualifiedName());
      return found == null || task.getElements().getFileObjectOf(found) == null ? null : found;
    }

    /** Returns the accessible members, inherited or not, by name and erased parameter types. */
    Map<String, Element> getMembers(TypeElement type) {
      Map<String, Element> members = new TreeMap<>();
      for (Element member : task.getElements().getAllMembers(type)) {
        boolean inherited = !member.getEnclosingElement().equals(type);
        if (isVisible(member) && !(inherited && isStaticInterfaceMethod(member)))
          members.merge(getKey(member), member, this::chooseMostSpecific);
      }
      return members;
    }

    Set<TypeElement> getSupertypes(TypeElement type) {
      Set<TypeElement> all = new LinkedHashSet<>();
      for (TypeMirror parent : task.getTypes().directSupertypes(type.asType())) {
        TypeElement element = (TypeElement)task.getTypes().asElement(parent);
        all.add(element);
        all.addAll(getSupertypes(element));
      }
      return all;
    }

    /** Returns the parts of a member's declaration that decide whether a use of it is valid. */
    String describe(TypeElement owner, Element member) {
      List<Object> parts = new ArrayList<>();
      for (Modifier modifier : List.of(Modifier.PROTECTED, Modifier.STATIC, Modifier.ABSTRACT))
        if (member.getModifiers().contains(modifier))
          parts.add(modifier);
      boolean isFinalClass = owner.getModifiers().contains(Modifier.FINAL);
      if (!isFinalClass && member.getModifiers().contains(Modifier.FINAL))
        parts.add(Modifier.FINAL);
      parts.add(owner.asType());
      if (member instanceof TypeElement type)
        type.getTypeParameters().forEach(parameter -> parts.add(parameter.getBounds()));
      else
        parts.add(task.getTypes().asMemberOf((DeclaredType)owner.asType(), member));
      if (member instanceof ExecutableElement method) {
        method.getTypeParameters().forEach(parameter -> parts.add(parameter.getBounds()));
        parts.add(method.isVarArgs());
        method.getThrownTypes()
            .stream()
            .filter(this::isChecked)
            .map(Object::toString)
            .sorted()
            .forEach(parts::add);
      }
      Map<String, Integer> numbers = new HashMap<>();
      return TYPE_VARIABLE.matcher(parts.toString())
          .replaceAll(name -> "T" + numbers.computeIfAbsent(name.group(), first -> numbers.size()));
    }

    private boolean isChecked(TypeMirror thrown) {
      Element unchecked = task.getElements().getTypeElement("java.lang.RuntimeException");
      return !task.getTypes().isSubtype(thrown, unchecked.asType());
    }

    private Element chooseMostSpecific(Element a, Element b) {
      TypeElement first = (TypeElement)a.getEnclosingElement();
      TypeElement second = (TypeElement)b.getEnclosingElement();
      boolean classWins = first.getKind().isInterface() && !second.getKind().isInterface();
      return classWins || getSupertypes(second).contains(first) ? b : a;
    }

    private String getKey(Element member) {
      if (!(member instanceof ExecutableElement method))
        return member.getSimpleName().toString();
      return method.getSimpleName() +
          method.getParameters()
              .stream()
              .map(parameter -> task.getTypes().erasure(parameter.asType()))
              .map(type -> type.toString().replace("...", "[]"))
              .collect(Collectors.joining(",", "(", ")"));
    }
  }

  private final Api jdk;
  private final Api library;
  private final Callbacks callbacks = new Callbacks();
  /** The missing members of each class that has a line, by their keys. */
  private final Map<TypeElement, Map<String, Element>> missingMembers = new HashMap<>();
  private final Set<String> lines = new TreeSet<>();
  private final Set<String> inheritedMethods = new TreeSet<>();
  private final Set<String> errors = new TreeSet<>();

  private MissingJava(Path directory) throws IOException {
    jdk = new Api((JavacTask)JAVAC.getTask(null, null, null, null, null, null));
    library = analyze(directory);
  }

  public static void main(String[] arguments) throws IOException {
    Path directory = Path.of(arguments[0]);
    MissingJava comparison = new MissingJava(directory);
    comparison.compareModules();
    switch (arguments[1]) {
    case "--list" -> comparison.printMissingNames();
    case "--list-inherited" -> comparison.inheritedMethods.forEach(System.out::println);
    case "--update" -> {
      comparison.writeTable(directory.resolve("jdk-api.txt"));
      comparison.errors.forEach(System.err::println);
      System.exit(comparison.errors.isEmpty() ? 0 : 1);
    }
    default -> throw new IllegalArgumentException("unknown option " + arguments[1]);
    }
  }

  /** System assigns its own write-protected fields (JLS 17.5.4), which only mincc allows. */
  private static boolean isWriteProtectedAssignment(Diagnostic<? extends JavaFileObject> error) {
    return error.getCode().equals("compiler.err.cant.assign.val.to.var") &&
        error.getSource().isNameCompatible("System", JavaFileObject.Kind.SOURCE);
  }

  /** Checks the library as a java.base of its own, which uses nothing from the JDK. */
  private Api analyze(Path directory) throws IOException {
    List<Path> files = new ArrayList<>();
    try (var paths = Files.walk(directory)) {
      paths.filter(path -> path.toString().endsWith(".java")).forEach(files::add);
    }
    Path scratch = Files.createTempDirectory("java-base");
    Path module = Files.writeString(scratch.resolve("module-info.java"), "module java.base {}");
    files.add(module);
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var sources = JAVAC.getStandardFileManager(null, null, null).getJavaFileObjectsFromPaths(files);
    var options = List.of("--system", "none", "-Xlint:none");
    JavacTask task = (JavacTask)JAVAC.getTask(null, null, diagnostics, options, null, sources);
    task.analyze();
    Files.delete(module);
    Files.delete(scratch);
    for (var diagnostic : diagnostics.getDiagnostics())
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR && !isWriteProtectedAssignment(diagnostic))
        errors.add(diagnostic.toString());
    return new Api(task);
  }

  private void compareModules() {
    // The modules are loaded only once a class has been asked for.
    jdk.task.getElements().getTypeElement("java.lang.Object");
    for (ModuleElement module : jdk.task.getElements().getAllModuleElements())
      for (var export : ElementFilter.exportsIn(module.getDirectives()))
        if (export.getTargetModules() == null)
          ElementFilter.typesIn(export.getPackage().getEnclosedElements()).forEach(this::compare);
  }

  private void compare(TypeElement jdkType) {
    if (!isVisible(jdkType))
      return;
    TypeElement libraryType = library.find(jdkType);
    if (libraryType == null || !isVisible(libraryType)) {
      if (!jdkType.getNestingKind().isNested())
        lines.add(jdkType.toString());
      return;
    }
    checkDeclarations(jdkType, libraryType);
    Map<String, Element> missing = findMissingMembers(jdkType);
    for (TypeElement parent : jdk.getSupertypes(jdkType))
      if (library.getSupertypes(libraryType).contains(library.find(parent)) && isVisible(parent))
        missing.keySet().removeIf(
            key -> !key.startsWith("<init>") && findMissingMembers(parent).containsKey(key));
    if (!missing.isEmpty())
      missingMembers.put(jdkType, missing);
    callbacks.analyzeClass(getBinaryName(jdkType), library.getMembers(libraryType).keySet());
    ElementFilter.typesIn(jdkType.getEnclosedElements()).forEach(this::compare);
  }

  private void printMissingNames() {
    missingMembers.forEach(
        (type, members) -> lines.add(type + " " + String.join(" ", members.keySet())));
    lines.forEach(System.out::println);
  }

  private void writeTable(Path path) throws IOException {
    Files.writeString(path, new ApiTableWriter(jdk.task, findMissingCallbacks()).formatTable());
  }

  private Set<Element> findMissingCallbacks() {
    Set<Element> found = new HashSet<>();
    missingMembers.forEach((type, members) -> members.forEach((key, member) -> {
      if (!member.getModifiers().contains(Modifier.FINAL) &&
          callbacks.isCallback(getBinaryName(type), key))
        found.add(member);
    }));
    return found;
  }

  private String getBinaryName(TypeElement type) {
    return jdk.task.getElements().getBinaryName(type).toString();
  }

  private Map<String, Element> findMissingMembers(TypeElement jdkType) {
    Map<String, Element> missing = jdk.getMembers(jdkType);
    missing.keySet().removeAll(library.getMembers(library.find(jdkType)).keySet());
    return missing;
  }

  private void checkDeclarations(TypeElement jdkType, TypeElement libraryType) {
    expectSame(jdkType.toString(), jdk.describe(jdkType, jdkType),
               library.describe(libraryType, libraryType));
    expectSame(jdkType + "'s supertypes", listVisibleSupertypes(jdk, jdkType),
               listVisibleSupertypes(library, libraryType));
    expectSame(jdkType + "'s enum constants", listEnumConstants(jdkType),
               listEnumConstants(libraryType));
    Map<String, Element> expected = jdk.getMembers(jdkType);
    library.getMembers(libraryType).forEach((key, member) -> {
      Element original = expected.get(key);
      if (jdkType.getKind().isInterface() && isOfObject(member))
        return;
      if (original != null && isOverriddenOnlyInJdk(jdkType, original, libraryType, member))
        inheritedMethods.add(jdkType + "." + key + " from " + member.getEnclosingElement());
      String expectedText = original == null ? "nothing" : jdk.describe(jdkType, original);
      String actual = library.describe(libraryType, member);
      String ignored = isNeverImplemented(jdkType) ? "abstract, " : "";
      expectSame(jdkType + "." + key, expectedText.replace(ignored, ""),
                 actual.replace(ignored, ""));
    });
  }

  private static boolean isOverriddenOnlyInJdk(TypeElement jdkType, Element original,
                                               TypeElement libraryType, Element member) {
    Element owner = member.getEnclosingElement();
    return member instanceof ExecutableElement && original.getEnclosingElement().equals(jdkType) &&
        !owner.equals(libraryType) && isVisible(owner) &&
        !original.getModifiers().contains(Modifier.ABSTRACT);
  }

  /** Programs do not implement these types, so it does not matter what is abstract in them. */
  private static boolean isNeverImplemented(TypeElement type) {
    return type.toString().matches(type.getKind().isInterface()
                                       ? "java.time.*|.*Stream|.*MatchResult"
                                       : "java.nio.\\w*Buffer|java.lang.reflect.Executable");
  }

  private static boolean isOfObject(Element member) {
    return member.getEnclosingElement().toString().equals("java.lang.Object");
  }

  private static String listEnumConstants(TypeElement type) {
    return type.getEnclosedElements()
        .stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .toList()
        .toString();
  }

  /** The compiler adds the superinterfaces that the library lacks, but no superclass. */
  private String listVisibleSupertypes(Api api, TypeElement type) {
    return api.getSupertypes(type)
        .stream()
        .filter(parent
                -> isVisible(parent) &&
                       (parent.getKind().isClass() || library.find(parent) != null))
        .map(Object::toString)
        .sorted()
        .collect(Collectors.joining(" "));
  }

  private void expectSame(String name, String expected, String actual) {
    if (!expected.equals(actual))
      errors.add(name + "\n  the JDK has " + expected + "\n  the library has " + actual);
  }

  private static boolean isVisible(Element element) {
    boolean internal = element.getAnnotationMirrors().stream().anyMatch(
        annotation -> annotation.getAnnotationType().toString().equals("mincc.Internal"));
    // An @Internal default method would not be inherited by the classes of a program.
    internal |= element.getEnclosingElement().toString().equals("mincc.SelfFormatting");
    return !internal && ApiTableWriter.isPublicOrProtected(element);
  }

  private static boolean isStaticInterfaceMethod(Element member) {
    return member instanceof ExecutableElement && member.getModifiers().contains(Modifier.STATIC) &&
        member.getEnclosingElement().getKind().isInterface();
  }
}
