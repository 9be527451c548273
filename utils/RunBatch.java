// For differential.py: compiles and runs each program of a directory in this one JVM. It records
// the results in files like those of mincc-smith, with "jdk-" before their suffixes.
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

class RunBatch {
  static final int MAX_OUTPUT_BYTES = 1 << 20, MAX_MILLISECONDS = 10_000;
  static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

  static Path replaceSuffix(Path source, String suffix) {
    return source.resolveSibling(source.getFileName().toString().replace(".java", suffix));
  }

  /** Returns the lines of the errors, in order. */
  static List<String> compile(Path source, Path classes) {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var options = List.of("-proc:none", "-nowarn", "-d", classes.toString());
    JAVAC.getTask(null, FILES, diagnostics, options, null, FILES.getJavaFileObjects(source)).call();
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(Diagnostic::getLineNumber).sorted().map(String::valueOf).toList();
  }

  static void run(Path source, Path classes) throws Exception {
    var output = new ByteArrayOutputStream() {
      @Override public void write(byte[] bytes, int from, int length) {
        if (size() > MAX_OUTPUT_BYTES) abort(source + " exceeded the output limit");
        super.write(bytes, from, length);
      }
    };
    System.setIn(new ByteArrayInputStream(Files.readAllBytes(replaceSuffix(source, ".stdin"))));
    System.setOut(new PrintStream(output, true));
    var timer = new Timer(true);
    timer.schedule(new TimerTask() {
      @Override public void run() { abort(source + " timed out"); }
    }, MAX_MILLISECONDS);
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      Method main = loader.loadClass("Main").getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException uncaught) {
      Files.createFile(replaceSuffix(source, ".jdk-fails"));
    }
    timer.cancel();
    Files.write(replaceSuffix(source, ".jdk-stdout"), output.toByteArray());
  }

  static void abort(String reason) {
    System.err.println(reason);
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] args) throws Exception {
    try (var sources = Files.newDirectoryStream(Path.of(args[0]), "*.java")) {
      for (Path source : sources) {
        Path classes = Files.createDirectory(replaceSuffix(source, "-classes"));
        List<String> errors = compile(source, classes);
        if (errors.isEmpty()) run(source, classes);
        else Files.write(replaceSuffix(source, ".jdk-errors"), errors);
      }
    }
  }
}
