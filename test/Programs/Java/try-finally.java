// 'finally' runs on every exit, and its own abrupt completion replaces that exit (JLS 14.20.2).
// RUN: %run-configurations %s
class Main {
    static class Failure extends Exception {
        Failure(String message, Throwable cause) { super(message, cause); }
    }

    static int returnSavedValue() { int n = 1; try { return n; } finally { n = 2; } }
    static int returnFromFinally() { try { throw new Error(); } finally { return 3; } }
    static int breakFromFinally() { while (true) try { return 1; } finally { break; } return 4; }
    static int catchInFinally() {
        try { try { return 1; } finally { try { throw new Error(); } catch (Error e) {} } }
        finally { System.out.print("outer "); }
    }

    static void unwind(int depth) throws Failure {
        try {
            if (depth == 0) throw new IllegalStateException("bottom");
            unwind(depth - 1);
        } catch (IllegalStateException e) {
            throw new Failure("wrapped at " + depth, e);
        } catch (Exception e) {
            System.out.print("rethrow ");
            throw e;
        } finally {
            System.out.print(depth + " ");
        }
    }

    public static void main(String[] args) {
        System.out.println(returnSavedValue() + " " + returnFromFinally() + " "
                + breakFromFinally() + " " + catchInFinally());
        try { unwind(2); } catch (Failure e) { System.out.println(e + " from " + e.getCause()); }
        try { try { throw new Error("lost"); } finally { throw new Error("kept"); } }
        catch (Error e) { System.out.println(e.getMessage() + " " + e.getSuppressed().length); }
    }
}
