import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Prints the tables of Boundaries.cpp, for {@link UnicodeTables}. For each of the JDK's iterators,
 * the texts with a marker at their first boundary form a regular language. This class infers its
 * automaton from the iterator's results, with Angluin's L* algorithm.
 */
final class BoundaryTables {
  // Two code points are in one class if they behave alike between each prefix and suffix.
  private static final String[] PREFIXES = {
      "",   "a",  "1",  " ",  "$", "-",  "a.",     "a. ",    "a.-",    "a?",
      "a(", "a$", "$-", "1.", "!", "\r", "\u00A0", "\u4E00", "\u3042", "\u30A2"};
  private static final String[] SUFFIXES = {"",  "A", " A", ",", ")", "'",      "\u0301", "a",
                                            "1", " ", "\n", "-", "!", "\u4E00", "\u3042", "\u30A2"};
  private static final int SAMPLE_COUNT = 3_000_000, MAX_SAMPLE_LENGTH = 10;
  private static final String MARKER = "\uFFFF";

  private final BreakIterator iterator;
  /** A member of each class of code points, and then the marker. */
  private final List<String> alphabet = new ArrayList<>();
  /** The suffixes that distinguish states. */
  private final List<String> experiments = new ArrayList<>(List.of(""));
  /** A text that leads to each state. The first state is the initial one. */
  private final List<String> states = new ArrayList<>();
  private final List<Integer> transitions = new ArrayList<>();
  private final BitSet acceptingStates = new BitSet();
  private final int[] classes = new int[Character.MAX_CODE_POINT + 1];

  private BoundaryTables(BreakIterator iterator) { this.iterator = iterator; }

  static void print() {
    new BoundaryTables(BreakIterator.getWordInstance(Locale.ROOT)).printTables("Word");
    new BoundaryTables(BreakIterator.getLineInstance(Locale.ROOT)).printTables("Line");
    new BoundaryTables(BreakIterator.getSentenceInstance(Locale.ROOT)).printTables("Sentence");
  }

  private void printTables(String name) {
    classifyCodePoints();
    UnicodeTables.printValueRuns(name + "Class", c -> classes[c]);
    alphabet.add(MARKER);
    do
      buildAutomaton();
    while (addExperimentsFromCounterexample());
    List<String> entries = new ArrayList<>();
    for (int state = 0; state < states.size(); state++) {
      List<Integer> row =
          transitions.subList(state * alphabet.size(), (state + 1) * alphabet.size());
      boolean isSink =
          Collections.frequency(row.subList(0, row.size() - 1), state) == row.size() - 1;
      boolean isAccepting = acceptingStates.get(state);
      boolean isDecided = isSink && (isAccepting || row.getLast() == state);
      entries.add("{" + isAccepting + ", " + isDecided + ", {" +
                  row.toString().replaceAll("[\\[\\]]", "") + "}}");
    }
    UnicodeTables.printTable("State<" + alphabet.size() + "> " + name + "States", entries);
  }

  private int findFirstBoundary(String text) {
    iterator.setText(text);
    return iterator.next();
  }

  private boolean isAccepted(String text) {
    int index = text.indexOf(MARKER);
    return index > 0 && index == text.lastIndexOf(MARKER) &&
        findFirstBoundary(text.replace(MARKER, "")) == index;
  }

  private void classifyCodePoints() {
    Map<String, Integer> classesBySignature = new HashMap<>();
    for (int c = 0; c < classes.length; c++) {
      int type = Character.getType(c);
      boolean isUnused = type == Character.UNASSIGNED || type == Character.PRIVATE_USE;
      // The JDK takes U+FFFF for the end of the text.
      if (c == 0xFFFF || c > 0x10000 && isUnused && type == Character.getType(c - 1)) {
        classes[c] = classes[c - 1];
        continue;
      }
      String text = Character.toString(c);
      String signature = computeSignature(text);
      if (classesBySignature.putIfAbsent(signature, alphabet.size()) == null)
        alphabet.add(text);
      classes[c] = classesBySignature.get(signature);
    }
  }

  /** Returns the length, in code points, of the first segment in each context. */
  private String computeSignature(String character) {
    StringBuilder signature = new StringBuilder();
    for (String prefix : PREFIXES) {
      for (String suffix : SUFFIXES) {
        String text = prefix + character + suffix;
        signature.append(text.codePointCount(0, findFirstBoundary(text)));
      }
    }
    return signature.toString();
  }

  private void buildAutomaton() {
    Map<BitSet, Integer> statesBySignature = new HashMap<>();
    states.clear();
    transitions.clear();
    findOrAddState("", statesBySignature);
    for (int state = 0; state < states.size(); state++) {
      acceptingStates.set(state, isAccepted(states.get(state)));
      for (String letter : alphabet)
        transitions.add(findOrAddState(states.get(state) + letter, statesBySignature));
    }
  }

  private int findOrAddState(String text, Map<BitSet, Integer> statesBySignature) {
    BitSet signature = new BitSet();
    for (int i = 0; i < experiments.size(); i++)
      signature.set(i, isAccepted(text + experiments.get(i)));
    if (statesBySignature.putIfAbsent(signature, states.size()) == null)
      states.add(text);
    return statesBySignature.get(signature);
  }

  /** Returns false if the automaton agrees with the iterator on every sample. */
  private boolean addExperimentsFromCounterexample() {
    Random random = new Random(1);
    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
      String text = states.get(random.nextInt(states.size())).replace(MARKER, "");
      for (int length = 1 + random.nextInt(MAX_SAMPLE_LENGTH); length > 0; length--)
        text += alphabet.get(random.nextInt(alphabet.size() - 1));
      String counterexample = findCounterexample(text);
      if (counterexample != null) {
        for (int i = 0; i < counterexample.length(); i = counterexample.offsetByCodePoints(i, 1))
          experiments.add(counterexample.substring(i));
        return true;
      }
    }
    return false;
  }

  /** Returns {@code text} with a marker at which the automaton is wrong, or null. */
  private String findCounterexample(String text) {
    int boundary = findFirstBoundary(text);
    for (int index = 0; index < boundary;) {
      index = text.offsetByCodePoints(index, 1);
      String marked = text.substring(0, index) + MARKER + text.substring(index);
      int state = marked.codePoints().reduce(0, this::getSuccessor);
      if (acceptingStates.get(state) != (index == boundary))
        return marked;
    }
    return null;
  }

  private int getSuccessor(int state, int c) {
    int letter = c == MARKER.charAt(0) ? alphabet.size() - 1 : classes[c];
    return transitions.get(state * alphabet.size() + letter);
  }
}
