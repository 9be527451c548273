// RUN: %mincc -fsyntax-only -verify %s
open module com.example.app { // expected-error {{mincc does not support modules}}
  requires java.sql;
}
