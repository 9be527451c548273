// Writes the table of the characters that a Java name may hold, as the running JDK sees them:
//
//     java utils/NameCharacters.java > lib/Syntax/NameCharacters.inc
import java.util.function.IntPredicate;

public class NameCharacters {
    public static void main(String[] args) {
        System.out.println("// The non-ASCII identifier characters. Written by "
                + "utils/NameCharacters.java on JDK " + Runtime.version().feature() + ".");
        print("NameStarts", Character::isJavaIdentifierStart);
        print("OtherNameParts",
                c -> Character.isJavaIdentifierPart(c) && !Character.isJavaIdentifierStart(c));
    }

    static void print(String name, IntPredicate isIncluded) {
        System.out.printf("%nconstexpr llvm::sys::UnicodeCharRange %s[] = {%n", name);
        String line = "   ";
        for (int code = 0x80; code <= Character.MAX_CODE_POINT; code++) {
            if (!isIncluded.test(code)) {
                continue;
            }
            int first = code;
            while (isIncluded.test(code + 1)) {
                code++;
            }
            String range = String.format(" {0x%X, 0x%X},", first, code);
            if (line.length() + range.length() > 100) {
                System.out.println(line);
                line = "   ";
            }
            line += range;
        }
        System.out.printf("%s%n};%n", line);
    }
}
