// Reads JSON-RPC messages, and rejects those that are neither requests nor notifications.
#include "Connection.h"

#include "mincc/Syntax/Unicode.h"

#include "llvm/ADT/StringExtras.h"

#include <poll.h>
#include <unistd.h>

namespace mincc::lsp {

/// Disables buffering, because hasInput() cannot see buffered input.
Connection::Connection() { std::setvbuf(stdin, nullptr, _IONBF, 0); }

bool Connection::hasInput() {
  pollfd Input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&Input, 1, /*timeout=*/0) > 0;
}

std::optional<Message> Connection::decode(StringRef Text) {
  Expected<json::Value> Parsed = json::parse(Text);
  if (!Parsed) {
    reply(nullptr, makeError(ErrorCode::ParseError, toString(Parsed.takeError())));
    return std::nullopt;
  }
  json::Object Fields;
  if (json::Object *Member = Parsed->getAsObject())
    Fields = std::move(*Member);
  std::optional<json::Value> Id;
  if (const json::Value *Member = Fields.get("id"))
    Id = *Member;
  if (std::optional<StringRef> Method = Fields.getString("method"))
    return Message{Method->str(), std::move(Fields["params"]), std::move(Id)};
  if (!Fields.get("result") && !Fields.get("error"))
    reply(Id.value_or(nullptr), makeError(ErrorCode::InvalidRequest, "the message has no method"));
  return std::nullopt;
}

/// Returns the next line without its terminator, or null at the end of the input.
static std::optional<std::string> readLine() {
  std::string Line;
  for (int C; (C = std::getchar()) != '\n'; Line += static_cast<char>(C))
    if (C == EOF)
      return std::nullopt;
  return Line;
}

/// Reads headers until one has a Content-Length field, and returns its value. As in HTTP, field
/// names are case-insensitive.
static std::optional<size_t> readContentLength() {
  std::optional<size_t> Length;
  while (std::optional<std::string> Line = readLine()) {
    if (Length && StringRef(*Line).trim().empty())
      return Length;
    auto [Name, Value] = StringRef(*Line).split(':');
    if (size_t Number;
        Name.equals_insensitive("Content-Length") && llvm::to_integer(Value.trim(), Number, 10))
      Length = Number;
  }
  return std::nullopt;
}

/// Returns the content of the next message, or null if the input ends before it does.
static std::optional<std::string> readContent() {
  std::optional<size_t> Length = readContentLength();
  if (!Length)
    return std::nullopt;
  // The buffer grows with the bytes that arrive, so an incorrect length allocates nothing.
  std::string Content;
  for (std::array<char, 1 << 16> Chunk; Content.size() < *Length;) {
    size_t Count =
        std::fread(Chunk.data(), 1, std::min(Chunk.size(), *Length - Content.size()), stdin);
    if (Count == 0)
      return std::nullopt;
    Content.append(Chunk.data(), Count);
  }
  return Content;
}

std::optional<Message> Connection::receive() {
  // An editor may pass on a file's invalid UTF-8, which JSON does not allow.
  while (std::optional<std::string> Content = readContent())
    if (std::optional<Message> Next = decode(syntax::sanitizeUTF8(*Content)))
      return Next;
  return std::nullopt;
}

} // namespace mincc::lsp
