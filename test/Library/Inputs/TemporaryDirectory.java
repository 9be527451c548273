import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** A new directory, which close deletes with its contents. */
class TemporaryDirectory implements AutoCloseable {
  final File root = File.createTempFile("mincc-test", null).getCanonicalFile();

  TemporaryDirectory() throws IOException {
    if (!root.delete() || !root.mkdir())
      throw new IOException("cannot create " + root);
  }

  File resolve(String name) { return new File(root, name); }

  Path resolvePath(String name) { return resolve(name).toPath(); }

  /** Like Show.outcome, with ROOT for the directory's path. */
  void showOutcome(Show.Action action) {
    Object outcome;
    try {
      outcome = action.run();
    } catch (Exception thrown) {
      outcome = thrown;
    }
    System.out.println(String.valueOf(outcome).replace(root.getPath(), "ROOT"));
  }

  @Override
  public void close() {
    deleteRecursively(root);
  }

  private static void deleteRecursively(File file) {
    if (file.delete())
      return;
    for (File child : file.listFiles())
      deleteRecursively(child);
    file.delete();
  }
}
