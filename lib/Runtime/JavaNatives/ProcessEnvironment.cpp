// The natives for command-line arguments, environment variables, entropy and the exit status.
#include "../Core/Process.h"
#include "Posix.h"
#include "mincc/Runtime/IO.h"

#include <algorithm>
#include <cstdlib>
#include <unistd.h>

namespace mincc::java {

extern "C" {

int32_t mincc_argument_count() { return std::max(runtime::Process.ArgumentCount - 1, 0); }

int32_t mincc_argument(int32_t Index, char *Destination, int32_t Capacity) {
  return copyOut(runtime::Process.Arguments[Index + 1], Destination, Capacity);
}

/// Writes the `NAME=value` of one environment variable. The length is -1 past the last one.
int32_t mincc_java_environment_entry(int32_t Index, char *Destination, int32_t Capacity) {
  return environ[Index] ? copyOut(environ[Index], Destination, Capacity) : -1;
}

void mincc_java_read_random(char *Destination, int32_t Count) {
  arc4random_buf(Destination, Count);
}

void mincc_exit(int32_t Status) { runtime::exitProgram(Status); }

} // extern "C"

} // namespace mincc::java
