package mincc.file;

import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import mincc.ShownAs;

/** The default file system. */
@ShownAs("sun.nio.fs.LinuxFileSystem")
public final class UnixFileSystem extends FileSystem {
  public static final FileSystem INSTANCE = new UnixFileSystem();

  private UnixFileSystem() {}

  public void close() { throw new UnsupportedOperationException(); }

  public boolean isOpen() { return true; }

  public boolean isReadOnly() { return false; }

  public String getSeparator() { return "/"; }

  public Iterable<Path> getRootDirectories() { return List.of(getPath("/")); }

  public Iterable<FileStore> getFileStores() { return UnixFileStore.listVisible(); }

  public Set<String> supportedFileAttributeViews() {
    return Set.of("basic", "owner", "posix", "unix");
  }

  public Path getPath(String first, String... more) { return UnixPath.parse(first, more); }

  public PathMatcher getPathMatcher(String syntaxAndPattern) {
    int colon = syntaxAndPattern.indexOf(':');
    if (colon <= 0)
      throw new IllegalArgumentException();
    String syntax = syntaxAndPattern.substring(0, colon), text =
                                                              syntaxAndPattern.substring(colon + 1);
    if (syntax.equalsIgnoreCase("glob"))
      text = new GlobTranslator(text).translate();
    else if (!syntax.equalsIgnoreCase("regex"))
      throw new UnsupportedOperationException("Syntax '" + syntax + "' not recognized");
    Pattern pattern = Pattern.compile(text);
    return path -> pattern.matcher(path.toString()).matches();
  }

  public UserPrincipalLookupService getUserPrincipalLookupService() {
    return UnixUser.LookupService.INSTANCE;
  }
}
