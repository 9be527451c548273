// System properties and environment variables. The version is that of the JDK that mincc matches.
// RUN: env JAVA_TOOL_OPTIONS="-Xmx1g -Dflag=TRUE -Dempty -Dsize=1 -Dsize=0x10 -Dtext='a b=c'" \
// RUN:   %run-configurations %s
public class SystemEnvironment {
  public static void main(String[] args) {
    // CHECK: true 25
    System.out.println(System.getProperty("java.version").startsWith("25") + " " +
                       System.getProperty("java.specification.version"));
    // CHECK-NEXT: {{^}}null
    System.out.println(System.getProperty("sun.nonesuch"));
    // CHECK-NEXT: true [] 16 7 a b=c
    System.out.println(Boolean.getBoolean("flag") + " [" + System.getProperty("empty") + "] " +
                       Integer.getInteger("size") + " " + Long.getLong("text", 7) + " " +
                       System.getProperty("text"));
    // CHECK-NEXT: 0x10 TRUE null 2
    System.out.println(System.setProperty("size", "2") + " " + System.clearProperty("flag") + " " +
                       System.getProperty("flag") + " " + System.getProperties().get("size"));
    // CHECK-NEXT: true true
    System.out.println(
        System.getProperty("user.dir").equals(new java.io.File("").getAbsolutePath()) + " " +
        (Runtime.getRuntime().availableProcessors() > 0));
    // CHECK-NEXT: true null
    System.out.println(System.getenv("PATH").contains("/") + " " +
                       System.getenv("no such variable"));
  }
}
