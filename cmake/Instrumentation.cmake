# Coverage instrumentation of the compiler, for the fuzzer and for the coverage report. Each kind is
# added only to the libraries that it measures. See docs/testing.md.

if(MINCC_SANITIZE)
  # Mutation works on tokens, so tracing comparisons would only slow the fuzzer down.
  foreach(Library Basic Syntax AST Layout Desugar Analysis Sema Frontend CodeGen)
    target_compile_options(mincc${Library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
endif()

if(MINCC_COVERAGE)
  foreach(Library Sema CodeGen)
    # Each run adds its counts to this file, whatever its environment and current directory are.
    target_compile_options(mincc${Library} PRIVATE
      -fprofile-instr-generate=${PROJECT_BINARY_DIR}/profiles/%m.profraw -fcoverage-mapping)
    target_link_options(mincc${Library} INTERFACE -fprofile-instr-generate)
  endforeach()
endif()
