// Short aliases for LLVM's LSP types.
#pragma once

#include "mincc/Basic/LLVM.h"

#include "llvm/Support/LSP/Protocol.h"

namespace mincc::lsp {

namespace json = llvm::json;
namespace protocol = llvm::lsp;

using llvm::Error;
using llvm::Expected;
using protocol::ErrorCode;
using protocol::Position;

/// Returns the local path of \p URI. Use this instead of `URI.file()`, which treats the host
/// `localhost` as a network share, although it is equivalent to no host (RFC 8089, section 2).
inline StringRef getLocalPath(const protocol::URIForFile &URI) {
  constexpr StringRef LocalHost = "//localhost";
  StringRef Path = URI.file(), Rest = Path;
  return Rest.consume_front_insensitive(LocalHost) && Rest.starts_with('/') ? Rest : Path;
}

inline Error makeError(ErrorCode Code, const llvm::Twine &Message) {
  return llvm::make_error<protocol::LSPError>(Message.str(), Code);
}

} // namespace mincc::lsp
