// ProcessBuilder, Process and Runtime.exec: streams, redirections, termination and failures.
// RUN: %mincc -O0 --run %s | diff - %S/Processes.stdout
// RUN: %mincc -O2 -m32 %s -o %t && %t | diff - %S/Processes.stdout

import java.io.*;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

public class Processes {
  static Path directory;

  static void show(Callable<Object> action) {
    Object result;
    try {
      result = action.call();
    } catch (NullPointerException failure) {
      result = "NullPointerException";
    } catch (Exception failure) {
      result = failure;
    }
    System.out.println(("<" + result + ">").replace(directory.toString(), "DIRECTORY"));
  }

  static ProcessBuilder createShell(String script) {
    return new ProcessBuilder("sh", "-c", script);
  }

  static Object collectResults(Process process) throws Exception {
    return List.of(process.inputReader().lines().toList(), process.errorReader().lines().toList(),
                   process.waitFor());
  }

  static void showRun(ProcessBuilder builder) { show(() -> collectResults(builder.start())); }

  static Object writeByte(Process process) throws IOException {
    process.getOutputStream().write(1);
    process.getOutputStream().flush();
    return "written";
  }

  static void testStreams() throws Exception {
    System.out.print("before ");
    createShell("echo inherited").inheritIO().start().waitFor();
    showRun(createShell("echo out; echo err >&2; exit 3"));
    showRun(createShell("echo out; echo err >&2").redirectErrorStream(true));
    showRun(createShell("echo out").redirectOutput(Redirect.DISCARD));
    Process cat = new ProcessBuilder("cat").start();
    try (Writer writer = cat.outputWriter()) {
      writer.write("one\ntwo\n");
    }
    show(() -> cat.waitFor() + " " + collectResults(cat));
    show(() -> cat.inputReader(StandardCharsets.UTF_16));
    File file = directory.resolve("file").toFile();
    showRun(createShell("echo first").redirectOutput(file));
    showRun(createShell("echo second >&2").redirectError(Redirect.appendTo(file)));
    showRun(new ProcessBuilder("cat").redirectInput(file));
    for (Process stage : ProcessBuilder.startPipeline(
             List.of(createShell("echo piped"), createShell("cat"), createShell("cat; echo end"))))
      show(() -> collectResults(stage));
  }

  static void testEnvironment() throws Exception {
    ProcessBuilder builder = createShell("echo $NAME-$HOME; pwd -P").directory(directory.toFile());
    builder.environment().put("NAME", "a b");
    builder.environment().remove("HOME");
    showRun(builder);
    show(() -> builder.environment().put("A=B", ""));
    show(() -> builder.environment().put("A", null));
    String[] command = {"sh", "-c", "echo $A$B"};
    show(() -> collectResults(Runtime.getRuntime().exec(command, new String[] {"A=1=2", "B"})));
    show(() -> collectResults(Runtime.getRuntime().exec("sh  -c\texit")));
    Path script = Files.writeString(directory.resolve("script"), "echo script $1\n");
    showRun(new ProcessBuilder(script.toString()));
    script.toFile().setExecutable(true);
    showRun(new ProcessBuilder(script.toString(), "argument"));
  }

  static void testTermination() throws Exception {
    Process cat = new ProcessBuilder("cat").start();
    show(() -> List.of(cat.isAlive(), cat.waitFor(5, TimeUnit.MILLISECONDS), cat.pid() > 0));
    show(cat::exitValue);
    Thread.currentThread().interrupt();
    show(cat::waitFor);
    cat.destroy();
    show(() -> cat.waitFor(Duration.ofMinutes(1)) + cat.toString().replace("" + cat.pid(), "ID"));
    show(() -> cat.getInputStream().read());
    show(() -> new ProcessBuilder("cat").start().destroyForcibly().waitFor());
    showRun(createShell("kill -PIPE $$"));
    Process exited = createShell("exit").start();
    exited.waitFor();
    show(() -> {
      for (;;)
        try {
          writeByte(exited);
        } catch (IOException failure) {
          return "IOException";
        }
    });
    Process closed = createShell("exec <&-; echo closed; exec sleep 60").start();
    show(() -> closed.inputReader().readLine() + writeByte(closed));
    closed.destroyForcibly().waitFor();
  }

  static void testFailures() {
    showRun(new ProcessBuilder(directory + "/missing"));
    showRun(createShell("exit").directory(new File(directory + "/missing")));
    showRun(createShell("exit").redirectInput(new File(directory + "/missing")));
    showRun(new ProcessBuilder());
    showRun(new ProcessBuilder("sh", null));
    showRun(createShell("\0"));
    show(() -> Runtime.getRuntime().exec(""));
    show(() -> createShell("exit").redirectInput(Redirect.DISCARD));
    show(() -> createShell("exit").redirectOutput(Redirect.from(new File("name"))));
    show(()
             -> ProcessBuilder.startPipeline(
                 List.of(createShell("exit").inheritIO(), createShell("exit"))));
  }

  static void testDescriptors() throws Exception {
    try (InputStream unrelated = new FileInputStream(directory + "/file")) {
      showRun(createShell("for n in 3 4 5 6 7 8 9; do test -e /proc/$$/fd/$n && echo $n; done"));
    }
    int descriptorCount = new File("/proc/self/fd").list().length;
    for (int i = 0; i < 30; i++)
      createShell("echo unread").start().waitFor();
    show(() -> new File("/proc/self/fd").list().length < descriptorCount + 15);
  }

  public static void main(String[] args) throws Exception {
    directory = Files.createTempDirectory("processes").toRealPath();
    testStreams();
    testEnvironment();
    testTermination();
    testFailures();
    testDescriptors();
    for (String name : List.of("file", "script", ""))
      Files.delete(directory.resolve(name));
  }
}
