// A sealed type and its direct subtypes name each other.
// RUN: %mincc -fsyntax-only -verify %s
sealed interface Shape permits Circle, Open, NoModifier {}
record Circle() implements Shape {}
non-sealed class Open implements Shape {}
class NoModifier implements Shape {}
// expected-error@-1 {{'NoModifier' extends a sealed type, so it must be 'final', 'sealed' or 'non-sealed'}}
final class Unrelated implements Shape {}
// expected-error@-1 {{'Unrelated' is not a permitted subclass of sealed type 'Shape'}}
non-sealed class NoSealedSupertype {}
// expected-error@-1 {{'non-sealed' type 'NoSealedSupertype' must have a sealed direct supertype}}
sealed class NoSubclass {} // expected-error {{sealed type 'NoSubclass' must have a subclass}}
sealed class Far permits Near, Distant {}
// expected-error@-1 {{invalid 'permits' clause: 'Far' must be sealed and a direct supertype of 'Distant'}}
non-sealed class Near extends Far {}
final class Distant extends Near {}
sealed class Twice permits Once, Once {} // expected-error {{duplicate type 'Once' in this clause}}
final class Once extends Twice {}
