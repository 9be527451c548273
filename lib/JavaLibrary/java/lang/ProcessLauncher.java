package java.lang;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import mincc.Posix;
import mincc.Symbol;

/** Starts one child process. Closing it closes every descriptor that the parent does not need. */
final class ProcessLauncher implements AutoCloseable {
  private static final int ENOEXEC = 8;

  /** Indexed by the child's descriptor number. A null element is inherited. */
  private final FileDescriptor[] childEnds = new FileDescriptor[3];
  /** The parent's ends of the pipes, until the ChildProcess owns them. */
  private final FileDescriptor[] parentEnds = new FileDescriptor[3];
  private boolean redirectsErrorStream;

  ProcessLauncher(FileDescriptor input) { childEnds[0] = input; }

  void openStreams(Redirect[] redirects, boolean redirectsErrorStream) throws IOException {
    ChildProcess.reapChildren();
    this.redirectsErrorStream = redirectsErrorStream;
    for (int i = childEnds[0] == null ? 0 : 1; i < 3; i++) {
      File file = redirects[i].file();
      childEnds[i] = switch (redirects[i].type()) {
        case PIPE -> i == 2 && redirectsErrorStream ? null : openPipe(i);
        case INHERIT -> null;
        case READ -> new FileInputStream(file).getFD();
        case WRITE -> new FileOutputStream(file).getFD();
        case APPEND -> new FileOutputStream(file, true).getFD();
      };
    }
  }

  /** A null {@code environment} or {@code directory} is inherited. */
  ChildProcess launch(String[] arguments, Map<String, String> environment, File directory)
      throws IOException {
    ArrayList<String> command = new ArrayList<>(Arrays.asList(arguments));
    int result = spawn(command, environment, directory);
    if (result == -ENOEXEC) { // A script without "#!".
      command.set(0, findProgram(arguments[0]));
      command.add(0, "/bin/sh");
      result = spawn(command, environment, directory);
    }
    if (result < 0)
      throw new IOException("Exec failed, error: " + -result + " (" + Posix.describeError(result) +
                            ") ");
    ChildProcess process = new ChildProcess(result, parentEnds);
    Arrays.fill(parentEnds, null);
    return process;
  }

  @Override
  public void close() throws IOException {
    for (FileDescriptor[] ends : new FileDescriptor[][] {childEnds, parentEnds})
      for (FileDescriptor end : ends)
        if (end != null)
          end.close();
  }

  /** Returns the child's end of a new pipe for its descriptor {@code number}. */
  private FileDescriptor openPipe(int number) throws IOException {
    int[] ends = new int[2];
    Posix.checkResult(Posix.pipe(ends));
    int childIndex = number == 0 ? 0 : 1;
    parentEnds[number] = FileDescriptor.adopt(ends[1 - childIndex], false);
    return FileDescriptor.adopt(ends[childIndex], false);
  }

  private int spawn(List<String> command, Map<String, String> environment, File directory)
      throws IOException {
    ArrayList<String> strings = new ArrayList<>(command);
    if (environment != null)
      for (Map.Entry<String, String> variable : environment.entrySet())
        strings.add(variable.getKey() + "=" + variable.getValue());
    if (directory != null && directory.getPath().indexOf(0) >= 0)
      throw new IOException("invalid null character in directory");
    int[] descriptors = {0, 1, 2};
    for (int i = 0; i < 3; i++)
      if (childEnds[i] != null)
        descriptors[i] = childEnds[i].getNumber();
    if (redirectsErrorStream)
      descriptors[2] = 1;
    return spawn(Posix.encodePath(String.join("\0", strings)), command.size(),
                 environment == null ? -1 : environment.size(), directory != null,
                 Posix.encodePath(directory == null ? "" : directory.getPath()), descriptors);
  }

  private static String findProgram(String name) {
    if (!name.contains("/"))
      for (String directory : System.getenv().getOrDefault("PATH", "/bin:/usr/bin").split(":")) {
        File file = new File(directory.isEmpty() ? "." : directory, name);
        if (file.isFile() && file.canExecute())
          return file.getPath();
      }
    return name;
  }

  /**
   * Returns the process ID or a negated errno. {@code strings} holds the arguments and then the
   * environment variables, each with a NUL at the end. A {@code variableCount} of -1 inherits the
   * environment. In the child, {@code descriptors[i]} is duplicated onto {@code i}, in order.
   */
  @Symbol("mincc_java_spawn")
  private static native int spawn(byte[] strings, int argumentCount, int variableCount,
                                  boolean changesDirectory, byte[] directory, int[] descriptors);
}
