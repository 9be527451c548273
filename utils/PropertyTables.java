import java.lang.Character.UnicodeBlock;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Prints the tables of UnicodeProperties.cpp, for {@link UnicodeTables}. */
final class PropertyTables {
  /** Names of blocks that do not derive from the names of their constants. */
  private static final List<String> IRREGULAR_BLOCK_NAMES =
      List.of("GREEK AND COPTIC", "CYRILLIC SUPPLEMENT", "COMBINING DIACRITICAL MARKS FOR SYMBOLS");

  @SuppressWarnings("deprecation")
  private static List<UnicodeBlock> listBlocks() {
    List<UnicodeBlock> blocks = new ArrayList<>(IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                                                    .mapToObj(UnicodeBlock::of)
                                                    .filter(Objects::nonNull)
                                                    .distinct()
                                                    .toList());
    blocks.add(UnicodeBlock.SURROGATES_AREA);
    return blocks;
  }

  static void print() {
    // In the order of BinaryProperty.
    List<IntPredicate> properties = List.of(
        Character::isMirrored, Character::isUnicodeIdentifierStart,
        Character::isUnicodeIdentifierPart, Character::isEmoji, Character::isEmojiPresentation,
        Character::isEmojiModifier, Character::isEmojiModifierBase, Character::isEmojiComponent,
        Character::isExtendedPictographic);
    UnicodeTables.printValueRuns("BinaryProperty", c -> {
      int bits = 0;
      for (int i = 0; i < properties.size(); i++)
        bits |= properties.get(i).test(c) ? 1 << i : 0;
      return bits;
    });
    UnicodeTables.printValueRuns("Directionality", c -> Character.getDirectionality(c) + 1);
    UnicodeTables.printValueRuns("Script", c -> UnicodeScript.of(c).ordinal());
    printScriptNames();
    List<UnicodeBlock> blocks = listBlocks();
    UnicodeTables.printValueRuns(
        "Block", c -> UnicodeBlock.of(c) == null ? 0 : blocks.indexOf(UnicodeBlock.of(c)) + 1);
    printNames("BlockNames", blocks.stream().map(PropertyTables::listBlockNames).toList());
  }

  static void printBlockConstants() {
    System.out.println("package java.lang;\n\nimport java.lang.Character.UnicodeBlock;\n");
    System.out.println("/** The constants of UnicodeBlock, apart from Character so that few " +
                       "programs parse them. */");
    System.out.println("interface UnicodeBlocks {");
    List<UnicodeBlock> blocks = listBlocks();
    for (int i = 0; i < blocks.size(); i++)
      System.out.println("  UnicodeBlock " + blocks.get(i) + " = UnicodeBlock.get(" + i + ");");
    System.out.println("}");
  }

  /** The JDK does not list the four-letter codes of the scripts, so each possible one is tried. */
  private static void printScriptNames() {
    List<Set<String>> names = new ArrayList<>();
    for (UnicodeScript script : UnicodeScript.values())
      names.add(new LinkedHashSet<>(List.of(script.name())));
    for (int number = 0; number < 26 * 26 * 26 * 26; number++) {
      char[] code = new char[4];
      for (int i = 0, rest = number; i < code.length; i++, rest /= 26)
        code[i] = (char)('A' + rest % 26);
      if (lookUp(() -> UnicodeScript.forName(new String(code))) instanceof UnicodeScript script)
        names.get(script.ordinal()).add(new String(code));
    }
    printNames("ScriptNames", names);
  }

  /** Returns the name of the constant, and the other accepted names that have spaces or hyphens. */
  private static Set<String> listBlockNames(UnicodeBlock block) {
    List<String> candidates = List.of(block.toString());
    while (candidates.getFirst().contains("_"))
      candidates = candidates.stream()
                       .<String>mapMulti((name, sink) -> {
                         sink.accept(name.replaceFirst("_", " "));
                         sink.accept(name.replaceFirst("_", "-"));
                       })
                       .toList();
    Set<String> names = new LinkedHashSet<>(List.of(block.toString()));
    for (List<String> group : List.of(candidates, IRREGULAR_BLOCK_NAMES))
      for (String name : group)
        if (lookUp(() -> UnicodeBlock.forName(name)) == block)
          names.add(name);
    return names;
  }

  /** Returns null for an unknown name. */
  private static Object lookUp(Supplier<Object> forName) {
    try {
      return forName.get();
    } catch (IllegalArgumentException unknown) {
      return null;
    }
  }

  private static void printNames(String table, List<Set<String>> names) {
    System.out.println("\nconstexpr char " + table + "[] =");
    for (Set<String> aliases : names)
      System.out.println("    \"" + String.join(",", aliases) + ";\"");
    System.out.println("    \"\";");
  }
}
