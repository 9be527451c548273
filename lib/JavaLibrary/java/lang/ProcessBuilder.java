package java.lang;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The command, environment, directory and redirections of a process to be started. */
public final class ProcessBuilder {
  /** The source or destination of a standard stream. */
  public abstract static class Redirect {
    public enum Type { PIPE, INHERIT, READ, WRITE, APPEND }

    public static final Redirect PIPE = create(Type.PIPE, null, null);
    public static final Redirect INHERIT = create(Type.INHERIT, null, null);
    public static final Redirect DISCARD = create(Type.WRITE, new File("/dev/null"), null);

    private Redirect() {}

    public static Redirect from(File file) {
      return create(Type.READ, Objects.requireNonNull(file), "read from");
    }

    public static Redirect to(File file) {
      return create(Type.WRITE, Objects.requireNonNull(file), "write to");
    }

    public static Redirect appendTo(File file) {
      return create(Type.APPEND, Objects.requireNonNull(file), "append to");
    }

    public abstract Type type();

    public File file() { return null; }

    @Override
    public boolean equals(Object other) {
      return other instanceof Redirect that && type() == that.type() &&
          Objects.equals(file(), that.file());
    }

    @Override
    public int hashCode() {
      return file() == null ? super.hashCode() : file().hashCode();
    }

    private static Redirect create(Type type, File file, String action) {
      return new Redirect() {
        public Type type() { return type; }

        public File file() { return file; }

        public String toString() {
          return action == null ? type.toString()
                                : "redirect to " + action + " file \"" + file + "\"";
        }
      };
    }
  }

  private List<String> command;
  private File directory;
  /** Null until the program asks for it, so that the child inherits the exact bytes. */
  private ProcessEnvironment environment;
  private boolean redirectsErrorStream;
  /** Indexed by descriptor number. */
  private final Redirect[] redirects = {Redirect.PIPE, Redirect.PIPE, Redirect.PIPE};

  public ProcessBuilder(List<String> command) { command(command); }

  public ProcessBuilder(String... command) { command(command); }

  public List<String> command() { return command; }

  public ProcessBuilder command(List<String> command) {
    this.command = Objects.requireNonNull(command);
    return this;
  }

  public ProcessBuilder command(String... command) {
    return command(new ArrayList<>(Arrays.asList(command)));
  }

  public Map<String, String> environment() {
    if (environment == null)
      environment = new ProcessEnvironment(System.getenv());
    return environment;
  }

  public File directory() { return directory; }

  public ProcessBuilder directory(File directory) {
    this.directory = directory;
    return this;
  }

  public Redirect redirectInput() { return redirects[0]; }

  public Redirect redirectOutput() { return redirects[1]; }

  public Redirect redirectError() { return redirects[2]; }

  public ProcessBuilder redirectInput(Redirect source) {
    if (source.type() == Redirect.Type.WRITE || source.type() == Redirect.Type.APPEND)
      throw new IllegalArgumentException("Redirect invalid for reading: " + source);
    redirects[0] = source;
    return this;
  }

  public ProcessBuilder redirectOutput(Redirect destination) { return setOutput(1, destination); }

  public ProcessBuilder redirectError(Redirect destination) { return setOutput(2, destination); }

  public ProcessBuilder redirectInput(File file) { return redirectInput(Redirect.from(file)); }

  public ProcessBuilder redirectOutput(File file) { return redirectOutput(Redirect.to(file)); }

  public ProcessBuilder redirectError(File file) { return redirectError(Redirect.to(file)); }

  public ProcessBuilder inheritIO() {
    Arrays.fill(redirects, Redirect.INHERIT);
    return this;
  }

  public boolean redirectErrorStream() { return redirectsErrorStream; }

  public ProcessBuilder redirectErrorStream(boolean redirectsErrorStream) {
    this.redirectsErrorStream = redirectsErrorStream;
    return this;
  }

  public Process start() throws IOException {
    ChildProcess process = start(null);
    ChildProcess.startReaper(process);
    return process;
  }

  public static List<Process> startPipeline(List<ProcessBuilder> builders) throws IOException {
    ArrayList<Process> processes = new ArrayList<>();
    try {
      ChildProcess previous = null;
      for (ProcessBuilder builder : builders) {
        if (previous != null)
          requirePipe(builder.redirectInput(), "redirectInput", "first");
        if (processes.size() < builders.size() - 1)
          requirePipe(builder.redirectOutput(), "redirectOutput", "last");
        previous = builder.start(previous == null ? null : previous.detachOutput());
        processes.add(previous);
      }
    } catch (IOException | RuntimeException failure) {
      for (Process process : processes)
        ((ChildProcess)process.destroyForcibly()).waitForExit();
      throw failure;
    } finally {
      for (Process process : processes)
        ChildProcess.startReaper((ChildProcess)process);
    }
    return processes;
  }

  /** Replaces the environment, unless {@code entries} is null. */
  ProcessBuilder setEnvironment(String[] entries) {
    if (entries != null)
      environment = ProcessEnvironment.parseEntries(entries);
    return this;
  }

  /** A non-null {@code input} becomes the child's standard input, and is closed here. */
  private ChildProcess start(FileDescriptor input) throws IOException {
    try (ProcessLauncher launcher = new ProcessLauncher(input)) {
      String[] arguments = command.toArray(new String[0]);
      for (String argument : arguments)
        Objects.requireNonNull(argument);
      String program = arguments[0];
      for (String argument : arguments)
        if (argument.indexOf(0) >= 0)
          throw new IOException("invalid null character in command");
      try {
        launcher.openStreams(redirects, redirectsErrorStream);
        return launcher.launch(arguments, environment, directory);
      } catch (IOException cause) {
        String location = directory == null ? "" : " (in directory \"" + directory + "\")";
        throw new IOException(
            "Cannot run program \"" + program + "\"" + location + ": " + cause.getMessage(), cause);
      }
    }
  }

  private ProcessBuilder setOutput(int descriptor, Redirect destination) {
    if (destination.type() == Redirect.Type.READ)
      throw new IllegalArgumentException("Redirect invalid for writing: " + destination);
    redirects[descriptor] = destination;
    return this;
  }

  private static void requirePipe(Redirect redirect, String method, String position) {
    if (redirect != Redirect.PIPE)
      throw new IllegalArgumentException("builder " + method + "() must be PIPE except for the " +
                                         position + " builder: " + redirect);
  }
}
