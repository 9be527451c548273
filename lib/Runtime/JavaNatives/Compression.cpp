// The natives of java.util.zip.ZlibStream.
#include "Posix.h"
#include "Zlib.h"

#include <cstdlib>

namespace mincc::java {
namespace {

struct Stream : z_stream {
  bool Deflates;
};

Stream *getStream(int64_t Handle) {
  return reinterpret_cast<Stream *>(static_cast<uintptr_t>(Handle));
}

void releaseStream(int64_t Handle, int64_t /*Size*/) {
  Stream *State = getStream(Handle);
  (State->Deflates ? deflateEnd : inflateEnd)(State);
  free(State);
}

} // namespace

extern "C" {

/// Returns 0 if no memory is available. \p Level is unused for inflation.
int64_t mincc_java_zlib_create(bool Deflates, int32_t Level, bool IsRaw) {
  auto *State = static_cast<Stream *>(calloc(1, sizeof(Stream)));
  if (!State)
    return 0;
  State->Deflates = Deflates;
  constexpr int DefaultMemoryLevel = 8;
  int WindowBits = IsRaw ? -MAX_WBITS : MAX_WBITS;
  int Status = Deflates ? deflateInit2(State, Level, Z_DEFLATED, WindowBits, DefaultMemoryLevel,
                                       Z_DEFAULT_STRATEGY)
                        : inflateInit2(State, WindowBits);
  if (Status == Z_OK)
    return static_cast<int64_t>(reinterpret_cast<uintptr_t>(State));
  free(State);
  return 0;
}

int64_t mincc_java_zlib_get_release_function() {
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(releaseStream));
}

/// \p Counts holds the lengths of the input and the output, and receives their unused lengths. With
/// a \p Strategy that is not negative, it sets that and \p Level instead of deflating.
int32_t mincc_java_zlib_run(int64_t Handle, Bytef *Input, int32_t InputIndex, Bytef *Output,
                            int32_t OutputIndex, int32_t *Counts, int32_t Flush, int32_t Level,
                            int32_t Strategy) {
  Stream *State = getStream(Handle);
  State->next_in = Input + InputIndex;
  State->avail_in = Counts[0];
  State->next_out = Output + OutputIndex;
  State->avail_out = Counts[1];
  int Status = Strategy >= 0 ? deflateParams(State, Level, Strategy)
                             : (State->Deflates ? deflate : inflate)(State, Flush);
  Counts[0] = static_cast<int32_t>(State->avail_in);
  Counts[1] = static_cast<int32_t>(State->avail_out);
  return Status;
}

int32_t mincc_java_zlib_set_dictionary(int64_t Handle, const Bytef *Bytes, int32_t From,
                                       int32_t Count) {
  Stream *State = getStream(Handle);
  return (State->Deflates ? deflateSetDictionary : inflateSetDictionary)(State, Bytes + From,
                                                                         Count);
}

void mincc_java_zlib_reset(int64_t Handle) {
  Stream *State = getStream(Handle);
  (State->Deflates ? deflateReset : inflateReset)(State);
}

int32_t mincc_java_zlib_get_adler(int64_t Handle) {
  return static_cast<int32_t>(getStream(Handle)->adler);
}

/// Returns 0 if there is no message.
int32_t mincc_java_zlib_get_message(int64_t Handle, char *Destination, int32_t Capacity) {
  const char *Message = getStream(Handle)->msg;
  return copyOut(Message ? Message : "", Destination, Capacity);
}

} // extern "C"

} // namespace mincc::java
