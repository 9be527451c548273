// An annotation is repeated only where its container could replace the repetitions.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import java.util.*;
import static java.lang.annotation.ElementType.*;

@Repeatable(Roles.class) @Target({FIELD, METHOD, TYPE_USE}) @interface Role {}
@Repeatable(Teams.class) @Target({FIELD, TYPE}) @interface Roles { Role[] value(); }
@Target(FIELD) @interface Teams { Roles[] value(); }

@Role @Role @Role class Account {
  @Role @Deprecated @Role int repeated;
  @Role @Roles({}) @Roles(@Role) int repeatedContainer;
  @Role @Role @Roles({}) int both;
  // expected-error@-1 {{annotation 'Role' cannot be repeated next to its container 'Roles'}}
  @Role @Role void run() {}
  // expected-error@-1 {{'Role' cannot be repeated here, where its container 'Roles' is not applicable}}
  List<@Role @Role String> names; // expected-error {{'Role' cannot be repeated here}}
}
