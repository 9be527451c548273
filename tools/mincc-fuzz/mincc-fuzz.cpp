// The functions that libFuzzer calls. `mincc-fuzz --language=NAME` is that language's fuzz target,
// and takes libFuzzer's other arguments. utils/fuzz.py runs it.
#include "Mutator.h"

#include <cstdlib>

using namespace mincc;

static const Language *Lang;

static StringRef asText(const uint8_t *Data, size_t Size) {
  return {reinterpret_cast<const char *>(Data), Size};
}

/// Returns the number of bytes written to \p Out, or zero if no mutation applies or fits.
static size_t mutate(StringRef Text, StringRef Donor, MutableArrayRef<uint8_t> Out, unsigned Seed) {
  std::optional<std::string> Changed = fuzz::Mutator(*Lang, Text, Donor, Seed).mutate();
  if (!Changed || Changed->size() > Out.size())
    return 0;
  llvm::copy(*Changed, Out.begin());
  return Changed->size();
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t MaxSize);

int LLVMFuzzerInitialize(const int *Count, char ***Arguments) {
  // libFuzzer ignores any argument that starts with two dashes.
  for (StringRef Argument : ArrayRef(*Arguments, *Count))
    if (Argument.consume_front("--language="))
      Lang = findLanguageByName(Argument);
  if (!Lang) {
    llvm::errs()
        << "usage: mincc-fuzz --language=NAME [libFuzzer's options] [FILE | DIRECTORY]...\n";
    std::exit(2);
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  fuzz::compile(*Lang, asText(Data, Size));
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size, size_t MaxSize, unsigned Seed) {
  // Some mutations are byte-level, to exercise the lexer.
  if (Seed % 8 == 0)
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  return mutate(asText(Data, Size), asText(Data, Size), {Data, MaxSize}, Seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *Data, size_t Size, const uint8_t *Donor,
                                 size_t DonorSize, uint8_t *Out, size_t MaxSize, unsigned Seed) {
  return mutate(asText(Data, Size), asText(Donor, DonorSize), {Out, MaxSize}, Seed);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
