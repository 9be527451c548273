package java.lang;

import java.io.Serializable;
import java.util.Objects;
import mincc.Internal;

/** One frame of a stack trace. */
public final class StackTraceElement implements Serializable {
  private final String classLoaderName;
  private final String moduleName;
  private final String moduleVersion;
  private final String className;
  private final String methodName;
  private final String fileName;
  private final int lineNumber;
  /** True for a frame of the program itself, whose text omits the class loader. */
  @Internal public boolean hasBuiltInLoader;

  public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
    this(null, null, null, className, methodName, fileName, lineNumber);
  }

  public StackTraceElement(String classLoaderName, String moduleName, String moduleVersion,
                           String className, String methodName, String fileName, int lineNumber) {
    this.classLoaderName = classLoaderName;
    this.moduleName = moduleName;
    this.moduleVersion = moduleVersion;
    this.className = Objects.requireNonNull(className, "Declaring class is null");
    this.methodName = Objects.requireNonNull(methodName, "Method name is null");
    this.fileName = fileName;
    this.lineNumber = lineNumber;
  }

  /**
   * Parses text such as {@code Main.run(Main.java:12)}, in which the line number is optional. A
   * module's name and a slash may precede it.
   */
  static StackTraceElement parse(String frame) {
    int parenthesis = frame.indexOf('(');
    int dot = frame.lastIndexOf('.', parenthesis);
    String location = frame.substring(parenthesis + 1, frame.length() - 1);
    int colon = location.lastIndexOf(':');
    int slash = frame.lastIndexOf('/', dot);
    StackTraceElement element = new StackTraceElement(
        slash < 0 ? "app" : null, slash < 0 ? null : frame.substring(0, slash), null,
        frame.substring(slash + 1, dot), frame.substring(dot + 1, parenthesis),
        colon < 0 ? location : location.substring(0, colon),
        colon < 0 ? -1 : Integer.parseInt(location.substring(colon + 1)));
    element.hasBuiltInLoader = true;
    return element;
  }

  public String getClassLoaderName() { return classLoaderName; }

  public String getModuleName() { return moduleName; }

  public String getModuleVersion() { return moduleVersion; }

  public String getClassName() { return className; }

  public String getMethodName() { return methodName; }

  public String getFileName() { return fileName; }

  public int getLineNumber() { return lineNumber; }

  public boolean isNativeMethod() { return lineNumber == -2; }

  @Override
  public boolean equals(Object other) {
    return other instanceof StackTraceElement that && lineNumber == that.lineNumber &&
        className.equals(that.className) && methodName.equals(that.methodName) &&
        Objects.equals(fileName, that.fileName) &&
        Objects.equals(classLoaderName, that.classLoaderName) &&
        Objects.equals(moduleName, that.moduleName) &&
        Objects.equals(moduleVersion, that.moduleVersion);
  }

  @Override
  public int hashCode() {
    return Objects.hash(className, methodName, fileName, lineNumber);
  }

  @Override
  public String toString() {
    String location = isNativeMethod()   ? "Native Method"
                      : fileName == null ? "Unknown Source"
                      : lineNumber < 0   ? fileName
                                         : fileName + ":" + lineNumber;
    String loader = hasBuiltInLoader || isAbsent(classLoaderName) ? "" : classLoaderName + "/";
    String module = isAbsent(moduleName)      ? ""
                    : isAbsent(moduleVersion) ? moduleName
                                              : moduleName + "@" + moduleVersion;
    String prefix = loader.isEmpty() && module.isEmpty() ? "" : loader + module + "/";
    return prefix + className + "." + methodName + "(" + location + ")";
  }

  private static boolean isAbsent(String name) { return name == null || name.isEmpty(); }
}
