// java.util.prefs: values, nodes and the JDK's files. The second run reads what the first wrote.
// RUN: rm -rf %t.root && mkdir -p %t.root/.java/.userPrefs
// RUN: %mincc -O0 %s -o %t
// RUN: %t %t.root write > %t.out && %t %t.root read >> %t.out
// RUN: diff %t.out %S/StoredPreferences.stdout

import java.nio.file.*;
import java.util.*;
import java.util.prefs.*;

public class StoredPreferences {
  static void writeNodes(Preferences root) throws Exception {
    Preferences node = root.node("app/v1.0_é");
    node.put("text", "<a & \"b\">\n\té😀");
    node.putInt("count", 3);
    node.putByteArray("bytes", new byte[] {1, -2});
    Preferences removed = node.node("/app/removed");
    removed.node("child").putBoolean("flag", true);
    root.flush();
    removed.removeNode();
    node.putDouble("unflushed", 0.5);
    System.out.println(node + " " + removed.nodeExists("") + " " +
                       Preferences.userNodeForPackage(StoredPreferences.class));
    for (Runnable action : List.<Runnable>of(
             ()
                 -> removed.get("key", null),
             () -> root.node("a//b"), () -> node.node("/app/"), () -> node.put("k".repeat(81), "")))
      try {
        action.run();
      } catch (RuntimeException failure) {
        System.out.println(failure);
      }
  }

  static void readNodes(Preferences root, Path directory) throws Exception {
    System.out.println(Arrays.toString(root.node("app").childrenNames()) +
                       root.nodeExists("app/removed"));
    Preferences node = root.node("/app/v1.0_é");
    System.out.println(List.of(Arrays.toString(node.keys()), node.get("text", ""),
                               node.getLong("count", 0), node.getInt("text", -1),
                               node.getFloat("unflushed", 0), node.getBoolean("count", true),
                               Arrays.toString(node.getByteArray("bytes", null))));
    try (var paths = Files.walk(directory)) {
      for (Path file : paths.filter(path -> path.endsWith("prefs.xml")).sorted().toList())
        System.out.print(directory.relativize(file) + "\n" + Files.readString(file));
    }
  }

  public static void main(String[] args) throws Exception {
    System.setProperty("java.util.prefs.userRoot", args[0]);
    if (args[1].equals("write"))
      writeNodes(Preferences.userRoot());
    else
      readNodes(Preferences.userRoot(), Path.of(args[0]));
  }
}
