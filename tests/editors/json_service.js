// Prints what VS Code's JSON service says of a file: its diagnostics, and its completions at a position.
const fs = require("fs");
const { fileURLToPath, pathToFileURL } = require("url");
const { getLanguageService, TextDocument } = require("vscode-json-languageservice");

const [path, line, character] = process.argv.slice(2);
const service = getLanguageService({
  schemaRequestService: async (uri) => fs.readFileSync(fileURLToPath(uri), "utf8"),
  workspaceContext: { resolveRelativePath: (relative, base) => new URL(relative, base).href },
});
const text = TextDocument.create(pathToFileURL(path).href, "json", 1, fs.readFileSync(path, "utf8"));
const parsed = service.parseJSONDocument(text);

Promise.all([
  service.doValidation(text, parsed),
  service.doComplete(text, { line: Number(line), character: Number(character) }, parsed),
]).then(([diagnostics, completions]) => console.log(JSON.stringify([diagnostics, completions.items])));
