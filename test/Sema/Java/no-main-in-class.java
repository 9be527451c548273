// The class named by --main-class must have a 'main'.
// RUN: %mincc --main-class=Other -verify %s
// expected-error@*:* {{no class named 'Other' has a 'main' method}}
class Program { void main() {} }
class Other {}
