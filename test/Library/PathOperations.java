// The operations of java.nio.file that change no file: paths, URIs, globs, times and permissions.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.net.URI;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.time.Instant;
import java.util.*;
import java.util.concurrent.TimeUnit;

public class PathOperations {
  static final String[] PATHS = {"",   "/",      ".",        "..",         "a",     "a/b",
                                 "ab", "/a/b/c", "a/./b/..", "../a/../..", "/../a", "b//c/"};

  static void testPaths() {
    for (String text : PATHS) {
      Path path = Path.of(text);
      List<Path> names = new ArrayList<>();
      path.forEach(names::add);
      Show.values("'" + path + "'", path.getRoot(), path.getParent(), path.getFileName(), names,
                  path.normalize(), path.resolveSibling("x"), path.hashCode());
      StringJoiner row = new StringJoiner(" | ");
      for (String other : PATHS) {
        String relative;
        try {
          relative = path.relativize(Path.of(other)).toString();
        } catch (IllegalArgumentException _) {
          relative = "!";
        }
        row.add(path.resolve(other) + " " + relative + (path.startsWith(other) ? " S" : "") +
                (path.endsWith(other) ? " E " : " ") + path.compareTo(Path.of(other)));
      }
      System.out.println(row);
    }
    Show.outcome(() -> Paths.get("", "a", "", "/b/").resolve("c", "d"));
    Show.outcome(() -> Path.of("/a/b/c").subpath(1, 3));
    Show.outcome(() -> Path.of("/").getName(0));
    try {
      Path.of("a\0b");
    } catch (InvalidPathException thrown) {
      Show.values(thrown.getReason(), thrown.getIndex());
    }
    Show.outcome(() -> Path.of("..").relativize(Path.of("a")));
    Show.outcome(() -> Path.of("a").relativize(Path.of("/a")));
    Show.outcome(() -> Path.of("a").toAbsolutePath().getParent().equals(Path.of("").toRealPath()));
  }

  static void testUris() {
    for (String text :
         List.of("file:///a%20b//c/", "file:/a%3F", "file:///%FF;x", "FILE:///", "file:///proc",
                 "a/b", "ftp:/a", "file:a", "file://host/a", "file:///a?b", "file:///%00"))
      Show.outcome(() -> Path.of(URI.create(text)).toUri());
  }

  static void testGlobs() {
    String[] names = {"a.java", "d/a.java", ".b", "a-c", "^", "x,y", "]"};
    for (String glob : new String[] {"*.java", "**.java", "*.{java,b}", "?-[a-d]", "[!a-z]*", "[^]",
                                     "*[-x]*", "x,y", "\\]", "a[.-]*", "{a,d/*}.java", "[", "[a/]",
                                     "[z-a]", "{a,{b}}", "{a", "a\\", "[a-c-e]"}) {
      Show.outcome(() -> {
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
        return Arrays.stream(names).map(Path::of).filter(matcher::matches).toList();
      });
    }
    Show.outcome(() -> FileSystems.getDefault().getPathMatcher("regex:a+").matches(Path.of("aa")));
    Show.outcome(() -> FileSystems.getDefault().getPathMatcher("grep:a"));
    Show.outcome(() -> FileSystems.getDefault().getPathMatcher("a"));
  }

  static void testTimes() {
    FileTime epoch = FileTime.fromMillis(0);
    for (FileTime time :
         List.of(epoch, FileTime.fromMillis(-1), FileTime.fromMillis(1234567890120L),
                 FileTime.from(-1_000_000, TimeUnit.DAYS), FileTime.from(4_000_000, TimeUnit.DAYS),
                 FileTime.from(Long.MAX_VALUE, TimeUnit.NANOSECONDS),
                 FileTime.from(Instant.ofEpochSecond(-5, 999))))
      Show.values(time, time.toMillis(), time.to(TimeUnit.NANOSECONDS), time.to(TimeUnit.HOURS),
                  time.compareTo(epoch), time.hashCode());
    Show.values(FileTime.from(Long.MAX_VALUE, TimeUnit.DAYS).toInstant().getEpochSecond(),
                FileTime.from(Long.MIN_VALUE, TimeUnit.DAYS).toInstant().getEpochSecond(),
                FileTime.from(1, TimeUnit.MINUTES).equals(FileTime.fromMillis(60_000)));
  }

  public static void main(String[] arguments) {
    testPaths();
    testUris();
    testGlobs();
    testTimes();
    Show.outcome(() -> PosixFilePermissions.fromString("rw---x-w-"));
    Show.outcome(() -> PosixFilePermissions.fromString("wr-------"));
    Show.values(PosixFilePermissions.toString(Set.of(PosixFilePermission.GROUP_WRITE)));
  }
}
