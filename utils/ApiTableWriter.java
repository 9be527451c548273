import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Formats the signatures of the JDK's exported API. lib/Frontend/Java/ApiTable.h has the format.
 *
 * <p>A class that programs cannot name is left out. Its subclasses declare its members and
 * supertypes, and a signature has its nearest exported superclass instead.
 */
final class ApiTableWriter {
  private final Elements elements;
  private final Types types;
  private final Set<Element> callbacks;
  private final Map<TypeElement, Set<String>> memberClassNames = new HashMap<>();
  /** The text after each key. */
  private final Map<String, String> entries = new TreeMap<>();
  /** The class whose entry is being formatted. */
  private TypeElement current;

  /** {@code callbacks} are the methods to annotate with {@code @Callback}. */
  ApiTableWriter(JavacTask task, Set<Element> callbacks) {
    elements = task.getElements();
    types = task.getTypes();
    this.callbacks = callbacks;
  }

  String formatTable() {
    for (ModuleElement module : elements.getAllModuleElements()) {
      if (!module.isUnnamed() && !listImportedPackages(module).isEmpty())
        entries.put("module:" + module, String.join(" ", listImportedPackages(module)) + "\n");
      for (var export : ElementFilter.exportsIn(module.getDirectives()))
        if (export.getTargetModules() == null)
          ElementFilter.typesIn(export.getPackage().getEnclosedElements()).forEach(this::addClass);
    }
    return join(entries.keySet(), "", key -> "#" + key + " " + entries.get(key));
  }

  /** JLS 7.5.5: a module import includes the modules that it requires transitively. */
  private static Set<String> listImportedPackages(ModuleElement module) {
    Set<String> packages = new TreeSet<>();
    for (var export : ElementFilter.exportsIn(module.getDirectives()))
      if (export.getTargetModules() == null)
        packages.add(export.getPackage().getQualifiedName().toString());
    for (var required : ElementFilter.requiresIn(module.getDirectives()))
      if (required.isTransitive())
        packages.addAll(listImportedPackages(required.getDependency()));
    return packages;
  }

  private void addClass(TypeElement type) {
    if (!isExported(type))
      return;
    current = type;
    List<String> lines = new ArrayList<>(List.of(formatHeader()));
    if (type.getKind() == ElementKind.ENUM)
      lines.add(
          join(type.getEnclosedElements().stream().filter(ApiTableWriter::isEnumConstant).toList(),
               ",", constant -> constant.getSimpleName().toString()) +
          ";");
    Map<String, String> members = new LinkedHashMap<>();
    collectMembers(type, members);
    // This suppresses the default constructor.
    if (type.getKind() == ElementKind.CLASS &&
        members.keySet().stream().noneMatch(key -> key.startsWith("<init>")))
      lines.add("private " + type.getSimpleName() + "();");
    members.values().stream().sorted().forEach(lines::add);
    entries.put(elements.getBinaryName(type).toString(), join(lines, "", line -> line + "\n"));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addClass);
  }

  private String formatHeader() {
    ElementKind kind = current.getKind();
    StringBuilder text = new StringBuilder(
        kind == ElementKind.CLASS ? formatModifiers(current, Modifier.PROTECTED, Modifier.STATIC,
                                                    Modifier.ABSTRACT, Modifier.FINAL)
                                  : formatModifiers(current, Modifier.PROTECTED));
    for (AnnotationMirror annotation : current.getAnnotationMirrors())
      if (annotation.getAnnotationType().toString().startsWith("java.lang.annotation."))
        text.append(formatValue(annotation)).append(' ');
    // A switch cannot be exhaustive over subclasses that it cannot name.
    List<? extends TypeMirror> permitted = current.getPermittedSubclasses();
    boolean isSealed = !permitted.isEmpty() && permitted.stream().allMatch(this::isExported);
    text.append(isSealed ? "sealed " : "")
        .append(kind == ElementKind.ANNOTATION_TYPE ? "@interface" : kind.toString().toLowerCase())
        .append(' ')
        .append(current.getSimpleName())
        .append(formatTypeParameters(
            current.getTypeParameters().stream().map(Element::asType).toList()));
    if (kind == ElementKind.RECORD)
      text.append('(')
          .append(join(current.getRecordComponents(), ",",
                       part -> formatType(part.asType()) + " " + part.getSimpleName()))
          .append(')');

    Map<Element, TypeMirror> supertypes = new LinkedHashMap<>();
    collectSupertypes(current.asType(), supertypes);
    List<TypeMirror> interfaces = new ArrayList<>();
    supertypes.forEach((element, supertype) -> {
      if (element.getKind().isInterface())
        interfaces.add(supertype);
      else if (kind == ElementKind.CLASS && !isObject(supertype))
        text.append(" extends ").append(formatType(supertype));
    });
    if (kind != ElementKind.ANNOTATION_TYPE)
      text.append(
          enclose(kind.isInterface() ? " extends " : " implements ", formatTypes(interfaces), ""));
    if (isSealed)
      text.append(" permits ")
          .append(join(permitted, ",", type -> formatType(types.erasure(type))));
    return text.toString();
  }

  private void collectSupertypes(TypeMirror type, Map<Element, TypeMirror> supertypes) {
    for (TypeMirror supertype : types.directSupertypes(type))
      if (isExported(supertype))
        supertypes.putIfAbsent(types.asElement(supertype), supertype);
      else
        collectSupertypes(supertype, supertypes);
    // An interface that is not exported has added Object.
    if (supertypes.keySet().stream().filter(element -> element.getKind().isClass()).count() > 1)
      supertypes.values().removeIf(ApiTableWriter::isObject);
  }

  /** Adds the members of {@code owner} and of its unexported supertypes, by erased signature. */
  private void collectMembers(TypeElement owner, Map<String, String> members) {
    for (Element member : owner.getEnclosedElements()) {
      if (!isListed(member))
        continue;
      TypeMirror type = types.asMemberOf((DeclaredType)current.asType(), member);
      if (member instanceof VariableElement field)
        members.putIfAbsent(field.toString(), formatField(field, type));
      else if (member instanceof ExecutableElement method && type instanceof
                                                                 ExecutableType signature)
        members.putIfAbsent(method.getSimpleName() + "(" +
                                ((ExecutableType)types.erasure(type)).getParameterTypes(),
                            formatMethod(method, signature));
    }
    for (TypeMirror supertype : types.directSupertypes(owner.asType()))
      if (!isExported(supertype))
        collectMembers((TypeElement)types.asElement(supertype), members);
  }

  private boolean isListed(Element member) {
    if (!isPublicOrProtected(member))
      return false;
    Element owner = member.getEnclosingElement();
    Set<Modifier> modifiers = member.getModifiers();
    if (!(member instanceof ExecutableElement))
      return member.getKind() == ElementKind.FIELD;
    if (owner.equals(current))
      return !(owner.getKind() == ElementKind.ENUM &&
               member.toString().matches("values\\(\\)|valueOf\\(java.lang.String\\)"));
    boolean isImplemented = modifiers.contains(Modifier.ABSTRACT) &&
                            !current.getModifiers().contains(Modifier.ABSTRACT);
    return member.getKind() == ElementKind.METHOD && !isImplemented &&
        !(owner.getKind().isInterface() && modifiers.contains(Modifier.STATIC));
  }

  private String formatField(VariableElement field, TypeMirror type) {
    String declarator = formatType(type) + " " + field.getSimpleName();
    String initializer =
        field.getConstantValue() == null ? "" : "=" + formatValue(field.getConstantValue());
    // The field of an interface needs an initialiser, which here must not be a constant expression.
    if (current.getKind().isInterface())
      return declarator + (initializer.isEmpty() ? "=get()" : initializer) + ";";
    return formatModifiers(field, Modifier.PROTECTED, Modifier.STATIC, Modifier.FINAL) +
        declarator + initializer + ";";
  }

  private String formatMethod(ExecutableElement method, ExecutableType type) {
    String parameters = formatTypes(type.getParameterTypes());
    AnnotationValue defaultValue = method.getDefaultValue();
    return (current.getKind().isInterface()
                ? formatModifiers(method, Modifier.STATIC, Modifier.DEFAULT)
                : formatModifiers(method, Modifier.PROTECTED, Modifier.STATIC, Modifier.ABSTRACT,
                                  Modifier.FINAL)) +
        (callbacks.contains(method) ? "@Callback " : "") +
        enclose("", formatTypeParameters(type.getTypeVariables()), " ") +
        (method.getKind() == ElementKind.CONSTRUCTOR
             ? current.getSimpleName()
             : formatType(type.getReturnType()) + " " + method.getSimpleName()) +
        "(" + (method.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")" +
        enclose("throws ", formatTypes(type.getThrownTypes()), "") +
        (defaultValue == null ? "" : "default " + formatValue(defaultValue)) + ";";
  }

  private static String formatModifiers(Element element, Modifier... listed) {
    return join(List.of(listed), "",
                modifier -> element.getModifiers().contains(modifier) ? modifier + " " : "");
  }

  /** Formats a constant, or the value of an annotation's element. */
  private String formatValue(Object value) {
    return switch (value) {
      case AnnotationMirror annotation ->
        "@" + formatType(annotation.getAnnotationType()) +
            enclose(
                "(",
                join(annotation.getElementValues().entrySet(), ",",
                     pair -> pair.getKey().getSimpleName() + "=" + formatValue(pair.getValue())),
                ")");
      case AnnotationValue wrapper -> formatValue(wrapper.getValue());
      case TypeMirror type -> formatType(type) + ".class";
      case VariableElement constant -> formatType(constant.asType()) + "." + constant;
      case Iterable<?> list -> "{" + join(list, ",", this::formatValue) + "}";
      default -> elements.getConstantExpression(value).replace("#", "\\043");
    };
  }

  private String formatTypeParameters(List<? extends TypeMirror> parameters) {
    return enclose("<", join(parameters, ",", parameter -> {
                     TypeMirror bound = ((TypeVariable)parameter).getUpperBound();
                     return formatType(parameter) +
                         (isObject(bound) ? "" : " extends " + formatType(bound));
                   }), ">");
  }

  private String formatTypes(List<? extends TypeMirror> list) {
    return join(list, ",", this::formatType);
  }

  private String formatType(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> formatType(((ArrayType)type).getComponentType()) + "[]";
      case DECLARED -> formatClassType((DeclaredType)type);
      case INTERSECTION -> join(((IntersectionType)type).getBounds(), "&", this::formatType);
      case WILDCARD -> {
        TypeMirror upper = ((WildcardType)type).getExtendsBound();
        TypeMirror lower = ((WildcardType)type).getSuperBound();
        yield upper != null ? "?extends " + formatType(upper)
        : lower != null     ? "?super " + formatType(lower)
                            : "?";
      }
      default -> type.toString();
    };
  }

  private String formatClassType(DeclaredType type) {
    if (!isExported(type))
      return formatType(types.directSupertypes(type).getFirst());
    Element element = type.asElement();
    String name = element.getSimpleName() + enclose("<", formatTypes(type.getTypeArguments()), ">");
    if (type.getEnclosingType() instanceof DeclaredType outer)
      return formatType(outer) + "." + name;
    if (element.getEnclosingElement() instanceof TypeElement outer)
      return formatType(types.erasure(outer.asType())) + "." + name;
    return isInScope(element) ? name : elements.getPackageOf(element) + "." + name;
  }

  /** Whether the simple name of the top-level class {@code type} denotes it without an import. */
  private boolean isInScope(Element type) {
    String name = type.getSimpleName().toString();
    for (Element outer = current; outer instanceof TypeElement owner;
         outer = outer.getEnclosingElement())
      if (listMemberClassNames(owner).contains(name))
        return false;
    var currentPackage = elements.getPackageOf(current);
    return type.getEnclosingElement().equals(currentPackage) ||
        type.getEnclosingElement().toString().equals("java.lang") &&
            currentPackage.getEnclosedElements().stream().noneMatch(
                other -> other.getSimpleName().contentEquals(name));
  }

  private Set<String> listMemberClassNames(TypeElement type) {
    return memberClassNames.computeIfAbsent(type,
                                            _
                                            -> ElementFilter.typesIn(elements.getAllMembers(type))
                                                   .stream()
                                                   .map(member -> member.getSimpleName().toString())
                                                   .collect(Collectors.toSet()));
  }

  private boolean isExported(TypeMirror type) { return isExported(types.asElement(type)); }

  private boolean isExported(Element type) {
    if (!isPublicOrProtected(type))
      return false;
    if (type.getEnclosingElement() instanceof TypeElement outer)
      return isExported(outer);
    return ElementFilter.exportsIn(elements.getModuleOf(type).getDirectives())
        .stream()
        .anyMatch(export
                  -> export.getTargetModules() == null &&
                         export.getPackage().equals(type.getEnclosingElement()));
  }

  static boolean isPublicOrProtected(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC) ||
        element.getModifiers().contains(Modifier.PROTECTED);
  }

  private static boolean isEnumConstant(Element member) {
    return member.getKind() == ElementKind.ENUM_CONSTANT;
  }

  private static boolean isObject(TypeMirror type) {
    return type.toString().equals("java.lang.Object");
  }

  /** Returns {@code text} between {@code prefix} and {@code suffix}, or nothing if it is empty. */
  private static String enclose(String prefix, String text, String suffix) {
    return text.isEmpty() ? "" : prefix + text + suffix;
  }

  private static <T> String join(Iterable<? extends T> items, String separator,
                                 Function<T, String> format) {
    List<String> parts = new ArrayList<>();
    items.forEach(item -> parts.add(format.apply(item)));
    return String.join(separator, parts);
  }
}
