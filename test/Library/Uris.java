// RUN: %run-configurations %s
import java.io.File;
import java.net.*;
import java.util.Arrays;
import java.util.concurrent.Callable;

public class Uris {
  static void print(Callable<Object> operation) {
    try {
      System.out.println(describe(operation.call()));
    } catch (Exception failure) {
      System.out.println(failure);
    }
  }

  static Object describe(Object value) {
    if (value instanceof URI uri)
      return Arrays.asList(uri, uri.getScheme(), uri.getSchemeSpecificPart(), uri.getAuthority(),
                           uri.getUserInfo(), uri.getHost(), uri.getPort(), uri.getPath(),
                           uri.getQuery(), uri.getFragment(), uri.hashCode());
    if (value instanceof URL url)
      return Arrays.asList(url, url.getProtocol(), url.getAuthority(), url.getUserInfo(),
                           url.getHost(), url.getPort(), url.getDefaultPort(), url.getFile(),
                           url.getQuery(), url.getRef());
    return value;
  }

  public static void main(String[] args) throws Exception {
    for (String text : new String[] {"HTTP://u%20@Host.example:80/a%c3%A9/b?q=%5B#f",
                                     "mailto:a@b",
                                     "//under_score/",
                                     "s://[::1.2.3.4%eth0]:1",
                                     "file:///",
                                     "",
                                     ":",
                                     "a b",
                                     "s:",
                                     "//",
                                     "/%4",
                                     "s://[1:2]",
                                     "s://[1::2::3]",
                                     "s://[::1.2.3.256]",
                                     "s://a b",
                                     "#a#b",
                                     "jar:file:/a.jar!/b",
                                     "jar:file:/a",
                                     "http://h:x/",
                                     " url:ftp://h?q "}) {
      print(() -> new URI(text));
      print(() -> new URL(text));
    }
    String base = "http://h/a/b/c?q#f";
    for (String reference :
         new String[] {"", "d", "./", "..", "../../../d", "/d/../e", "//g", "?y", "#z", "d//e/."}) {
      print(() -> new URI(base).resolve(reference));
      print(() -> new URL(new URL(base), reference));
    }
    print(() -> new URI("a/../b:c/./d//").normalize());
    print(() -> new URI("s://h/a").relativize(new URI("S://h/a/b/../c?q")));
    print(() -> new URI("s", "u@", "::1", 8, "/a b%", "é?", "#"));
    print(() -> new URI("/e\u0301😀").toASCIIString());
    print(() -> new URI("s", "h", "relative", null));
    print(() -> new URI("s://a_b").parseServerAuthority());
    print(() -> new URI("S://H/%aa").equals(new URI("s://h/%AA")));
    print(() -> new URI("s:a").compareTo(new URI("s:/a")));
    print(() -> new URI("a").toURL());
    print(() -> new URL("HTTPS", "h", 8, "/a?b#c"));
    print(() -> new File("/absent/a b").toURI());
    print(() -> new File(new URI("file:/a%20b/")));
    print(() -> new File(new URI("file://h/a")));
    print(() -> new URL("file:/absent/a%20b").openStream());
    print(() -> new URL("file:/dev/null").openStream().read());
    print(() -> URLEncoder.encode("a b+é😀*~", "UTF-8") + URLEncoder.encode("é", "ISO-8859-1"));
    for (String text : new String[] {"a+b%2B%c3%a9%ff", "%", "%4", "%zz", "%-1"})
      print(() -> URLDecoder.decode(text, "UTF-8"));
  }
}
