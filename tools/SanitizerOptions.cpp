// The sanitizers' defaults, for every program of a build that has them.
//
// A finding aborts, because the usual status of 1 is also mincc's for a wrong program, and a test
// would accept it.

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)

extern "C" const char *__asan_default_options() {
  return "abort_on_error=1:"
         // LLVM's libraries are built without AddressSanitizer, so it would see arena memory
         // poisoned by our inlined allocator code and never unpoisoned by theirs.
         "allow_user_poisoning=0:"
         // LLVM's crash handler has a stack of its own, which AddressSanitizer would try to unmap.
         "use_sigaltstack=0";
}

extern "C" const char *__ubsan_default_options() { return "abort_on_error=1:print_stacktrace=1"; }

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
