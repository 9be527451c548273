// java.nio.file.Files: contents, directory entries, traversals and attributes, with their failures.
// DEFINE: %{sources} = %s %S/Inputs/Show.java %S/Inputs/TemporaryDirectory.java
// RUN: %mincc -O0 --run %{sources} | diff - %S/FilesOperations.stdout
// RUN: %mincc -O2 -m32 %{sources} -o %t && %t | diff - %S/FilesOperations.stdout

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.*;
import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.stream.Stream;

public class FilesOperations extends TemporaryDirectory {
  final Path file = resolvePath("file"), missing = resolvePath("missing"),
             tree = resolvePath("tree");

  FilesOperations() throws IOException {}

  static List<String> sort(Stream<Path> paths) {
    try (paths) {
      return paths.map(Path::toString).sorted().toList();
    }
  }

  void testContents() throws IOException {
    showOutcome(() -> Files.readAllLines(Files.writeString(file, "one\r\ntwo\n\nthree")));
    showOutcome(() -> Files.lines(Files.write(file, List.of("!", "four"), APPEND)).toList());
    showOutcome(
        () -> Files.readString(Files.write(file, new byte[] {'1', '2'}, WRITE)).substring(0, 3));
    showOutcome(() -> Files.readString(Files.write(file, new byte[] {'a', (byte)0xFF, 'b'})));
    showOutcome(() -> Files.readAllLines(file));
    showOutcome(() -> Files.lines(file).count());
    showOutcome(() -> (int)Files.readString(file, StandardCharsets.ISO_8859_1).charAt(1));
    showOutcome(() -> Files.writeString(file, "\u20ac", StandardCharsets.US_ASCII));
    showOutcome(() -> Files.writeString(file, "a\ud800"));
    showOutcome(() -> Files.readAllBytes(missing));
    showOutcome(() -> Files.readAllBytes(root.toPath()));
    showOutcome(() -> Files.readAllBytes(file.resolve("child")));
    showOutcome(() -> Files.readString(Path.of("/proc/self/status")).startsWith("Name:"));
    showOutcome(() -> Files.write(root.toPath(), new byte[0]));
    showOutcome(() -> Files.write(Path.of("/dev/full"), new byte[1]));
    showOutcome(() -> Files.write(Path.of("/dev/full"), List.of("line")));
    showOutcome(() -> Files.newOutputStream(file, CREATE_NEW));
    showOutcome(() -> Files.newOutputStream(missing, APPEND));
    showOutcome(() -> Files.newOutputStream(file, READ));
    showOutcome(() -> Files.newOutputStream(file, APPEND, TRUNCATE_EXISTING));
    showOutcome(() -> Files.newInputStream(file, WRITE));
    try (BufferedWriter writer = Files.newBufferedWriter(file)) {
      writer.write("0123456789");
    }
    InputStream in = Files.newInputStream(file);
    showOutcome(
        () -> List.of(in.read(), in.skip(3), in.available(), in.skip(-9), in.skip(99), in.read()));
    in.close();
    showOutcome(in::read);
    showOutcome(() -> Files.mismatch(file, Files.writeString(resolvePath("other"), "01234")));
    Files.newInputStream(resolvePath("other"), DELETE_ON_CLOSE).close();
    showOutcome(() -> Files.notExists(resolvePath("other")));
  }

  void testEntries() {
    Path link = resolvePath("link"), copy = resolvePath("copy");
    showOutcome(() -> Files.createDirectories(tree.resolve("a/b")));
    showOutcome(() -> Files.createDirectories(tree));
    showOutcome(() -> Files.createDirectories(file));
    showOutcome(() -> Files.createDirectories(file.resolve("a/b")));
    showOutcome(() -> Files.createDirectory(missing.resolve("a")));
    showOutcome(() -> Files.createFile(file));
    showOutcome(() -> Files.readSymbolicLink(Files.createSymbolicLink(link, Path.of("file"))));
    showOutcome(() -> Files.readSymbolicLink(file));
    showOutcome(
        () -> link.toRealPath() + " " + tree.resolve("./../link").toRealPath(NOFOLLOW_LINKS));
    showOutcome(() -> Files.newInputStream(link, NOFOLLOW_LINKS));
    showOutcome(() -> Files.isSameFile(link, Files.createLink(resolvePath("hard"), file)));
    showOutcome(() -> Files.createLink(copy, missing));
    showOutcome(
        () -> Files.size(Files.createSymbolicLink(resolvePath("loop"), resolvePath("loop"))));
    showOutcome(() -> Files.size(file.resolve("child")));
    showOutcome(
        () -> Files.notExists(file.resolve("child")) + " " + Files.notExists(resolvePath("loop")));
    showOutcome(() -> Files.deleteIfExists(file.resolve("child")));
    showOutcome(() -> Files.readString(Files.copy(link, copy)));
    showOutcome(() -> Files.copy(file, copy));
    showOutcome(() -> Files.copy(file, resolvePath("hard")));
    showOutcome(
        () -> Files.isSymbolicLink(Files.copy(link, copy, REPLACE_EXISTING, NOFOLLOW_LINKS)));
    showOutcome(() -> Files.copy(file, tree, REPLACE_EXISTING));
    showOutcome(() -> Files.copy(file, copy, ATOMIC_MOVE));
    showOutcome(() -> Files.copy(missing, copy));
    showOutcome(() -> Files.copy(file, missing.resolve("a")));
    showOutcome(() -> sort(Files.list(Files.copy(tree, copy, REPLACE_EXISTING))));
    showOutcome(() -> Files.copy(new ByteArrayInputStream(new byte[3]), copy, REPLACE_EXISTING));
    showOutcome(() -> Files.copy(copy, new ByteArrayOutputStream()));
    showOutcome(() -> Files.move(copy, file));
    showOutcome(() -> Files.move(copy, file, COPY_ATTRIBUTES));
    showOutcome(() -> Files.move(missing, copy, ATOMIC_MOVE));
    showOutcome(() -> Files.move(tree, tree.resolve("a/c")));
    showOutcome(() -> Files.size(Files.move(copy, resolvePath("hard"), REPLACE_EXISTING)));
    showOutcome(() -> Files.deleteIfExists(tree));
    showOutcome(() -> Files.deleteIfExists(link) + " " + Files.deleteIfExists(link));
    showOutcome(()
                    -> Files.createTempFile(root.toPath(), "a", null)
                           .toString()
                           .replaceAll("/a\\d+", "/aN"));
    showOutcome(() -> Files.createTempFile(root.toPath(), "a/", null));
  }

  /** Returns {@code result} for the file {@code name}, and lists the calls of the visitor. */
  List<String> visitTree(String name, FileVisitResult result) throws IOException {
    List<String> calls = new ArrayList<>();
    Files.walkFileTree(tree.resolve("a"), new SimpleFileVisitor<>() {
      private FileVisitResult recordCall(String kind, Path path) {
        calls.add(kind + path.getFileName());
        return calls.getLast().equals(name) ? result : FileVisitResult.CONTINUE;
      }

      public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
        return recordCall("+", path);
      }

      public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
        return recordCall("", path);
      }

      public FileVisitResult postVisitDirectory(Path path, IOException failure) {
        return recordCall("-", path);
      }
    });
    return calls;
  }

  void testTraversals() throws IOException {
    Files.createFile(tree.resolve("x.txt"));
    Files.createSymbolicLink(tree.resolve("a/b/up"), tree);
    showOutcome(() -> sort(Files.walk(tree)));
    showOutcome(() -> sort(Files.walk(tree, 1)));
    showOutcome(() -> sort(Files.walk(tree, FileVisitOption.FOLLOW_LINKS)));
    showOutcome(() -> sort(Files.find(tree, 9, (path, attributes) -> attributes.isRegularFile())));
    showOutcome(() -> Files.walk(missing));
    showOutcome(() -> Files.walk(tree, -1));
    showOutcome(() -> Files.list(file));
    for (FileVisitResult result : FileVisitResult.values())
      showOutcome(
          () -> List.of(visitTree("+b", result), visitTree("up", result), visitTree("-b", result)));
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(tree, "*.{txt,md}")) {
      entries.forEach(entry -> showOutcome(() -> entry));
      showOutcome(entries::iterator);
    }
  }

  void testAttributes() {
    FileTime time = FileTime.fromMillis(1_000_000_000_123L);
    Set<PosixFilePermission> permissions = PosixFilePermissions.fromString("rwx------");
    showOutcome(() -> Files.getLastModifiedTime(Files.setLastModifiedTime(file, time)));
    showOutcome(() -> Files.setLastModifiedTime(missing, time));
    showOutcome(()
                    -> Files.isExecutable(file) + " " +
                           Files.isExecutable(Files.setPosixFilePermissions(file, permissions)));
    showOutcome(()
                    -> new TreeMap<>(
                        Files.readAttributes(Files.copy(file, resolvePath("copy"), COPY_ATTRIBUTES),
                                             "unix:mode,size,nlink,lastModifiedTime,isOther")));
    showOutcome(()
                    -> new TreeSet<>(Files.getPosixFilePermissions(Files.createFile(
                        resolvePath("new"), PosixFilePermissions.asFileAttribute(permissions)))));
    showOutcome(() -> Files.readAttributes(file, "*").keySet());
    showOutcome(()
                    -> Files.getAttribute(Files.setAttribute(file, "lastAccessTime", time),
                                          "basic:lastAccessTime"));
    showOutcome(() -> Files.getAttribute(file, "mode"));
    showOutcome(() -> Files.getAttribute(file, "owner:size"));
    showOutcome(() -> Files.getAttribute(file, "acl:acl"));
    showOutcome(() -> Files.setAttribute(file, "posix:size", 1));
    showOutcome(() -> Files.getFileAttributeView(file, BasicFileAttributeView.class).name());
    showOutcome(() -> {
      PosixFileAttributes attributes = Files.readAttributes(file, PosixFileAttributes.class);
      UserPrincipalLookupService users = file.getFileSystem().getUserPrincipalLookupService();
      Files.setOwner(file, users.lookupPrincipalByName(attributes.owner().getName()));
      return List.of(Files.getOwner(file).equals(attributes.owner()),
                     users.lookupPrincipalByGroupName(attributes.group().getName())
                         .equals(attributes.group()));
    });
    showOutcome(
        () -> file.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("a b"));
    showOutcome(()
                    -> Files.getFileStore(file).equals(Files.getFileStore(root.toPath())) + " " +
                           Files.getFileStore(Path.of("/proc/self")));
    for (String name : List.of("a.b.HTML", "a.json", "a.no-such-type", "html", "a."))
      showOutcome(() -> Files.probeContentType(resolvePath(name)));
    showOutcome(() -> Files.isHidden(resolvePath(".a")) + " " + Files.isHidden(file));
  }

  public static void main(String[] arguments) throws IOException {
    try (FilesOperations test = new FilesOperations()) {
      test.testContents();
      test.testEntries();
      test.testTraversals();
      test.testAttributes();
    }
  }
}
