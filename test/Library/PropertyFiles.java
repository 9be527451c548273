// The syntax that Properties loads and stores, its defaults and its order.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.util.*;

public class PropertyFiles {
  static Properties load(String text) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    return properties;
  }

  public static void main(String[] arguments) throws IOException {
    for (String text : List.of("a=1\r\n b : 2 \rc 3\nd\n=e", "#a\\\nb=1\\\n  2\\\\\n!c",
                               "a\\ b\\=\\u0041=\\t\\q\\", "a==1\nb :=2", "\\\n#a=1", "a=\\\n\nb",
                               "a=\\\n#1", "a=\\u12", "a=\\u00g0", "\\\n", "\\", " \\\n\n"))
      Show.outcome(() -> load(text));

    Properties properties = new Properties(load("shared=1\nonly="
                                                + "x".repeat(41)));
    for (String key :
         "shared zeta alpha one two three four five six seven eight nine ten".split(" "))
      properties.setProperty(key, " " + key.length());
    properties.put("a b:\u00E9", "#\n\u20AC\\ ");
    Show.values(properties, properties.stringPropertyNames(),
                Collections.list(properties.propertyNames()), properties.clone());
    Show.values(properties.getProperty("only").length(), properties.get("only"),
                properties.getProperty("no", "default"));
    properties.list(System.out);

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    properties.store(bytes, "first\r\n!second\n\u20AC");
    Show.values(bytes.toString().replaceAll("#\\w{3} \\w{3} .* \\d{4}\n", "#DATE\n"));
    Properties copy = new Properties();
    copy.load(new ByteArrayInputStream(bytes.toByteArray()));
    Show.values(copy.equals(properties));

    for (String encoding : List.of("ISO-8859-1", "UTF-16")) {
      bytes.reset();
      properties.storeToXML(bytes, "<&>", encoding);
      copy.clear();
      copy.loadFromXML(new ByteArrayInputStream(bytes.toByteArray()));
      Show.values(bytes.toString(encoding).hashCode(), copy.equals(properties));
    }
    String prolog =
        "<!DOCTYPE properties SYSTEM 'http://java.sun.com/dtd/properties.dtd'><properties>";
    for (String body : List.of("<!-- c --><entry key='&#65;'>&lt;<![CDATA[&]]></entry>", "<entry/>",
                               "<entry key='a'>")) {
      try {
        copy.loadFromXML(new ByteArrayInputStream((prolog + body + "</properties>").getBytes()));
        Show.values(copy.get("A"));
      } catch (InvalidPropertiesFormatException failure) {
        Show.values("invalid");
      }
    }
  }
}
