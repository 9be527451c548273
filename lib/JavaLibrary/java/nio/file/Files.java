package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnmappableCharacterException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import mincc.Checks;
import mincc.Posix;
import mincc.file.ContentTypes;
import mincc.file.DirectoryEntries;
import mincc.file.DirectoryReader;
import mincc.file.FileCopier;
import mincc.file.FileOpener;
import mincc.file.FileStatus;
import mincc.file.LineSource;
import mincc.file.NamedAttributes;
import mincc.file.Permissions;
import mincc.file.TreeWalker;
import mincc.file.UnixAttributeView;
import mincc.file.UnixFileStore;
import mincc.file.UnixPath;
import mincc.stream.ObjectPipeline;

/** The operations on files and directories. The package mincc.file implements the longer ones. */
public final class Files {
  private static final int COMPARISON_BLOCK_SIZE = 16 << 10;

  private Files() {}

  // Opening files.

  public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
    return Channels.newInputStream(FileOpener.openForInput(UnixPath.from(path), options));
  }

  public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
    return Channels.newOutputStream(FileOpener.openForOutput(UnixPath.from(path), options));
  }

  public static SeekableByteChannel newByteChannel(Path path, OpenOption... options)
      throws IOException {
    return FileChannel.open(path, options);
  }

  public static SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options,
                                                   FileAttribute<?>... attributes)
      throws IOException {
    return FileChannel.open(path, options, attributes);
  }

  public static BufferedReader newBufferedReader(Path path) throws IOException {
    return newBufferedReader(path, StandardCharsets.UTF_8);
  }

  public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
    Checks.requireNonNull(charset);
    return new BufferedReader(InputStreamReader.createStrict(newInputStream(path), charset));
  }

  public static BufferedWriter newBufferedWriter(Path path, OpenOption... options)
      throws IOException {
    return newBufferedWriter(path, StandardCharsets.UTF_8, options);
  }

  public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
      throws IOException {
    Checks.requireNonNull(charset);
    return new BufferedWriter(
        OutputStreamWriter.createStrict(newOutputStream(path, options), charset));
  }

  // Whole files.

  public static byte[] readAllBytes(Path path) throws IOException {
    try (InputStream in = newInputStream(path)) {
      return in.readAllBytes();
    }
  }

  public static String readString(Path path) throws IOException {
    return readString(path, StandardCharsets.UTF_8);
  }

  public static String readString(Path path, Charset charset) throws IOException {
    return Checks.requireNonNull(charset).decodeStrictly(readAllBytes(path));
  }

  public static List<String> readAllLines(Path path) throws IOException {
    return readAllLines(path, StandardCharsets.UTF_8);
  }

  public static List<String> readAllLines(Path path, Charset charset) throws IOException {
    try (BufferedReader reader = newBufferedReader(path, charset)) {
      List<String> lines = new ArrayList<>();
      for (String line; (line = reader.readLine()) != null;)
        lines.add(line);
      return lines;
    }
  }

  public static Stream<String> lines(Path path) throws IOException {
    return lines(path, StandardCharsets.UTF_8);
  }

  public static Stream<String> lines(Path path, Charset charset) throws IOException {
    Checks.requireNonNull(charset);
    LineSource source = new LineSource(newInputStream(path), charset);
    return closeWith(new ObjectPipeline<String>(source), source.getReader());
  }

  public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
    Checks.requireNonNull(bytes);
    try (OutputStream out = newOutputStream(path, options)) {
      out.write(bytes);
    }
    return path;
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
      throws IOException {
    return write(path, lines, StandardCharsets.UTF_8, options);
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset,
                           OpenOption... options) throws IOException {
    Checks.requireNonNull(lines);
    Checks.requireNonNull(charset);
    try (OutputStream out = newOutputStream(path, options);
         BufferedWriter writer =
             new BufferedWriter(OutputStreamWriter.createStrict(out, charset))) {
      for (CharSequence line : lines) {
        writer.append(line);
        writer.newLine();
      }
    }
    return path;
  }

  public static Path writeString(Path path, CharSequence text, OpenOption... options)
      throws IOException {
    return writeString(path, text, StandardCharsets.UTF_8, options);
  }

  public static Path writeString(Path path, CharSequence text, Charset charset,
                                 OpenOption... options) throws IOException {
    try {
      return write(path, charset.encodeStrictly(text.toString()), options);
    } catch (MalformedInputException exception) {
      // For UTF-8, this method reports an unpaired surrogate as unmappable, unlike the encoder.
      throw charset == StandardCharsets.UTF_8 ? new UnmappableCharacterException(1) : exception;
    }
  }

  public static long mismatch(Path firstPath, Path secondPath) throws IOException {
    if (isSameFile(firstPath, secondPath))
      return -1;
    byte[] firstBlock = new byte[COMPARISON_BLOCK_SIZE], secondBlock =
                                                             new byte[COMPARISON_BLOCK_SIZE];
    try (InputStream first = newInputStream(firstPath);
         InputStream second = newInputStream(secondPath)) {
      for (long position = 0;; position += COMPARISON_BLOCK_SIZE) {
        int firstCount = first.readNBytes(firstBlock, 0, COMPARISON_BLOCK_SIZE);
        int secondCount = second.readNBytes(secondBlock, 0, COMPARISON_BLOCK_SIZE);
        int index = Arrays.mismatch(firstBlock, 0, firstCount, secondBlock, 0, secondCount);
        if (index >= 0)
          return position + index;
        if (firstCount < COMPARISON_BLOCK_SIZE)
          return -1;
      }
    }
  }

  // Creating, copying and deleting.

  public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
    DirectoryEntries.createFile(UnixPath.from(path), Permissions.getInitialMode(attributes, 0666));
    return path;
  }

  public static Path createDirectory(Path directory, FileAttribute<?>... attributes)
      throws IOException {
    DirectoryEntries.createDirectory(UnixPath.from(directory),
                                     Permissions.getInitialMode(attributes, 0777));
    return directory;
  }

  public static Path createDirectories(Path directory, FileAttribute<?>... attributes)
      throws IOException {
    DirectoryEntries.createDirectories(UnixPath.from(directory),
                                       Permissions.getInitialMode(attributes, 0777));
    return directory;
  }

  public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes)
      throws IOException {
    return createTempFile(getTemporaryDirectory(), prefix, suffix, attributes);
  }

  public static Path createTempFile(Path parent, String prefix, String suffix,
                                    FileAttribute<?>... attributes) throws IOException {
    return DirectoryEntries.createTemporary(
        UnixPath.from(parent), prefix, suffix == null ? ".tmp" : suffix,
        Permissions.getInitialMode(attributes, 0600), DirectoryEntries::createFile);
  }

  public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes)
      throws IOException {
    return createTempDirectory(getTemporaryDirectory(), prefix, attributes);
  }

  public static Path createTempDirectory(Path parent, String prefix, FileAttribute<?>... attributes)
      throws IOException {
    return DirectoryEntries.createTemporary(UnixPath.from(parent), prefix, "",
                                            Permissions.getInitialMode(attributes, 0700),
                                            DirectoryEntries::createDirectory);
  }

  public static Path createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes)
      throws IOException {
    if (attributes.length > 0) {
      Permissions.getInitialMode(attributes, 0);
      throw new UnsupportedOperationException(
          "Initial file attributes not supported when creating symbolic link");
    }
    DirectoryEntries.createSymbolicLink(UnixPath.from(link), UnixPath.from(target));
    return link;
  }

  public static Path createLink(Path link, Path existing) throws IOException {
    DirectoryEntries.createLink(UnixPath.from(link), UnixPath.from(existing));
    return link;
  }

  public static Path readSymbolicLink(Path link) throws IOException {
    return DirectoryEntries.readSymbolicLink(UnixPath.from(link));
  }

  public static void delete(Path path) throws IOException {
    if (!deleteIfExists(path))
      throw new NoSuchFileException(path.toString());
  }

  public static boolean deleteIfExists(Path path) throws IOException {
    return DirectoryEntries.deleteIfExists(UnixPath.from(path));
  }

  public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
    new FileCopier(UnixPath.from(source), UnixPath.from(target)).copy(options);
    return target;
  }

  public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
    Checks.requireNonNull(in);
    for (CopyOption option : options) {
      if (option == null)
        throw new NullPointerException("options contains 'null'");
      if (option != StandardCopyOption.REPLACE_EXISTING)
        throw new UnsupportedOperationException(option + " not supported");
    }
    if (options.length > 0)
      deleteIfExists(target);
    try (OutputStream out = newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
      return in.transferTo(out);
    }
  }

  public static long copy(Path source, OutputStream out) throws IOException {
    Checks.requireNonNull(out);
    try (InputStream in = newInputStream(source)) {
      return in.transferTo(out);
    }
  }

  public static Path move(Path source, Path target, CopyOption... options) throws IOException {
    new FileCopier(UnixPath.from(source), UnixPath.from(target)).move(options);
    return target;
  }

  // Directories and trees.

  public static DirectoryStream<Path> newDirectoryStream(Path directory) throws IOException {
    return newDirectoryStream(directory, entry -> true);
  }

  public static DirectoryStream<Path> newDirectoryStream(Path directory, String glob)
      throws IOException {
    if (glob.equals("*"))
      return newDirectoryStream(directory);
    PathMatcher matcher = directory.getFileSystem().getPathMatcher("glob:" + glob);
    return newDirectoryStream(directory, entry -> matcher.matches(entry.getFileName()));
  }

  public static DirectoryStream<Path>
  newDirectoryStream(Path directory, DirectoryStream.Filter<? super Path> filter)
      throws IOException {
    Checks.requireNonNull(filter);
    return new DirectoryReader(UnixPath.from(directory)).asDirectoryStream(filter);
  }

  public static Stream<Path> list(Path directory) throws IOException {
    DirectoryReader reader = new DirectoryReader(UnixPath.from(directory));
    return closeWith(reader.asStream(), reader);
  }

  public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
    return walk(start, Integer.MAX_VALUE, options);
  }

  public static Stream<Path> walk(Path start, int maxDepth, FileVisitOption... options)
      throws IOException {
    return find(start, maxDepth, (path, attributes) -> true, options);
  }

  public static Stream<Path> find(Path start, int maxDepth,
                                  BiPredicate<Path, BasicFileAttributes> matcher,
                                  FileVisitOption... options) throws IOException {
    TreeWalker walker = new TreeWalker(UnixPath.from(start), maxDepth, containsOption(options));
    return closeWith(walker.asStream(matcher), walker);
  }

  public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor)
      throws IOException {
    return walkFileTree(start, Collections.emptySet(), Integer.MAX_VALUE, visitor);
  }

  public static Path walkFileTree(Path start, Set<FileVisitOption> options, int maxDepth,
                                  FileVisitor<? super Path> visitor) throws IOException {
    try (TreeWalker walker =
             new TreeWalker(UnixPath.from(start), maxDepth, containsOption(options.toArray()))) {
      walker.accept(visitor);
    }
    return start;
  }

  // Attributes.

  public static boolean exists(Path path, LinkOption... options) {
    return findStatus(path, options) != null;
  }

  public static boolean notExists(Path path, LinkOption... options) {
    try {
      readStatus(path, options);
      return false;
    } catch (IOException failure) {
      return failure instanceof NoSuchFileException;
    }
  }

  public static boolean isDirectory(Path path, LinkOption... options) {
    return findStatus(path, options) instanceof FileStatus status && status.isDirectory();
  }

  public static boolean isRegularFile(Path path, LinkOption... options) {
    return findStatus(path, options) instanceof FileStatus status && status.isRegularFile();
  }

  public static boolean isSymbolicLink(Path path) {
    return findStatus(path, LinkOption.NOFOLLOW_LINKS) instanceof FileStatus status &&
        status.isSymbolicLink();
  }

  public static boolean isReadable(Path path) { return isAccessible(path, Posix.R_OK); }

  public static boolean isWritable(Path path) { return isAccessible(path, Posix.W_OK); }

  public static boolean isExecutable(Path path) { return isAccessible(path, Posix.X_OK); }

  public static boolean isHidden(Path path) throws IOException {
    Path name = (path.toString().isEmpty() ? path.toAbsolutePath() : path).getFileName();
    return name != null && name.toString().startsWith(".");
  }

  public static boolean isSameFile(Path first, Path second) throws IOException {
    return first.equals(Checks.requireNonNull(second)) ||
        readStatus(first).isSameFile(readStatus(second));
  }

  public static long size(Path path) throws IOException { return readStatus(path).size(); }

  public static FileTime getLastModifiedTime(Path path, LinkOption... options) throws IOException {
    return readStatus(path, options).lastModifiedTime();
  }

  public static Path setLastModifiedTime(Path path, FileTime time) throws IOException {
    getView(path).setTimes(Checks.requireNonNull(time), null, null);
    return path;
  }

  public static Set<PosixFilePermission> getPosixFilePermissions(Path path, LinkOption... options)
      throws IOException {
    return readStatus(path, options).permissions();
  }

  public static Path setPosixFilePermissions(Path path, Set<PosixFilePermission> permissions)
      throws IOException {
    getView(path).setPermissions(permissions);
    return path;
  }

  public static UserPrincipal getOwner(Path path, LinkOption... options) throws IOException {
    return readStatus(path, options).owner();
  }

  public static Path setOwner(Path path, UserPrincipal owner) throws IOException {
    getView(path).setOwner(owner);
    return path;
  }

  public static <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type,
                                                                     LinkOption... options) {
    return type.cast(getView(path, options).narrowTo(type));
  }

  public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type,
                                                                 LinkOption... options)
      throws IOException {
    Class<?> requested = Checks.requireNonNull(type);
    if (requested != BasicFileAttributes.class && requested != PosixFileAttributes.class)
      throw new UnsupportedOperationException();
    FileStatus status = readStatus(path, options);
    return type.cast(requested == PosixFileAttributes.class ? status.asPosixAttributes() : status);
  }

  public static Map<String, Object> readAttributes(Path path, String attributes,
                                                   LinkOption... options) throws IOException {
    return new NamedAttributes(getView(path, options), attributes).read();
  }

  public static Object getAttribute(Path path, String attribute, LinkOption... options)
      throws IOException {
    if (attribute.indexOf('*') >= 0 || attribute.indexOf(',') >= 0)
      throw new IllegalArgumentException(attribute);
    return readAttributes(path, attribute, options).values().iterator().next();
  }

  public static Path setAttribute(Path path, String attribute, Object value, LinkOption... options)
      throws IOException {
    new NamedAttributes(getView(path, options), attribute).write(value);
    return path;
  }

  public static String probeContentType(Path path) throws IOException {
    return ContentTypes.probe(path);
  }

  public static FileStore getFileStore(Path path) throws IOException {
    return UnixFileStore.find(UnixPath.from(path));
  }

  /** Returns true unless {@code options}, of an enum with one constant, is empty. */
  private static boolean containsOption(Object[] options) {
    for (Object option : options)
      Checks.requireNonNull(option);
    return options.length > 0;
  }

  private static FileStatus readStatus(Path path, LinkOption... options) throws IOException {
    return FileStatus.read(UnixPath.from(path), !containsOption(options));
  }

  private static FileStatus findStatus(Path path, LinkOption... options) {
    return FileStatus.find(UnixPath.from(path), !containsOption(options));
  }

  private static UnixAttributeView getView(Path path, LinkOption... options) {
    return new UnixAttributeView(UnixPath.from(path), !containsOption(options));
  }

  private static boolean isAccessible(Path path, int mode) {
    return Posix.access(UnixPath.from(path).encode(), mode) == 0;
  }

  private static Path getTemporaryDirectory() { return Path.of(Posix.TEMPORARY_DIRECTORY); }

  private static <T> Stream<T> closeWith(Stream<T> stream, Closeable resource) {
    return stream.onClose(() -> {
      try {
        resource.close();
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    });
  }
}
