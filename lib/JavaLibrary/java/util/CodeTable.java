package java.util;

/** Reads the tables of LocaleTables, each a string of the form {@code |code=value|code=value|}. */
final class CodeTable {
  private CodeTable() {}

  static String findValue(String table, String code, String defaultValue) {
    int index = code.indexOf('|') < 0 ? table.indexOf("|" + code + "=") : -1;
    if (index < 0)
      return defaultValue;
    int begin = index + code.length() + 2;
    return table.substring(begin, table.indexOf('|', begin));
  }

  static ArrayList<String> listCodes(String table) {
    ArrayList<String> codes = new ArrayList<String>();
    for (int begin = 1; begin < table.length(); begin = table.indexOf('|', begin) + 1)
      codes.add(table.substring(begin, table.indexOf('=', begin)));
    return codes;
  }
}
