import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class ReadFile {
    public static void main(String[] args) throws IOException {
        long lines = 0;
        long characters = 0;
        long errors = 0;
        try (BufferedReader in = new BufferedReader(new FileReader("log.txt"))) {
            for (String line; (line = in.readLine()) != null; ) {
                lines++;
                characters += line.length();
                if (line.endsWith(" 500")) {
                    errors++;
                }
            }
        }
        System.out.println(lines + " " + characters + " " + errors);
    }
}
