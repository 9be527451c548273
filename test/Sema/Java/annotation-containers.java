// The container of a repeatable annotation must be able to replace it.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import java.util.*;
import static java.lang.annotation.ElementType.*;

@Repeatable(Ones.class) @interface One {}
// expected-error@-1 {{container 'Ones' must have an element 'value' of type 'One[]'}}
@interface Ones { One value(); }

@Repeatable(Twos.class) @interface Two {}
// expected-error@-1 {{container 'Twos' must have a default value for its element 'rank'}}
@interface Twos { Two[] value(); int rank(); String name() default ""; }

@Repeatable(Threes.class) @Retention(RetentionPolicy.RUNTIME) @interface Three {}
// expected-error@-1 {{container 'Threes' has a shorter '@Retention' than 'Three'}}
@interface Threes { Three[] value(); }

@Repeatable(Fours.class) @Target(FIELD) @interface Four {}
// expected-error@-1 {{container 'Fours' has a '@Target' that 'Four' lacks}}
@interface Fours { Four[] value(); }

@Repeatable(Fives.class) @Documented @Inherited @interface Five {}
// expected-error@-1 {{container 'Fives' must be annotated with 'Documented', as 'Five' is}}
// expected-error@-2 {{container 'Fives' must be annotated with 'Inherited', as 'Five' is}}
@interface Fives { Five[] value(); }

@Repeatable(Annotation.class) @interface Six {} // expected-error {{'Annotation' is not an annotation interface}}

@Repeatable(Sevens.class) @Target(TYPE_USE) @Retention(RetentionPolicy.SOURCE) @interface Seven {}
@Target({ANNOTATION_TYPE, TYPE_PARAMETER}) @Documented @interface Sevens { Seven[] value(); }
