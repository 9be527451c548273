// Standard input.
#include "mincc/Runtime/IO.h"

#include <cerrno>
#include <poll.h>
#include <unistd.h>

namespace mincc::runtime {

InputBuffer Input;

bool refillInput() {
  static unsigned char Buffer[64 * 1024];
  // A terminal can be read again after Ctrl-D, but the program sees end of input as permanent.
  static bool HasEnded;
  if (HasEnded)
    return false;
  flushOutput();
  for (;;) {
    ssize_t Size = read(STDIN_FILENO, Buffer, sizeof(Buffer));
    if (Size > 0) {
      Input = {Buffer, Buffer + Size};
      return true;
    }
    if (Size < 0 && errno == EAGAIN) {
      pollfd Readable{STDIN_FILENO, POLLIN, 0};
      poll(&Readable, 1, -1);
    } else if (Size == 0 || errno != EINTR) {
      HasEnded = true;
      return false;
    }
  }
}

} // namespace mincc::runtime
