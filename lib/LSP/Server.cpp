// Stores the open documents and their analyses, and dispatches each message to its handler.
#include "mincc/LSP/Server.h"

#include "Connection.h"
#include "Features.h"

namespace mincc::lsp {
namespace {

struct RenameParams : protocol::TextDocumentPositionParams {
  std::string NewName;
};

bool fromJSON(const json::Value &Params, RenameParams &Result, json::Path Path) {
  return protocol::fromJSON(Params, Result, Path) &&
         json::ObjectMapper(Params, Path).map("newName", Result.NewName);
}

/// LLVM's version also decodes the context's diagnostics, and fails if one of them, which may come
/// from another server, has a URI that is not a file's.
struct CodeActionParams : protocol::DocumentSymbolParams {
  protocol::Range Range;
  std::optional<std::vector<std::string>> OnlyKinds;
};

bool fromJSON(const json::Value &Params, CodeActionParams &Result, json::Path Path) {
  if (!protocol::fromJSON(Params, Result, Path) ||
      !json::ObjectMapper(Params, Path).map("range", Result.Range))
    return false;
  const json::Object *Context = Params.getAsObject()->getObject("context");
  const json::Value *Only = Context ? Context->get("only") : nullptr;
  return !Only || json::fromJSON(*Only, Result.OnlyKinds, Path.field("only"));
}

class Server {
public:
  explicit Server(std::string Library) : Files{std::move(Library)} {}

  bool run();

private:
  using Response = Expected<json::Value>;

  Response handleLifecycleRequest(const Message &Request);
  bool handleDocumentRequest(const Message &Request);
  template <typename ParamsType, typename Function>
  void dispatchRequest(const Message &Request, Function Handler);
  json::Value initialize(const json::Value &Params);
  Response encodeWorkspaceEdit(Expected<RenameResult> Plan) const;

  void handleNotification(StringRef Method, const json::Value &Params);
  template <typename ParamsType>
  void dispatchNotification(const json::Value &Params, void (Server::*Handler)(const ParamsType &));
  void onDidOpen(const protocol::DidOpenTextDocumentParams &Params);
  void onDidChange(const protocol::DidChangeTextDocumentParams &Params);
  void onDidClose(const protocol::DidCloseTextDocumentParams &Params);

  const Analysis &getAnalysis(const Document &Open);
  void publishDiagnostics(const Document &Open,
                          const std::vector<protocol::Diagnostic> &Diagnostics);
  bool checkNextDocument();
  void invalidateAnalyses(const Document *Changed);

  Connection Transport;
  enum class LifecycleState : uint8_t {
    Starting,
    Running,
    ShutDown
  } State = LifecycleState::Starting;
  Capabilities Client;
  Workspace Files;
  /// A document's entry is erased when it may be stale, until the document is checked again.
  std::map<const Document *, std::unique_ptr<Analysis>> Analyses;
  std::string LastEdited;
};

} // namespace

/// Documents are checked only while no message is pending, so fast typing creates no backlog.
bool Server::run() {
  while (true) {
    if (!Connection::hasInput() && checkNextDocument())
      continue;
    std::optional<Message> Next = Transport.receive();
    if (!Next || Next->Method == "exit")
      return State == LifecycleState::ShutDown;
    if (!Next->Id)
      handleNotification(Next->Method, Next->Parameters);
    else if (State != LifecycleState::Running || !handleDocumentRequest(*Next))
      Transport.reply(*Next->Id, handleLifecycleRequest(*Next));
  }
}

//===--- Checking ---===//

const Analysis &Server::getAnalysis(const Document &Open) {
  std::unique_ptr<Analysis> &Checked = Analyses[&Open];
  if (Checked && !Checked->isStale())
    return *Checked;
  Checked = checkProgram(Files, *Open.Lang, getLocalPath(Open.URI));
  publishDiagnostics(Open, listDiagnostics(*Checked, Client));
  return *Checked;
}

void Server::publishDiagnostics(const Document &Open,
                                const std::vector<protocol::Diagnostic> &Diagnostics) {
  json::Object Parameters{{"uri", Open.URI}, {"diagnostics", Diagnostics}};
  if (Client.HasDiagnosticVersions)
    Parameters["version"] = Open.Version;
  Transport.notify("textDocument/publishDiagnostics", std::move(Parameters));
}

/// Checks one document that has no analysis. Returns false if there is none.
bool Server::checkNextDocument() {
  const Document *Next = nullptr;
  for (const auto &[Path, Open] : Files.Documents)
    if (!Analyses.contains(&Open) && (!Next || Path == LastEdited))
      Next = &Open;
  if (Next)
    getAnalysis(*Next);
  return Next != nullptr;
}

/// Erases the analyses that may depend on \p Changed, or on any file if it is null.
void Server::invalidateAnalyses(const Document *Changed) {
  bool IsShared = !Changed || Changed->Lang->AllowsSeveralFiles;
  std::erase_if(Analyses, [&](const auto &Entry) {
    return Entry.first == Changed || (IsShared && Entry.first->Lang->AllowsSeveralFiles);
  });
}

//===--- Notifications ---===//

void Server::onDidOpen(const protocol::DidOpenTextDocumentParams &Params) {
  const protocol::TextDocumentItem &Item = Params.textDocument;
  const Language *Lang = findLanguageByPath(getLocalPath(Item.uri));
  if (!Lang && !(Lang = findLanguageByName(Item.languageId)))
    return;
  Document &Open = Files.Documents[getLocalPath(Item.uri).str()];
  Open = {Item.uri, Lang, Item.text, Item.version};
  invalidateAnalyses(&Open);
  getAnalysis(Open);
}

void Server::onDidChange(const protocol::DidChangeTextDocumentParams &Params) {
  auto It = Files.Documents.find(getLocalPath(Params.textDocument.uri).str());
  if (It == Files.Documents.end())
    return;
  auto &[Path, Open] = *It;
  invalidateAnalyses(&Open);
  for (const protocol::TextDocumentContentChangeEvent &Change : Params.contentChanges)
    Open.apply(Change);
  Open.Version = Params.textDocument.version;
  LastEdited = Path;
}

void Server::onDidClose(const protocol::DidCloseTextDocumentParams &Params) {
  const Document *Open = Files.find(getLocalPath(Params.textDocument.uri));
  if (!Open)
    return;
  invalidateAnalyses(Open);
  publishDiagnostics(*Open, {});
  Files.Documents.erase(getLocalPath(Params.textDocument.uri).str());
}

template <typename ParamsType>
void Server::dispatchNotification(const json::Value &Params,
                                  void (Server::*Handler)(const ParamsType &)) {
  if (Expected<ParamsType> Decoded =
          protocol::MessageHandler::parse<ParamsType>(Params, "a", "notification"))
    (this->*Handler)(*Decoded);
  else
    llvm::logAllUnhandledErrors(Decoded.takeError(), llvm::errs(), "mincc-lsp: ");
}

void Server::handleNotification(StringRef Method, const json::Value &Params) {
  if (State != LifecycleState::Running)
    return;
  if (Method == "textDocument/didOpen")
    dispatchNotification(Params, &Server::onDidOpen);
  else if (Method == "textDocument/didChange")
    dispatchNotification(Params, &Server::onDidChange);
  else if (Method == "textDocument/didClose")
    dispatchNotification(Params, &Server::onDidClose);
  else if (Method == "textDocument/didSave" || Method == "workspace/didChangeWatchedFiles")
    invalidateAnalyses(nullptr);
}

//===--- Requests ---===//

json::Value Server::initialize(const json::Value &Params) {
  State = LifecycleState::Running;
  Client = Capabilities(Params);
  json::Value RenameProvider = true;
  if (Client.HasPrepareRename)
    RenameProvider = json::Object{{"prepareProvider", true}};
  return json::Object{
      {"serverInfo", json::Object{{"name", "mincc-lsp"}, {"version", MINCC_VERSION}}},
      {"capabilities",
       json::Object{{"textDocumentSync",
                     json::Object{{"openClose", true},
                                  {"change",
                                   std::to_underlying(protocol::TextDocumentSyncKind::Incremental)},
                                  {"save", true}}},
                    {"codeActionProvider", Client.HasCodeActionLiterals},
                    {"hoverProvider", true},
                    {"definitionProvider", true},
                    {"referencesProvider", true},
                    {"renameProvider", std::move(RenameProvider)},
                    {"documentSymbolProvider", true},
                    {"completionProvider", json::Object{{"triggerCharacters", json::Array{"."}}}},
                    {"semanticTokensProvider",
                     json::Object{{"legend", getSemanticTokensLegend(Client)}, {"full", true}}}}}};
}

Server::Response Server::encodeWorkspaceEdit(Expected<RenameResult> Plan) const {
  if (!Plan)
    return Plan.takeError();
  if (!Plan->FileRename) {
    protocol::WorkspaceEdit Edit;
    for (const auto &[URI, Edits] : Plan->Edits)
      Edit.changes[URI.uri().str()] = Edits;
    return Edit;
  }
  if (!Client.HasFileRenames)
    return makeError(ErrorCode::RequestFailed,
                     "the class's file must be renamed too, which this editor cannot do");
  json::Array DocumentChanges;
  for (const auto &[URI, Edits] : Plan->Edits)
    DocumentChanges.push_back(
        json::Object{{"textDocument", json::Object{{"uri", URI.uri().str()}, {"version", nullptr}}},
                     {"edits", Edits}});
  DocumentChanges.push_back(json::Object{{"kind", "rename"},
                                         {"oldUri", Plan->FileRename->first.uri().str()},
                                         {"newUri", Plan->FileRename->second.uri().str()}});
  return json::Object{{"documentChanges", std::move(DocumentChanges)}};
}

template <typename ParamsType, typename Function>
void Server::dispatchRequest(const Message &Request, Function Handler) {
  auto Decoded = protocol::MessageHandler::parse<ParamsType>(Request.Parameters, "the", "request");
  if (!Decoded)
    return Transport.reply(*Request.Id, Decoded.takeError());
  const Document *Open = Files.find(getLocalPath(Decoded->textDocument.uri));
  if (!Open)
    return Transport.reply(*Request.Id, nullptr);
  // One expression, because LLVM's JSON value for a URI points into the handler's result.
  Transport.reply(*Request.Id, Handler(getAnalysis(*Open), *Decoded));
}

static std::vector<protocol::Location> listReferences(const Analysis &Checked,
                                                      const protocol::ReferenceParams &Params) {
  std::vector<protocol::Location> Locations;
  if (const SymbolIndex::Occurrence *Name = Checked.findOccurrence(Params.position))
    for (const Reference &Use : findReferences(Checked, Name->Declaration).References)
      if (!Use.IsDeclaration || Params.context.includeDeclaration)
        Locations.push_back(Use.Location);
  return Locations;
}

static Expected<json::Value> prepareRename(const Analysis &Checked, Position Pos) {
  Expected<const SymbolIndex::Occurrence *> Name = findRenamable(Checked, Pos);
  if (!Name)
    return Name.takeError();
  return Checked.getRange((*Name)->Range);
}

static std::vector<protocol::CodeAction>
listActions(const Analysis &Checked, const CodeActionParams &Params, const Capabilities &Client) {
  // Kinds form a hierarchy whose root is the empty string.
  auto IncludesFixes = [](StringRef Kind) {
    return Kind.empty() || Kind == protocol::CodeAction::kQuickFix;
  };
  bool IsFilteredOut = Params.OnlyKinds && !Params.OnlyKinds->empty() &&
                       llvm::none_of(*Params.OnlyKinds, IncludesFixes);
  if (!Client.HasCodeActionLiterals || IsFilteredOut)
    return {};
  return listQuickFixes(Checked, Params.Range, Client);
}

/// Replies to \p Request and returns true if it is a supported `textDocument` request.
bool Server::handleDocumentRequest(const Message &Request) {
  using PositionParams = protocol::TextDocumentPositionParams;
  using DocumentParams = protocol::DocumentSymbolParams;
  StringRef Method = Request.Method;
  if (Method == "textDocument/codeAction")
    dispatchRequest<CodeActionParams>(Request,
                                      [&](auto &A, auto &P) { return listActions(A, P, Client); });
  else if (Method == "textDocument/hover")
    dispatchRequest<PositionParams>(
        Request, [&](auto &A, auto &P) { return getHover(A, P.position, Client); });
  else if (Method == "textDocument/definition")
    dispatchRequest<PositionParams>(Request,
                                    [](auto &A, auto &P) { return findDefinition(A, P.position); });
  else if (Method == "textDocument/references")
    dispatchRequest<protocol::ReferenceParams>(Request, listReferences);
  else if (Method == "textDocument/prepareRename")
    dispatchRequest<PositionParams>(Request,
                                    [](auto &A, auto &P) { return prepareRename(A, P.position); });
  else if (Method == "textDocument/rename")
    dispatchRequest<RenameParams>(Request, [&](auto &A, auto &P) {
      return encodeWorkspaceEdit(computeRename(A, P.position, P.NewName));
    });
  else if (Method == "textDocument/completion")
    dispatchRequest<PositionParams>(
        Request, [&](auto &A, auto &P) { return getCompletions(A, P.position, Client); });
  else if (Method == "textDocument/documentSymbol")
    dispatchRequest<DocumentParams>(Request,
                                    [&](auto &A, auto &) { return listSymbols(A, Client); });
  else if (Method == "textDocument/semanticTokens/full")
    dispatchRequest<DocumentParams>(Request,
                                    [&](auto &A, auto &) { return getSemanticTokens(A, Client); });
  else
    return false;
  return true;
}

Server::Response Server::handleLifecycleRequest(const Message &Request) {
  const std::string &Method = Request.Method;
  if (State == LifecycleState::Starting) {
    if (Method == "initialize")
      return initialize(Request.Parameters);
    return makeError(ErrorCode::ServerNotInitialized, "the first request must be 'initialize'");
  }
  if (State == LifecycleState::ShutDown || Method == "initialize")
    return makeError(ErrorCode::InvalidRequest,
                     "'" + Method + "' is invalid in the server's current state");
  if (Method != "shutdown")
    return makeError(ErrorCode::MethodNotFound, "unknown method '" + Method + "'");
  // Publish the diagnostics of the last edits, for a client that sends all its messages at once.
  while (checkNextDocument()) {
  }
  State = LifecycleState::ShutDown;
  return nullptr;
}

bool serve(std::string Library) { return Server(std::move(Library)).run(); }

} // namespace mincc::lsp
