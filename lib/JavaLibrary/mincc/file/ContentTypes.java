package mincc.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Finds a file's media type by its extension, in tables that have the format of mime.types. */
public final class ContentTypes {
  /** The JDK's types, for the extensions that the system's tables lack. */
  private static final String DEFAULT_TABLE = """
      application/bz2 bz2
      application/gzip gz
      application/java-archive jar
      application/json json
      application/msword doc
      application/octet-stream a arc bin dump exe hqx o z saveme
      application/oda oda
      application/pdf pdf
      application/postscript ai eps ps
      application/rtf rtf
      application/vnd.ms-excel xls
      application/vnd.ms-powerpoint ppt
      application/vnd.oasis.opendocument.presentation odp
      application/vnd.oasis.opendocument.spreadsheet ods
      application/vnd.oasis.opendocument.text odt
      application/vnd.openxmlformats-officedocument.presentationml.presentation pptx
      application/vnd.openxmlformats-officedocument.spreadsheetml.sheet xlsx
      application/vnd.openxmlformats-officedocument.wordprocessingml.document docx
      application/vnd.rar rar
      application/wasm wasm
      application/x-7z-compressed 7z
      application/x-bcpio bcpio
      application/x-cpio cpio
      application/x-dvi dvi
      application/x-gtar gtar
      application/x-hdf hdf
      application/x-latex latex
      application/x-netcdf cdf nc
      application/x-shar sh shar
      application/x-sv4cpio sv4cpio
      application/x-sv4crc sv4crc
      application/x-tar tar
      application/x-tex tex
      application/x-texinfo texi texinfo
      application/x-troff roff t tr
      application/x-troff-man man
      application/x-troff-me me
      application/x-troff-ms ms
      application/x-troff-msvideo avi
      application/x-ustar ustar
      application/x-wais-source src wsrc
      application/xml xml
      application/zip zip
      audio/aac aac
      audio/basic au snd
      audio/flac flac
      audio/mp4 m4a
      audio/mpeg mp2 mp3
      audio/ogg oga ogg opus spx
      audio/x-aiff aif aifc aiff
      audio/x-wav wav
      image/bmp bmp
      image/gif gif
      image/ief ief
      image/jpeg jfif jpe jpeg jpg jfif-tbnl
      image/png png
      image/svg+xml svg svgz
      image/tiff tif tiff
      image/vnd.fpx fpix fpx
      image/webp webp
      image/x-cmu-rast ras
      image/x-portable-anymap pnm
      image/x-portable-bitmap pbm
      image/x-portable-graymap pgm
      image/x-portable-pixmap ppm
      image/x-rgb rgb
      image/x-xbitmap xbm xpm
      image/x-xwindowdump xwd
      message/rfc822 mime
      text/css css
      text/csv csv
      text/html htm html
      text/javascript js
      text/markdown md markdown
      text/plain adoc c cc c++ el h java php pl py text txt
      text/tab-separated-values tsv
      text/x-setext etx
      video/mp4 mp4 m4v
      video/mpeg mpe mpeg mpg
      video/ogg ogv
      video/quicktime mov qt
      video/webm webm
      video/x-sgi-movie mv movie
      """;

  private ContentTypes() {}

  /** Returns null if no table has an extension of {@code path}. */
  public static String probe(Path path) {
    if (path.getFileName() == null)
      return null;
    String name = path.getFileName().toString().toLowerCase(Locale.ROOT);
    String home = System.getenv("HOME");
    String systemTable = (home == null ? "" : readTable(home + "/.mime.types")) + "\n" +
                         readTable("/etc/mime.types");
    for (String table : List.of(systemTable, DEFAULT_TABLE))
      for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1))
        if (findType(table, name.substring(dot + 1)) instanceof String type)
          return type;
    return null;
  }

  /** A table that cannot be read is empty. */
  private static String readTable(String path) {
    try {
      return new String(Files.readAllBytes(Path.of(path)));
    } catch (IOException _) {
      return "";
    }
  }

  private static String findType(String table, String extension) {
    for (int index = 0;
         !extension.isEmpty() && (index = table.indexOf(extension, index + 1)) > 0;) {
      int lineEnd = table.indexOf('\n', index);
      String line = table.substring(table.lastIndexOf('\n', index) + 1,
                                    lineEnd < 0 ? table.length() : lineEnd);
      List<String> fields = Arrays.asList(line.strip().split("\\s+"));
      if (fields.lastIndexOf(extension) > 0 && !fields.getFirst().startsWith("#"))
        return fields.getFirst();
    }
    return null;
  }
}
