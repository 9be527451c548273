// The JSON-RPC transport on standard input and output. LLVM's JSONTransport writes the messages.
// Its reader is not used: it accepts only one spelling of the header, and stops at a malformed
// message.
#pragma once

#include "Protocol.h"

#include "llvm/Support/LSP/Transport.h"

namespace mincc::lsp {

struct Message {
  std::string Method;
  json::Value Parameters;
  std::optional<json::Value> Id; ///< A request has one, and a notification has none.
};

class Connection {
public:
  Connection();

  /// Waits for a request or notification, replying with an error to a malformed message. Returns
  /// nullopt at the end of the input.
  std::optional<Message> receive();
  /// Returns true if input is available without blocking.
  static bool hasInput();

  void reply(json::Value Id, Expected<json::Value> Result) {
    Out.reply(std::move(Id), std::move(Result));
  }
  void notify(StringRef Method, json::Value Parameters) {
    Out.notify(Method, std::move(Parameters));
  }

private:
  std::optional<Message> decode(StringRef Text);

  protocol::JSONTransport Out{stdin, llvm::outs()};
};

} // namespace mincc::lsp
