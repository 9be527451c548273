import java.io.BufferedWriter;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintWriter;

public class WriteFile {
    public static void main(String[] args) throws IOException {
        File file = new File("written.txt");
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(file)))) {
            for (int i = 0; i < 2_000_000; i++) {
                out.println("request " + i + " for /catalogue/items/" + i % 9973 + " status 200");
            }
        }
        System.out.println(file.length());
        file.delete();
    }
}
