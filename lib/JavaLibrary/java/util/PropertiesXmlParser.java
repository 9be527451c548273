package java.util;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import mincc.Internal;

/** Reads the XML documents of properties and preferences. It never opens an external entity. */
@Internal
public final class PropertiesXmlParser {
  private final String text;
  private int index;

  private PropertiesXmlParser(String text) { this.text = text; }

  static void parse(byte[] bytes, Properties result) throws IOException {
    createParser(bytes).parseDocument(result);
  }

  /** Reads the file of a preference node: doctype "<map" attributes ("/>" | ">" entry* "</map>") */
  public static void parsePreferences(byte[] bytes, Map<String, String> result) throws IOException {
    PropertiesXmlParser parser = createParser(bytes);
    parser.readUntil("<map");
    parser.parseAttributes();
    if (parser.accept("/>"))
      return;
    parser.expect(">");
    for (parser.skipIgnorable(); parser.accept("<entry"); parser.skipIgnorable()) {
      Map<String, String> attributes = parser.parseAttributes();
      if (!attributes.containsKey("key") || !attributes.containsKey("value"))
        throw createFailure("An entry requires the attributes \"key\" and \"value\".");
      result.put(attributes.get("key"), attributes.get("value"));
      if (!parser.accept("/>"))
        parser.readUntil("</entry>");
    }
    parser.parseEndTag("map");
  }

  private static PropertiesXmlParser createParser(byte[] bytes) throws IOException {
    String text = new String(bytes, detectEncoding(bytes));
    return new PropertiesXmlParser(text.replace("\r\n", "\n").replace('\r', '\n'));
  }

  /** The first two bytes show UTF-16. Any other encoding is declared in ASCII. */
  private static String detectEncoding(byte[] bytes) throws IOException {
    String text = new String(bytes, StandardCharsets.ISO_8859_1);
    if (text.startsWith("\0") || text.startsWith("\u00FE\u00FF"))
      return "UTF-16BE";
    if (text.startsWith("\0", 1) || text.startsWith("\u00FF\u00FE"))
      return "UTF-16LE";
    PropertiesXmlParser declaration = new PropertiesXmlParser(text);
    return declaration.accept("<?xml ")
        ? declaration.parseAttributes().getOrDefault("encoding", "UTF-8")
        : "UTF-8";
  }

  /** document: doctype ("<properties" attributes ("/>" | ">" element* "</properties>")) */
  private void parseDocument(Properties result) throws IOException {
    accept("\uFEFF");
    skipIgnorable();
    if (!accept("<!DOCTYPE"))
      throw createFailure("An XML properties document must contain the DOCTYPE declaration as "
                          + "defined by java.util.Properties.");
    String doctype = readUntil(">");
    if (!doctype.strip().startsWith("properties") || !doctype.contains(PropertiesXmlWriter.DTD) ||
        doctype.contains("["))
      throw createFailure(
          "The DOCTYPE declaration must be the one defined by java.util.Properties.");
    skipIgnorable();
    expect("<properties");
    parseAttributes();
    if (!accept("/>")) {
      expect(">");
      boolean allowsComment = true;
      for (skipIgnorable(); !text.startsWith("</", index); skipIgnorable())
        allowsComment &= !parseElement(result, allowsComment).equals("comment");
      parseEndTag("properties");
    }
    skipIgnorable();
    if (index < text.length())
      throw createFailure("Content is not allowed after the root element.");
  }

  /** Parses an entry or a comment, and returns the name of the element. */
  private String parseElement(Properties result, boolean allowsComment) throws IOException {
    expect("<");
    String name = readName();
    if (!name.equals("entry") && !name.equals("comment"))
      throw createFailure("Element type \"" + name + "\" must be declared.");
    if (name.equals("comment") && !allowsComment)
      throw createFailure("Only one comment element may be allowed.");
    String key = parseAttributes().get("key");
    if (name.equals("entry") && key == null)
      throw createFailure(
          "Attribute \"key\" is required and must be specified for element type \"entry\"");
    String value = "";
    if (!accept("/>")) {
      expect(">");
      value = parseContent();
      parseEndTag(name);
    }
    if (name.equals("entry"))
      result.setProperty(key, value);
    return name;
  }

  private void parseEndTag(String name) throws IOException {
    expect("</" + name);
    skipWhitespace();
    expect(">");
  }

  private Map<String, String> parseAttributes() throws IOException {
    HashMap<String, String> attributes = new HashMap<String, String>();
    for (String name; !(name = readName()).isEmpty();) {
      expect("=");
      skipWhitespace();
      String quote = text.startsWith("'", index) ? "'" : "\"";
      expect(quote);
      attributes.put(name,
                     expandReferences(readUntil(quote).replace('\n', ' ').replace('\t', ' ')));
    }
    return attributes;
  }

  private String parseContent() throws IOException {
    StringBuilder content = new StringBuilder();
    while (true) {
      content.append(expandReferences(readUntil("<")));
      index--;
      if (accept("<![CDATA["))
        content.append(readUntil("]]>"));
      else if (!skipMarkup())
        return content.toString();
    }
  }

  private static String expandReferences(String source) throws IOException {
    PropertiesXmlParser parser = new PropertiesXmlParser(source);
    StringBuilder result = new StringBuilder();
    while (source.indexOf('&', parser.index) >= 0) {
      result.append(parser.readUntil("&"));
      String name = parser.readUntil(";");
      String value = CodeTable.findValue("|lt=<|gt=>|amp=&|quot=\"|apos='|", name, null);
      try {
        if (name.startsWith("#"))
          value = Character.toString(name.startsWith("#x") ? Integer.parseInt(name.substring(2), 16)
                                                           : Integer.parseInt(name.substring(1)));
      } catch (IllegalArgumentException invalidCodePoint) {
        value = null;
      }
      if (value == null)
        throw createFailure("The reference \"&" + name + ";\" is not valid.");
      result.append(value);
    }
    return result + source.substring(parser.index);
  }

  private void skipIgnorable() throws IOException {
    do
      skipWhitespace();
    while (skipMarkup());
  }

  /** Skips a comment or a processing instruction, and returns true if there was one. */
  private boolean skipMarkup() throws IOException {
    String terminator = accept("<!--") ? "-->" : accept("<?") ? "?>" : null;
    if (terminator != null)
      readUntil(terminator);
    return terminator != null;
  }

  private void skipWhitespace() {
    while (index < text.length() && text.charAt(index) <= ' ')
      index++;
  }

  /** Also skips the whitespace before and after the name, which may be empty. */
  private String readName() {
    skipWhitespace();
    int begin = index;
    while (index < text.length() && text.charAt(index) > ' ' &&
           "=/>?".indexOf(text.charAt(index)) < 0)
      index++;
    String name = text.substring(begin, index);
    skipWhitespace();
    return name;
  }

  /** Returns the text before {@code terminator}, and consumes both. */
  private String readUntil(String terminator) throws IOException {
    int begin = index;
    int end = text.indexOf(terminator, begin);
    index = end < 0 ? text.length() : end;
    expect(terminator);
    return text.substring(begin, end);
  }

  private boolean accept(String token) {
    boolean found = text.startsWith(token, index);
    index += found ? token.length() : 0;
    return found;
  }

  private void expect(String token) throws IOException {
    if (!accept(token))
      throw createFailure("Expected \"" + token + "\" at index " + index + ".");
  }

  private static IOException createFailure(String message) {
    return new InvalidPropertiesFormatException(message);
  }
}
