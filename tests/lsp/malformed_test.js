// What no client library would send. Each gets an error response, and the server reads on.
'use strict';

const assert = require('assert/strict');
const { spawnSync } = require('child_process');
const { test } = require('node:test');
const { ErrorCodes } = require('vscode-languageserver-protocol');

const framed = (text) => `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
const message = (method, params, id) => framed(JSON.stringify({ jsonrpc: '2.0', id, method, params }));
const textDocument = { uri: 'a.bas' };
const start = message('initialize', {}, 0) + message('textDocument/didOpen', { textDocument: { ...textDocument, text: '10 CLS' } });
const hover = (position) => message('textDocument/hover', { textDocument, position }, 7);

function converse(input) {
  const { stdout, status } = spawnSync(process.env.INKEY, ['lsp'], { input, encoding: 'utf8', timeout: 60_000 });
  const all = stdout.split(/Content-Length: \d+\r\n\r\n/).slice(1).map((it) => JSON.parse(it));
  return { status, all, responses: all.filter((it) => 'id' in it && it.id !== 0) };
}

for (const [what, bad, id, code] of [
  ['text that is not JSON', framed('{"id":'), null, ErrorCodes.ParseError],
  ['a header with no length', 'Content-Length: many\r\n\r\n{}', null, ErrorCodes.ParseError],
  ['a length past the limit', 'Content-Length: 99999999999\r\n\r\n{}', null, ErrorCodes.ParseError],
  ['a message of 30 MB', message('$/nothing', ['x'.repeat(30e6)], 7), null, ErrorCodes.ParseError],
  ['a batch', framed('[]'), null, ErrorCodes.InvalidRequest],
  ['deep nesting', framed(`{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`), null, ErrorCodes.InvalidRequest],
  ['no method', framed('{"jsonrpc":"2.0","id":"x"}'), 'x', ErrorCodes.InvalidRequest],
  ['no version', framed('{"id":7,"method":"shutdown"}'), 7, ErrorCodes.InvalidRequest],
  ['an id that is an object', message('shutdown', {}, {}), null, ErrorCodes.InvalidRequest],
  ['a second initialize', message('initialize', {}, 7), 7, ErrorCodes.InvalidRequest],
  ['an unknown method', message('$/nothing', {}, 7), 7, ErrorCodes.MethodNotFound],
  ['parameters that are a number', message('textDocument/hover', 1, 7), 7, ErrorCodes.InvalidParams],
  ['a negative position', hover({ line: -1, character: 0 }), 7, ErrorCodes.InvalidParams],
  ['a file that is not open', message('textDocument/foldingRange', { textDocument: { uri: 'b' } }, 7), 7, ErrorCodes.InvalidParams],
  ['an unknown command', message('workspace/executeCommand', { command: 'x' }, 7), 7, ErrorCodes.InvalidParams],
]) {
  test(what, () => {
    const { responses } = converse(start + bad + hover({ line: 0, character: 4 }));
    assert.deepEqual([responses.length, responses[0].id, responses[0].error.code], [2, id, code]);
    assert.match(responses[1].result.contents.value, /^CLS/);
  });
}

test('a message that is too big is refused before its content has come', () => {
  assert.match(converse('Content-Length: 30000000\r\n\r\n').responses[0].error.message, /from 0 to 4194304/);
});

test('a bad notification is logged and changes nothing', () => {
  const range = { start: { line: 0, character: 5 }, end: { line: 0, character: 1 } };
  const change = message('textDocument/didChange', { textDocument, contentChanges: [{ text: '' }, { range: {}, text: '' }, { range }] });
  const { all, responses } = converse(start + change + hover({ line: 0, character: 4 }));
  assert.ok(all.some((it) => it.method === 'window/logMessage'));
  assert.match(responses[0].result.contents.value, /^CLS/);
});

test('requests that come too early or too late, and an input that is cut short', () => {
  assert.equal(converse(hover({})).responses[0].error.code, ErrorCodes.ServerNotInitialized);
  assert.equal(converse(start + message('shutdown', null, 6) + hover({})).responses[1].error.code, ErrorCodes.InvalidRequest);
  assert.equal(converse(start + hover({}).slice(0, -1)).responses[0].error.code, ErrorCodes.ParseError);
  assert.equal(converse(start + message('exit')).status, 1);
});
