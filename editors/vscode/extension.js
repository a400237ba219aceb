const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async () => {
  const [command, ...args] = vscode.workspace.getConfiguration("shiori").get("command");
  // Windows looks for a program in the working folder first, so that must not be one that is not trusted.
  const options = vscode.workspace.isTrusted ? {} : { cwd: __dirname };
  client = new LanguageClient("shiori", "SHIORI", { command, args, options }, {
    documentSelector: [{ scheme: "file", language: "trait" }, { scheme: "file", language: "yaml" }],
    synchronize: {
      fileEvents: vscode.workspace.createFileSystemWatcher("**/*.{trait,yaml,xml,txt,png,bmp,gif,jpg,jpeg,webp,wav,ogg}"),
    },
  });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      "The SHIORI language server did not start. Install SHIORI with its extra 'lsp', or set 'shiori.command'.",
    );
  }
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
