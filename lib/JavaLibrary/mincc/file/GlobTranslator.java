package mincc.file;

import java.util.regex.PatternSyntaxException;

/** Translates the glob syntax of FileSystem.getPathMatcher to a regular expression. */
final class GlobTranslator {
  private static final int NO_CHARACTER = -1;

  private final String glob;
  private final StringBuilder regex = new StringBuilder();
  private int index;
  private boolean isInGroup;

  GlobTranslator(String glob) { this.glob = glob; }

  String translate() {
    while (index < glob.length())
      translateElement(glob.charAt(index++));
    if (isInGroup)
      throw createError("Missing '}", index - 1);
    return regex.toString();
  }

  private void translateElement(char c) {
    if (c == '*') {
      regex.append(consume('*') ? ".*" : "[^/]*");
    } else if (c == '?') {
      regex.append("[^/]");
    } else if (c == '[') {
      translateBracketExpression();
    } else if (c == '{') {
      if (isInGroup)
        throw createError("Cannot nest groups", index - 1);
      isInGroup = true;
      regex.append("(?:");
    } else if (isInGroup && (c == ',' || c == '}')) {
      isInGroup = c == ',';
      regex.append(isInGroup ? '|' : ')');
    } else if (c == '\\') {
      if (index == glob.length())
        throw createError("No character to escape", index - 1);
      appendLiteral(glob.charAt(index++));
    } else {
      appendLiteral(c);
    }
  }

  private void translateBracketExpression() {
    regex.append(consume('!') ? "[[^/]&&[^" : "[[^/]&&[");
    if (consume('-'))
      appendLiteral('-');
    int rangeStart = NO_CHARACTER;
    while (!consume(']')) {
      char c = readBracketCharacter();
      if (c != '-') {
        appendLiteral(c);
        rangeStart = c;
        continue;
      }
      if (rangeStart == NO_CHARACTER)
        throw createError("Invalid range", index - 1);
      regex.append('-');
      if (consume(']'))
        break;
      char rangeEnd = readBracketCharacter();
      if (rangeEnd < rangeStart)
        throw createError("Invalid range", index - 3);
      appendLiteral(rangeEnd);
      rangeStart = NO_CHARACTER;
    }
    regex.append("]]");
  }

  private char readBracketCharacter() {
    if (index == glob.length())
      throw createError("Missing ']", index - 1);
    if (consume('/'))
      throw createError("Explicit 'name separator' in class", index - 1);
    return glob.charAt(index++);
  }

  private void appendLiteral(char c) {
    if (c < 0x80 && !Character.isLetterOrDigit(c))
      regex.append('\\');
    regex.append(c);
  }

  private boolean consume(char expected) {
    boolean matches = index < glob.length() && glob.charAt(index) == expected;
    if (matches)
      index++;
    return matches;
  }

  private PatternSyntaxException createError(String description, int errorIndex) {
    return new PatternSyntaxException(description, glob, errorIndex);
  }
}
