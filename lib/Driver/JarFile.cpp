// Parses the zip format (PKWARE's APPNOTE.TXT, section 4.3) with its zip64 extension.
#include "JarFile.h"

#include "UsageError.h"

#include "llvm/Support/DataExtractor.h"

#define ZLIB_CONST
#include <zlib.h>

using namespace llvm;

namespace mincc::driver {
namespace {

constexpr StringLiteral LocalHeaderSignature = "PK\3\4";
constexpr StringLiteral CentralHeaderSignature = "PK\1\2";
constexpr StringLiteral EndRecordSignature = "PK\5\6";
constexpr StringLiteral Zip64EndRecordSignature = "PK\6\6";
constexpr size_t EndRecordSize = 22;
constexpr size_t Zip64EndRecordSize = 56;
constexpr size_t Zip64LocatorSize = 20;
constexpr uint16_t StoredMethod = 0;

enum class EntryFailure : uint8_t { Damaged = 1, Encrypted, UnknownMethod };

struct EntryFailureCategory final : std::error_category {
  const char *name() const noexcept override { return "jar"; }
  std::string message(int Code) const override {
    switch (static_cast<EntryFailure>(Code)) {
    case EntryFailure::Damaged:
      return "the jar is damaged";
    case EntryFailure::Encrypted:
      return "the entry is encrypted";
    case EntryFailure::UnknownMethod:
      return "the entry's compression method is not deflate";
    }
    llvm_unreachable("unknown failure");
  }
};

/// Reads little-endian fields in sequence. A read beyond the end yields zero and sets an error.
class FieldReader {
public:
  explicit FieldReader(StringRef Bytes) : Data(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/0) {}
  ~FieldReader() { consumeError(Position.takeError()); }

  uint64_t readInteger(uint32_t Size) { return Data.getUnsigned(Position, Size); }
  StringRef readBytes(uint64_t Size) { return Data.getBytes(Position, Size); }
  void skip(uint64_t Size) { Data.skip(Position, Size); }
  bool isValid() { return static_cast<bool>(Position); }
  bool hasMore() { return isValid() && !Data.eof(Position); }

private:
  DataExtractor Data;
  DataExtractor::Cursor Position{0};
};

} // namespace

static std::error_code makeErrorCode(EntryFailure Failure) {
  static const EntryFailureCategory Category;
  return {std::to_underlying(Failure), Category};
}

/// Replaces each saturated 32-bit value of \p Entry by the one in its zip64 extra field.
static void readZip64Values(StringRef ExtraFields, JarEntry &Entry) {
  constexpr uint16_t Zip64Tag = 1;
  for (FieldReader Fields(ExtraFields); Fields.hasMore();) {
    uint64_t Tag = Fields.readInteger(2);
    FieldReader Values(Fields.readBytes(Fields.readInteger(2)));
    for (uint64_t *Value : {&Entry.Size, &Entry.CompressedSize, &Entry.HeaderOffset})
      if (Tag == Zip64Tag && *Value == UINT32_MAX)
        *Value = Values.readInteger(8);
  }
}

/// Reads the central directory header after its signature.
static std::pair<StringRef, JarEntry> readCentralHeader(FieldReader &Header) {
  JarEntry Entry{};
  Header.skip(4); // The versions.
  Entry.IsEncrypted = Header.readInteger(2) & 1;
  Entry.Method = Header.readInteger(2);
  Header.skip(4); // The modification time.
  Entry.Checksum = Header.readInteger(4);
  Entry.CompressedSize = Header.readInteger(4);
  Entry.Size = Header.readInteger(4);
  uint64_t NameSize = Header.readInteger(2);
  uint64_t ExtraSize = Header.readInteger(2);
  uint64_t CommentSize = Header.readInteger(2);
  Header.skip(8); // The disk number and the attributes.
  Entry.HeaderOffset = Header.readInteger(4);
  StringRef Name = Header.readBytes(NameSize);
  readZip64Values(Header.readBytes(ExtraSize), Entry);
  Header.skip(CommentSize);
  return {Name, Entry};
}

static bool isNormalizedFileName(StringRef Name) {
  return none_of(split(Name, '/'),
                 [](StringRef Part) { return Part.empty() || Part == "." || Part == ".."; });
}

bool JarFile::readCentralDirectory() {
  StringRef Bytes = Archive->getBuffer();
  // Only a comment follows the end record.
  StringRef Tail = Bytes.take_back(EndRecordSize + UINT16_MAX);
  size_t End = Tail.rfind(EndRecordSignature);
  if (End == StringRef::npos)
    return false;
  End += Bytes.size() - Tail.size();
  constexpr size_t Zip64Size = Zip64EndRecordSize + Zip64LocatorSize;
  bool IsZip64 =
      End >= Zip64Size && Bytes.substr(End - Zip64Size).starts_with(Zip64EndRecordSignature);
  End -= IsZip64 ? Zip64Size : 0;

  FieldReader Record(Bytes.substr(End));
  Record.skip(IsZip64 ? 40 : 12); // The signature, disk numbers and entry counts.
  uint64_t Size = Record.readInteger(IsZip64 ? 8 : 4);
  uint64_t Offset = Record.readInteger(IsZip64 ? 8 : 4);
  if (!Record.isValid() || Size > End || Offset > End - Size)
    return false;
  // Offsets do not count a prefix, such as the launch script of an executable jar.
  uint64_t PrefixSize = End - Size - Offset;

  FieldReader Headers(Bytes.substr(End - Size, Size));
  while (Headers.hasMore()) {
    if (Headers.readBytes(4) != CentralHeaderSignature)
      return false;
    auto [Name, Entry] = readCentralHeader(Headers);
    Entry.HeaderOffset += PrefixSize;
    if (isNormalizedFileName(Name))
      Entries.insert_or_assign(Name, Entry);
  }
  return Headers.isValid();
}

Expected<JarFile> JarFile::open(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return makeReadError(Path, Buffer.getError());
  JarFile Result;
  Result.Archive = std::move(*Buffer);
  if (Result.readCentralDirectory())
    return Result;
  if (Result.Archive->getBuffer().starts_with(LocalHeaderSignature))
    return usageError("the jar '{0}' is damaged: its central directory is missing or invalid",
                      Path);
  return usageError("'{0}' is neither a directory nor a jar", Path);
}

static bool inflateExactly(StringRef Input, MutableArrayRef<char> Output) {
  z_stream Stream{};
  if (inflateInit2(&Stream, -MAX_WBITS) != Z_OK)
    return false;
  Stream.next_in = Input.bytes_begin();
  Stream.avail_in = Input.size();
  Stream.next_out = reinterpret_cast<Bytef *>(Output.data());
  Stream.avail_out = Output.size();
  bool IsComplete = inflate(&Stream, Z_FINISH) == Z_STREAM_END && Stream.avail_out == 0;
  inflateEnd(&Stream);
  return IsComplete;
}

std::error_code JarFile::read(const JarEntry &Entry, char *Output) const {
  if (Entry.IsEncrypted)
    return makeErrorCode(EntryFailure::Encrypted);
  if (Entry.Method != StoredMethod && Entry.Method != Z_DEFLATED)
    return makeErrorCode(EntryFailure::UnknownMethod);

  FieldReader Header(Archive->getBuffer().substr(Entry.HeaderOffset));
  bool IsIntact = Header.readBytes(4) == LocalHeaderSignature;
  Header.skip(22); // The fields that the central directory repeats.
  uint64_t NameSize = Header.readInteger(2);
  Header.skip(NameSize + Header.readInteger(2));
  StringRef Data = Header.readBytes(Entry.CompressedSize);
  if (Entry.Method == Z_DEFLATED)
    IsIntact &= inflateExactly(Data, {Output, Entry.Size});
  else if (IsIntact &= Data.size() == Entry.Size)
    copy(Data, Output);
  if (IsIntact && crc32_z(0, reinterpret_cast<Bytef *>(Output), Entry.Size) == Entry.Checksum)
    return {};
  return makeErrorCode(EntryFailure::Damaged);
}

} // namespace mincc::driver
