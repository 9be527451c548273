import java.text.CollationElementIterator;
import java.text.Collator;
import java.text.RuleBasedCollator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the table of Collation.cpp, for {@link UnicodeTables}. */
final class CollationTables {
  private static final String UNMAPPED_ELEMENT = "0x7FFF0000";

  static void print() {
    List<String> entries = new ArrayList<>();
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      List<String> elements = listElements(Character.toString(c));
      if (!elements.getFirst().equals(UNMAPPED_ELEMENT))
        entries.add(
            String.format("{0x%X, %d, {%s}}", c, elements.size(), String.join(", ", elements)));
    }
    UnicodeTables.printTable("Mapping Mappings", entries);
  }

  private static List<String> listElements(String text) {
    CollationElementIterator iterator =
        ((RuleBasedCollator)Collator.getInstance(Locale.ROOT)).getCollationElementIterator(text);
    List<String> elements = new ArrayList<>();
    for (int element; (element = iterator.next()) != CollationElementIterator.NULLORDER;)
      elements.add(String.format("0x%X", element));
    return elements;
  }
}
