import java.util.Collection;
import java.util.Locale;
import java.util.Map;

/**
 * Reads calls from the standard input and prints their results. A call is a line of indexes into
 * the generated class Operations: the member's, and then those of its operands.
 */
final class Main {
  /** Separates a result from what the call printed itself. */
  private static final String RESULT_PREFIX = "\n=> ";
  private static final String RESULT_TERMINATOR = "\n--\n";

  public static void main(String[] arguments) throws Exception {
    // All the input is read first, because some of the members read System.in.
    byte[] input = System.in.readAllBytes();
    int[] indexes = new int[32];
    int count = 0;
    for (byte next : input) {
      if (next >= '0') {
        indexes[count] = indexes[count] * 10 + next - '0';
      } else if (next == ' ') {
        indexes[++count] = 0;
      } else {
        String result = runCall(indexes, count);
        System.out.print(RESULT_PREFIX + result + RESULT_TERMINATOR);
        System.out.flush();
        indexes[count = 0] = 0;
      }
    }
  }

  private static String runCall(int[] indexes, int operandCount) {
    Fixtures.resetState();
    Object[] operands = new Object[operandCount];
    StringBuilder text = new StringBuilder();
    Object result = null;
    try {
      for (int i = 0; i < operandCount; i++)
        operands[i] = Operations.evaluate(indexes[i + 1], operands);
      Fixtures.trace.setLength(0);
      result = Operations.evaluate(indexes[0], operands);
      text.append("returns ").append(describeResult(result, operands));
    } catch (Throwable thrown) {
      text.append(Descriptions.describeThrown(thrown));
    }
    appendStates(text, operands);
    if (result instanceof Collection || result instanceof Map)
      appendClearing(text, result, operands);
    if (!Fixtures.trace.isEmpty())
      text.append(" | trace ").append(Fixtures.trace);
    Locale.setDefault(Locale.US);
    return Thread.interrupted() ? text + " | interrupted" : text.toString();
  }

  private static String describeResult(Object result, Object[] operands) {
    for (int i = 0; i < operands.length; i++) {
      if (result == operands[i] && Descriptions.isMutable(result))
        return "operand " + i;
      if (result instanceof Integer hash && hash != 0 && operands[i] != null &&
          hash == System.identityHashCode(operands[i]))
        return "identity hash " + i;
    }
    return Descriptions.describe(result);
  }

  private static void appendStates(StringBuilder text, Object[] operands) {
    for (Object operand : operands)
      if (Descriptions.isMutable(operand))
        text.append(" | ").append(Descriptions.describe(operand));
    for (Object backing : Fixtures.observedObjects)
      text.append(" | backing ").append(Descriptions.describe(backing));
  }

  /** Shows whether a returned container is modifiable, and whether it is a view of an operand. */
  private static void appendClearing(StringBuilder text, Object container, Object[] operands) {
    try {
      if (container instanceof Map<?, ?> map && !map.isEmpty())
        map.clear();
      else if (container instanceof Collection<?> collection && !collection.isEmpty())
        collection.clear();
      else
        return;
      appendStates(text.append(" | cleared"), operands);
    } catch (RuntimeException thrown) {
      text.append(" | clear ").append(Descriptions.describeThrown(thrown));
    }
  }
}
