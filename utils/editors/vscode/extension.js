// Starts mincc-lsp for the files of mincc's languages. The server does the rest, colours included.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const languages = ["minim", "triangle", "simplejava", "java"];
let client;

exports.activate = (context) => {
  const command = workspace.getConfiguration("mincc").get("server");
  const fileEvents = workspace.createFileSystemWatcher("**/*.java");
  context.subscriptions.push(fileEvents);
  client = new LanguageClient("mincc", "mincc", { command }, {
    documentSelector: languages.map((language) => ({ scheme: "file", language })),
    synchronize: { fileEvents },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
