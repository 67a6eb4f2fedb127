'use strict';

const assert = require('assert/strict');
const { once } = require('events');
const { device } = require('../editor_paths');
const { scenario } = require('./editor');

const framed = (content) => Buffer.concat([Buffer.from(`Content-Length: ${content.length}\r\n\r\n`), Buffer.from(content)]);
const request = (members) => framed(JSON.stringify({ seq: 900, type: 'request', command: 'threads', ...members }));

const malformed = {
  'no length': ['Content-Type: text\r\n\r\n{}', /Content-Length/],
  'a length that is no number': ['Content-Length: ten\r\n\r\n{}', /Content-Length/],
  'a negative length': ['Content-Length: -2\r\n\r\n{}', /Content-Length/],
  'a huge length': [`Content-Length: ${'9'.repeat(30)}\r\n\r\n{}`, /Content-Length/],
  'a message over the limit': [framed(' '.repeat(2 ** 20 + 1)), /Content-Length from 0 to 1048576/],
  'a header with no end': ['x'.repeat(5000), /blank line/],
  'nothing': [framed(''), /JSON object/],
  'bad JSON': [framed('{"seq":'), /JSON object/],
  'bad UTF-8': [framed(Buffer.from('{"seq":900,"command":"\xff"}', 'latin1')), /UTF-8/],
  'an array': [framed('[]'), /JSON object/],
  'deep nesting': [framed(`{"a":${'['.repeat(200000)}${']'.repeat(200000)}}`), /levels deep/],
  'no seq': [request({ seq: undefined }), /"seq"/],
  'a seq of 0': [request({ seq: 0 }), /"seq"/],
  'a vast seq': [request({ seq: 1e30 }), /"seq"/],
  'an event': [request({ type: 'event' }), /"type"/],
  'a command that is no string': [request({ command: 7 }), /"command"/],
  'an unknown command': [request({ command: 'fly\u001b' }), /does not know/],
  'arguments that are no object': [request({ arguments: 'x' }), /"arguments"/],
};

scenario('each malformed message gets an error response, and the next is understood', async (editor) => {
  await editor.enter(['10 PRINT 1']);
  for (const [name, [bytes, reason]] of Object.entries(malformed)) {
    editor.outputStream.write(bytes);
    const [response] = await once(editor, 'response');
    assert.equal(response.success, false, name);
    assert.match(response.message, reason, name);
    assert.equal(await editor.value('6*7'), '42', name);
  }
});

scenario('requests out of order are refused', async (editor) => {
  await assert.rejects(editor.launchRequest({ program: 'x.bas' }), /must be initialize/);
  await editor.initializeRequest();
  await assert.rejects(editor.initializeRequest(), /only once/);
  for (const command of ['continue', 'stepBack', 'pause', 'stackTrace', 'terminate'])
    await assert.rejects(editor.send(command, { threadId: 1 }), /no program/);
  const program = editor.write('one.bas', ['10 PRINT 1']);
  await editor.launchRequest({ program });
  await assert.rejects(editor.launchRequest({ program }), /already/);
  await assert.rejects(editor.nextRequest({ threadId: 1 }), /after configurationDone/);
});

scenario('a launch that fails says why, and another may follow', async (editor) => {
  await editor.initializeRequest();
  const program = editor.write('one.bas', ['10 PRINT 1']);
  const launches = [
    [{}, /"program" must be a string/],
    [{ program: 'missing.bas' }, /missing\.bas/],
    [{ program: device }, /not an ordinary file/],
    [{ program, font: device }, /not an ordinary file/],
    [{ program: editor.write('bad.bas', ['10 PRINT 1', '20 PRINT 1+']) }, /bad\.bas:2:12: /],
    [{ program, seed: 65536 }, /"seed" must be a whole number from 0 to 65535/],
    [{ program, dialect: 'bbc' }, /one of auto, sinclair, microsoft/],
    [{ program, keys: '☃' }, /no key/],
    [{ program, stopOnEntry: 'yes' }, /true or false/],
  ];
  for (const [launch, reason] of launches) await assert.rejects(editor.launchRequest(launch), reason);
  await editor.launchRequest({ program });
  await editor.eventAfter('terminated', 'configurationDone');
});

scenario('no value of any argument upsets the adapter', async (editor) => {
  await editor.enter(['10 DIM a(2): LET a$=CHR$ 0+CHR$ 27+CHR$ 255', '20 STOP']);
  await editor.stopAfter('next');
  await editor.stopAfter('next');
  const { source } = editor;
  const requests = {
    setBreakpoints: { source, breakpoints: [] },
    setFunctionBreakpoints: { breakpoints: [] },
    setDataBreakpoints: { breakpoints: [] },
    setExceptionBreakpoints: { filters: [] },
    breakpointLocations: { source, line: 1, endLine: 2 },
    dataBreakpointInfo: { name: 'a$', variablesReference: 1 },
    stackTrace: { startFrame: 0, levels: 1 },
    scopes: { frameId: 1 },
    variables: { variablesReference: 1, start: 0, count: 9, filter: 'named' },
    setVariable: { variablesReference: 1, name: 'a$', value: 'a$' },
    evaluate: { expression: 'a$', context: 'repl' },
    readMemory: { memoryReference: '0', offset: 0, count: 1 },
    disassemble: { memoryReference: '0', offset: 0, instructionOffset: 0, instructionCount: 1 },
    setInstructionBreakpoints: { breakpoints: [] },
    gotoTargets: { source, line: 1, column: 1 },
    completions: { text: 'p', column: 1 },
    source: { source: { sourceReference: 1 } },
  };
  const values = [null, true, -1, 0, 5, 0.5, 2 ** 31 - 1, 2 ** 53, '', ':', '\0é', '('.repeat(5000), [1], [{}], { a: 1 },
    [{ line: 0, name: '0:0', dataId: '', logMessage: '{' }]];
  for (const [command, good] of Object.entries(requests))
    for (const name of Object.keys(good))
      await Promise.allSettled(values.map((value) => editor.send(command, { ...good, [name]: value })));
  assert.equal(await editor.value('CODE a$(2)'), '27');
  await assert.rejects(editor.breakAt(...Array(1001).fill({ line: 1 })), /at most 1000 breakpoints/);
});

scenario('input that ends inside a message gets an error response and a clean exit', async (editor) => {
  await editor.enter(['10 GO TO 10']);
  await editor.continueRequest({ threadId: 1 });
  editor.outputStream.end('Content-Length: 50\r\n\r\n{');
  assert.deepEqual(await once(editor._adapterProcess, 'close'), [0, null]);
  assert.match(editor.messages.at(-1).message, /middle of a message/);
});
