// Drives `inkey lsp` with Microsoft's own libraries: theirs are the connection, the methods and the text's positions.
'use strict';

const assert = require('assert/strict');
const { spawn } = require('child_process');
const { once, EventEmitter } = require('events');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { test } = require('node:test');
const lsp = require('vscode-languageserver-protocol/node');
const { TextDocument } = require('vscode-languageserver-textdocument');
const { uriFor } = require('../editor_paths');

const uri = 'file:///games/my%20caf%C3%A9%2520.bas';
const textDocument = { uri };
const capabilities = {
  workspace: { applyEdit: true },
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix', 'refactor.rewrite', 'source'] } } },
    publishDiagnostics: { tagSupport: { valueSet: [lsp.DiagnosticTag.Unnecessary] }, versionSupport: true },
    rename: { prepareSupport: true },
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    signatureHelp: { signatureInformation: { parameterInformation: { labelOffsetSupport: true } } },
  },
};

class Editor extends EventEmitter {
  static async open(t, text, initialize = { capabilities }) {
    const editor = new Editor();
    editor.process = spawn(process.env.INKEY, ['lsp', '--stdio', `--clientProcessId=${process.pid}`], { stdio: ['pipe', 'pipe', 'inherit'] });
    t.after(() => editor.process.kill());
    const server = (editor.server = lsp.createProtocolConnection(editor.process.stdout, editor.process.stdin));
    server.onNotification(lsp.PublishDiagnosticsNotification.type, (it) => editor.emit('diagnostics', it));
    server.onNotification(lsp.ShowMessageNotification.type, (it) => (editor.message = it.message));
    server.onRequest(lsp.ApplyWorkspaceEditRequest.type, ({ edit }) => {
      editor.applied = editor.apply(edit.changes[uri]);
      return { applied: true };
    });
    server.listen();
    editor.offers = (await server.sendRequest(lsp.InitializeRequest.type, { processId: null, ...initialize })).capabilities;
    editor.document = TextDocument.create(uri, 'basic', 1, text);
    await editor.tell(lsp.DidOpenTextDocumentNotification, { textDocument: { uri, languageId: 'basic', version: 1, text } });
    return editor;
  }

  async tell(notification, params) {
    this.server.sendNotification(notification.type, params);
    [{ diagnostics: this.diagnostics, version: this.checked }] = await once(this, 'diagnostics');
  }

  ask = (request, params) => this.server.sendRequest(request.type, { textDocument, ...params });
  askAt = (request, text, params) => this.ask(request, { position: this.rangeOf(text).start, ...params });
  textOf = (range) => this.document.getText(range);
  problems = () => this.diagnostics.map((it) => `${it.code} ${this.textOf(it.range)}`);

  rangeOf(text) {
    const offset = this.document.getText().indexOf(text);
    assert.ok(offset >= 0, text);
    return { start: this.document.positionAt(offset), end: this.document.positionAt(offset + text.length) };
  }

  // The last goes first, so that the others' ranges still hold.
  apply(edits) {
    const offsetOf = (edit) => this.document.offsetAt(edit.range.start);
    const contentChanges = [...edits].sort((a, b) => offsetOf(b) - offsetOf(a)).map((it) => ({ range: it.range, text: it.newText }));
    TextDocument.update(this.document, contentChanges, this.document.version + 1);
    return this.tell(lsp.DidChangeTextDocumentNotification, { textDocument: { uri, version: this.document.version }, contentChanges });
  }
}

test('diagnostics follow each edit, in UTF-16 units and with CR LF', async (t) => {
  const editor = await Editor.open(t, '# 😀\r\n10 LET score=1\r\n20 PRINT "£😀";scroe\r\n30 PRNT 1\r\n');
  assert.deepEqual(editor.problems(), ['reading 😀', 'unset-variable scroe', 'syntax PRNT']);
  assert.deepEqual(editor.diagnostics.map((it) => it.severity), [2, 2, 1]);
  while (editor.diagnostics.length > 0) {
    const { range } = editor.diagnostics.at(-1);
    const actions = await editor.ask(lsp.CodeActionRequest, { range, context: { diagnostics: [], only: ['quickfix'] } });
    await editor.apply((actions.find((it) => it.title.startsWith('Change')) ?? actions[0]).edit.changes[uri]);
  }
  assert.equal(editor.document.getText(), '# 😀\r\n10 LET score=1\r\n# inkey-ignore reading\r\n20 PRINT "£😀";score\r\n30 PRINT 1\r\n');
  assert.equal(editor.checked, 4);
});

test('a misspelt label is mended, and one comment silences two warnings', async (t) => {
  const editor = await Editor.open(t, '@start:\nINK 12: PAPER 12: GO TO @strat\n');
  const actions = await editor.ask(lsp.CodeActionRequest, { range: editor.rangeOf('INK'), context: { diagnostics: [], only: ['quickfix'] } });
  const offered = actions.map((it) => `${it.title}, ${it.diagnostics.length}`).sort();
  assert.deepEqual(offered, ['Change to @start, 1', 'Silence out-of-range for this line, 2']);
});

test('finding things in Dorin, then renaming and renumbering it', async (t) => {
  const editor = await Editor.open(t, fs.readFileSync(path.join(__dirname, '../../programs/dorin.bas'), 'utf8'));
  assert.deepEqual(editor.problems(), []);
  const symbols = await editor.ask(lsp.DocumentSymbolRequest);
  const wait = symbols.find((it) => it.name.includes('Wait for a key'));
  assert.match(editor.textOf(wait.range), /^\d+ REM[^]*RETURN$/);
  assert.ok((await editor.ask(lsp.FoldingRangeRequest)).some((it) => it.startLine === wait.range.start.line));
  const calls = await editor.ask(lsp.ReferencesRequest, { position: wait.selectionRange.start, context: { includeDeclaration: false } });
  assert.deepEqual(await editor.ask(lsp.DefinitionRequest, { position: calls[0].range.start }), [{ uri, range: wait.selectionRange }]);

  assert.equal((await editor.askAt(lsp.PrepareRenameRequest, 'news=0')).placeholder, 'news');
  const uses = await editor.askAt(lsp.DocumentHighlightRequest, 'news=0');
  const { changes } = await editor.askAt(lsp.RenameRequest, 'news=0', { newName: 'newsRow' });
  assert.deepEqual(changes[uri].map((it) => it.range), uses.map((it) => it.range));
  await editor.apply(changes[uri]);
  await assert.rejects(editor.askAt(lsp.RenameRequest, 'k$=CHR$', { newName: 'key$' }), { code: lsp.LSPErrorCodes.RequestFailed, message: /one letter/ });

  const [{ command }] = await editor.ask(lsp.CodeActionRequest, { range: wait.range, context: { diagnostics: [], only: ['source'] } });
  await editor.ask(lsp.ExecuteCommandRequest, command);
  await editor.applied;
  assert.ok(editor.document.version === 3);
  assert.deepEqual(editor.problems(), []);
});

test('help with typing', async (t) => {
  const editor = await Editor.open(t, '10 GO SUB 30: BEEP 1,PEEK 23672\n\n30 REM [a](b)\n40 DATA 255,0,0,0,0,0,0,0');
  const hover = async (text) => (await editor.askAt(lsp.HoverRequest, text)).contents.value;
  assert.match(await hover('BEEP'), /^```basic\nBEEP seconds,pitch\n```\n\nSounds/);
  assert.match(await hover('23672'), /FRAMES/);
  assert.match(await hover('30:'), /Line 30: \\\[a\\\]\(b\)$/);
  assert.match(await hover('255'), /█{16}\n·{16}/);

  const { signatures: [{ label, parameters }], activeParameter } = await editor.askAt(lsp.SignatureHelpRequest, 'PEEK');
  assert.equal(label.slice(...parameters[activeParameter].label), 'pitch');
  const { items } = await editor.askAt(lsp.CompletionRequest, '23672');
  assert.equal(items.find((it) => it.label.includes('FRAMES')).textEdit.newText, '23672');

  const { data } = await editor.ask(lsp.SemanticTokensRequest);
  const { tokenTypes } = editor.offers.semanticTokensProvider.legend;
  assert.deepEqual([...data.slice(5, 8), tokenTypes[data[8]]], [0, 3, 6, 'keyword']);

  const options = { tabSize: 4, insertSpaces: true };
  await editor.apply(await editor.ask(lsp.DocumentOnTypeFormattingRequest, { position: { line: 1, character: 0 }, ch: '\n', options }));
  assert.match(editor.document.getText(), /\n20 \n30/);
});

test('a client that can do nothing special gets plain answers', async (t) => {
  const editor = await Editor.open(t, '1 GO SUB 2: GO TO RND\n2 RETURN', { capabilities: {} });
  assert.equal((await editor.askAt(lsp.HoverRequest, 'RND')).contents.kind, 'plaintext');
  assert.equal((await editor.ask(lsp.DocumentSymbolRequest))[0].location.uri, uri);
  const edit = await editor.ask(lsp.ExecuteCommandRequest, { command: 'inkey.renumber', arguments: [{ uri, first: 100, step: 5 }] });
  assert.equal(TextDocument.applyEdits(editor.document, edit.changes[uri]), '100 GO SUB 105: GO TO RND\n105 RETURN');
  assert.match(editor.message, /^my café%20.bas:1: this line number is computed/);
});

test('nothing is offered that the client has not declared', async (t) => {
  const text = '@top:\nPRINT PEEK 23672: PRNT 1\n';
  const everywhere = { range: { start: { line: 0, character: 0 }, end: { line: 2, character: 0 } }, context: { diagnostics: [] } };
  const bare = await Editor.open(t, text, { capabilities: {} });
  assert.deepEqual([bare.offers.codeActionProvider, bare.offers.renameProvider, bare.checked], [true, true, undefined]);
  assert.deepEqual(await bare.ask(lsp.CodeActionRequest, everywhere), []);
  const kinds = [...(await bare.askAt(lsp.CompletionRequest, '23672')).items, ...(await bare.ask(lsp.DocumentSymbolRequest))];
  assert.ok(kinds.every((it) => it.kind <= 18));

  const dead = '10 GO TO 10\n20 CLS\n';
  const editing = await Editor.open(t, dead, { capabilities: { workspace: { applyEdit: true } } });
  assert.deepEqual((await editing.ask(lsp.CodeActionRequest, everywhere)).map((it) => it.command), ['inkey.renumber', 'inkey.renumber']);
  assert.deepEqual([editing, await Editor.open(t, dead)].map((it) => it.diagnostics[0].tags), [undefined, [lsp.DiagnosticTag.Unnecessary]]);
});

test('a version may be negative', async (t) => {
  const editor = await Editor.open(t, '10 CLS');
  await editor.tell(lsp.DidOpenTextDocumentNotification, { textDocument: { uri, languageId: 'basic', version: -2, text: '' } });
  await editor.tell(lsp.DidChangeTextDocumentNotification, { textDocument: { uri, version: -1 }, contentChanges: [{ text: '10 CLS' }] });
  assert.equal(editor.checked, -1);
});

test('the dialect can be set, closing clears the diagnostics, and the server leaves when told', async (t) => {
  const editor = await Editor.open(t, '10 PRINT 1: INK 2', { capabilities, initializationOptions: { dialect: 'microsoft' } });
  assert.deepEqual(editor.problems(), ['syntax INK']);
  await editor.tell(lsp.DidChangeConfigurationNotification, { settings: { inkey: { dialect: 'auto' } } });
  assert.deepEqual(editor.problems(), []);
  await editor.apply([{ range: editor.rangeOf('2'), newText: '12' }]);
  assert.deepEqual(editor.problems(), ['out-of-range 12']);
  await editor.tell(lsp.DidCloseTextDocumentNotification, { textDocument });
  assert.deepEqual(editor.problems(), []);
  assert.equal(await editor.server.sendRequest(lsp.ShutdownRequest.type), null);
  editor.server.sendNotification(lsp.ExitNotification.type);
  assert.deepEqual(await once(editor.process, 'exit'), [0, null]);
});

test('an included file is a part of its game, open or not', async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'inkey lsp '));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.mkdirSync(path.join(folder, 'lib'));
  const uriOf = (name) => uriFor(path.join(folder, name));
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  write('main.bas', '#include "go.asm"\r\nLET score=1: GO TO @main\r\n#include "lib/show.bas"\r\n@main: GO SUB @show: PRINT lost\r\n');
  write('go.asm', ' ORG 60000\ngo: ret\n');
  const text = '\n@show: PRINT score;USR #go;stray\nRETURN\n';
  write('lib/show.bas', '');

  const editor = await Editor.open(t, '10 STOP');
  const problems = {};
  const place = (it) => `${path.basename(it.uri)}:${it.range.start.line}:${it.range.start.character}`;
  editor.on('diagnostics', (it) => (problems[it.uri] = it.diagnostics.map(({ range }) => place({ uri: it.uri, range }))));
  const settle = async (notification, params, expected) => {
    editor.server.sendNotification(notification.type, params);
    while (Object.values(problems).flat().sort().join() !== expected)
      await once(editor, 'diagnostics', { signal: AbortSignal.timeout(30000) });
  };
  const show = { uri: uriOf('lib/show.bas') };
  await settle(lsp.DidOpenTextDocumentNotification, { textDocument: { ...show, languageId: 'basic', version: 1, text } },
    'main.bas:3:27,show.bas:1:27');

  const ask = (request, character, more) => editor.ask(request, { textDocument: show, position: { line: 1, character }, ...more });
  assert.deepEqual((await ask(lsp.DefinitionRequest, 14)).map(place), ['main.bas:1:4']);
  assert.deepEqual((await ask(lsp.DefinitionRequest, 24)).map(place), ['go.asm:1:0']);
  assert.deepEqual((await ask(lsp.ReferencesRequest, 2, { context: {} })).map(place), ['show.bas:1:0', 'main.bas:3:14']);
  assert.match((await ask(lsp.HoverRequest, 24)).contents.value, /60000/);
  assert.deepEqual((await ask(lsp.CompletionRequest, 24)).items.map((it) => it.label), ['#go']);
  assert.deepEqual((await ask(lsp.DocumentSymbolRequest, 0)).map((it) => it.name), ['@show']);
  assert.deepEqual((await ask(lsp.SemanticTokensRequest, 0)).data.slice(0, 3), [1, 0, 5]);
  const { changes } = await ask(lsp.RenameRequest, 14, { newName: 'points' });
  assert.deepEqual(Object.entries(changes).map(([each, [edit]]) => place({ uri: each, ...edit })).sort(), ['main.bas:1:4', 'show.bas:1:13']);

  write('go.asm', ' ORG 60000\n\n rett\n');
  await settle(lsp.DidChangeWatchedFilesNotification, { changes: [] }, 'go.asm:2:0');
  await settle(lsp.DidCloseTextDocumentNotification, { textDocument: show }, '');
});
