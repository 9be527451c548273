// A type argument is within its bound without unchecked conversion, and its capture has a bound.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
class Arguments {
    static class Batch<L extends List<?>> {}
    static class Range<Wide, Narrow extends Wide> {}
    Batch<ArrayList<String>> parameterized;
    Batch<ArrayList> raw; // expected-error {{'ArrayList' is not within its bound 'List<?>'}}
    Batch<? super ArrayList<String>> below;
    Batch<? super Object> above; // expected-error {{'? super Object' is not within its bound}}
    Range<? super Number, Long> known;
    Range<? extends Number, Long> unknown; // expected-error {{'Long' is not within its bound}}
}
