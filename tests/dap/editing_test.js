// What an editor needs beyond plain stepping: the panel, hovers, errors, and changing the program as it runs.
'use strict';

const assert = require('assert/strict');
const { execFileSync } = require('child_process');
const { on } = require('events');
const fs = require('fs');
const path = require('path');
const { scenario } = require('./editor');

async function screenShowing(editor, pattern) {
  for await (const [{ body }] of on(editor, 'inkey/screen')) if (pattern.test(body.text.join('\n'))) return body;
}

scenario('a panel is sent the screen, and its keys are held, typed and pasted', async (editor) => {
  await editor.enter(['10 IF INKEY$<>"Q" THEN GO TO 10', '20 PRINT "down"', '30 IF INKEY$<>"" THEN GO TO 30',
    '40 IF IN 31<>8 THEN GO TO 40', '50 PRINT "up"', '60 IF IN 31 THEN GO TO 60', '70 INPUT n$: PRINT "hello ";n$: PAUSE 0'],
  { panel: true });
  const shownAfter = async (pattern, command, args) =>
    (await Promise.all([screenShowing(editor, pattern), editor.send(command, args)]))[0];
  await editor.continueRequest({ threadId: 1 });
  const shown = await shownAfter(/down/, 'inkey/key', { down: true, key: 'Q', code: 'KeyQ' });
  const png = Buffer.from(shown.png, 'base64');
  assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ['PNG', 320, 240]);
  assert.equal(png.toString('base64'), shown.png);
  await editor.send('inkey/key', { down: false, key: 'q', code: 'KeyQ' });
  await editor.send('inkey/key', { down: true, key: 'Dead', code: 'Quote' });
  await Promise.all([editor.waitForEvent('stopped'), editor.breakAt({ line: 4 })]);
  await editor.breakAt();
  await editor.continueRequest({ threadId: 1 });
  await shownAfter(/up/, 'inkey/key', { down: true, key: 'ArrowUp', code: 'ArrowUp' });
  await shownAfter(/""|"L"/, 'inkey/releaseKeys');
  await shownAfter(/hello Jo/, 'inkey/paste', { text: 'Jo\n' });
  assert.equal((await editor.stopAfter('inkey/key', { down: true, key: 'Escape' })).reason, 'pause');
  await shownAfter(/^\s*$/, 'reverseContinue', { threadId: 1 });
});

scenario('the screen can be asked for with no panel, but keys cannot be pressed', async (editor) => {
  await editor.enter(['10 PRINT "hi"', '20 STOP']);
  await editor.stopAfter('next');
  assert.equal((await editor.ask('inkey/screen')).text[0], 'hi'.padEnd(32));
  await assert.rejects(editor.ask('inkey/key', { down: true, key: 'a' }), /"panel": true/);
});

scenario('a hover takes in the dollar and the subscripts, and columns count UTF-16 units', async (editor) => {
  await editor.enter(['10 DIM y(2): LET i=2: LET y(i)=7: LET n=1: LET n$="Jo"', '15 PRINT "\u{1F170}";n$;y(i);n: STOP']);
  await editor.breakAt({ line: 2, column: 26 });
  assert.equal((await editor.stopAfter('continue')).at, '2:26');
  const hover = async (expression, column) =>
    (await editor.ask('evaluate', { expression, context: 'hover', source: editor.source, line: 2, column })).result;
  assert.deepEqual([await hover('n', 15), await hover('y', 18), await hover('i', 20), await hover('n', 23)],
    ['"Jo"', '7', '2', '1']);
  assert.equal(await hover('y(i)+n', 23), '8');
});

scenario('a hover finds its variable in the listing of a tape', async (editor) => {
  const program = editor.write('a.bas', ['10 DIM a$(2,3): LET a$(2)="abc": STOP']);
  execFileSync(process.env.INKEY, ['convert', program, 'a.tap', '--autostart', '10'], { cwd: editor.folder });
  await editor.launch({ program: 'a.tap', stopOnEntry: true });
  await editor.stopAfter('configurationDone');
  await editor.stopAfter('next');
  const { source } = (await editor.stopAfter('next')).frame;
  const { result } = await editor.ask('evaluate', { expression: 'a', context: 'hover', source, line: 1, column: 21 });
  assert.equal(result, '"abc"');
});

scenario('a hover finds a Microsoft variable with its type and its subscripts', async (editor) => {
  await editor.enter(['10 N%(1)=7:END']);
  await editor.stopAfter('next');
  const hover = { expression: 'N', context: 'hover', source: editor.source, line: 1, column: 4 };
  assert.equal((await editor.ask('evaluate', hover)).result, '7');
});

scenario('variables keep their order when a string is given a new value', async (editor) => {
  await editor.enter(['10 LET n$="a": LET z=1: LET b=2: LET n$="b": STOP']);
  for (let step = 0; step < 4; step++) await editor.stopAfter('next');
  assert.deepEqual(Object.keys((await editor.scope('Variables')).rows), ['b', 'n$', 'z']);
});

scenario('a launch that fails shows ten errors, and has sent them all to the console first', async (editor) => {
  await editor.initializeRequest();
  const program = editor.write('bad.bas', Array.from({ length: 12 }, (_, at) => `${at + 1} PRINT 1+`));
  await assert.rejects(editor.launchRequest({ program }));
  const { error } = editor.messages.at(-1).body;
  assert.deepEqual([error.showUser, error.format.match(/bad\.bas:\d+:/g).length], [true, 10]);
  assert.match(error.format, /and 2 more$/);
  assert.match(editor.printed('stderr'), /bad\.bas:12:/);
});

scenario("a tape's listing takes breakpoints by nvim-dap's name for it", async (editor) => {
  execFileSync(process.env.INKEY, ['convert', editor.write('a.bas', ['10 LET a=1', '20 STOP']), 'a.tap'], { cwd: editor.folder });
  await editor.launch({ program: 'a.tap', stopOnEntry: true });
  const { source } = (await editor.stopAfter('configurationDone')).frame;
  editor.source = { path: `dap-src://7/${source.sourceReference}/${source.name}` };
  assert.equal((await editor.breakAt({ line: 2 }))[0].verified, true);
  assert.equal((await editor.stopAfter('continue')).at, '2:4');
});

scenario("LOAD looks beside the archive's program that tapeProgram chose", async (editor) => {
  const options = { cwd: editor.folder };
  const files = ['first', 'second'].flatMap((game) => {
    fs.mkdirSync(path.join(editor.folder, game));
    return Object.entries({ [game]: 'LOAD "part": STOP', part: `PRINT "${game} part"` }).map(([name, text]) => {
      const tape = `${game}/${name}.tap`;
      const source = editor.write(`${game}/${name}.bas`, [`10 ${text}`]);
      execFileSync(process.env.INKEY, ['convert', source, tape, '--autostart', '10'], options);
      return tape;
    });
  });
  execFileSync('cmake', ['-E', 'tar', 'cf', 'games.zip', '--format=zip', ...files], options);
  await editor.launch({ program: 'games.zip', tapeProgram: 'second', stopAtEnd: true });
  await editor.stopAfter('configurationDone');
  assert.match(editor.printed('stdout'), /second part/);
});

const repl = (expression) => ({ expression, context: 'repl' });
const counter = ['10 LET h=0', '20 LET h=h+1', '30 POKE 40001,h: GO TO 20'];

scenario("the console takes the prompt's commands, and a variable comes before a short form", async (editor) => {
  editor.source = { path: editor.write('program.bas', counter) };
  await editor.initializeRequest({ adapterID: 'inkey', supportsInvalidatedEvent: true });
  await editor.launchRequest({ program: 'program.bas', stopOnEntry: true });
  await editor.stopAfter('configurationDone');
  assert.equal((await editor.stopAfter('evaluate', repl('step 2'))).at, '3:4');
  assert.deepEqual([await editor.value('h'), await editor.value('PRINT h+1')], ['1', 'h+1 = 2']);
  assert.match(await editor.value(':h'), /reverse-continue/);
  assert.deepEqual(await editor.eventAfter('invalidated', 'evaluate', repl('LET h=5')), { areas: ['variables'] });
  assert.equal(await editor.value('screenshot a.scr'), 'Saved a.scr');
  assert.equal(fs.statSync(path.join(editor.folder, 'a.scr')).size, 6912);
  assert.deepEqual((await editor.ask('completions', { text: 'rel x', column: 4 })).targets, [{ label: 'reload', length: 3 }]);
  await editor.eventAfter('terminated', 'evaluate', repl('quit'));
});

scenario("the console's breakpoints live beside the editor's", async (editor) => {
  await editor.enter(counter);
  await editor.value('break 30:2 if h=3');
  const [{ id }] = await editor.breakAt({ line: 2, condition: 'h=5' });
  assert.equal((await editor.value('breakpoints')).split('\n').length, 2);
  assert.equal((await editor.stopAfter('continue')).at, '3:18');
  const { reason, breakpoint } = await editor.eventAfter('breakpoint', 'evaluate', repl(`delete ${id}`));
  assert.deepEqual([reason, breakpoint.id], ['removed', id]);
});

scenario('a data breakpoint watches several bytes at a hexadecimal address', async (editor) => {
  await editor.enter(counter);
  const { dataId } = await editor.ask('dataBreakpointInfo', { name: '0x9C40', asAddress: true, bytes: 2 });
  await editor.ask('setDataBreakpoints', { breakpoints: [{ dataId }] });
  assert.equal((await editor.stopAfter('continue')).reason, 'data breakpoint');
  assert.match(editor.printed('console'), /PEEK 40001 changes from 0 to 1/);
});

scenario('Jump to Cursor moves the next statement', async (editor) => {
  await editor.enter(counter);
  const { targets } = await editor.ask('gotoTargets', { source: editor.source, line: 3, column: 20 });
  const stop = await editor.stopAfter('goto', { targetId: targets[0].id });
  assert.deepEqual([targets[0].label, stop.reason, stop.at], ['30:2', 'goto', '3:18']);
});

scenario('a running program is reloaded, and its breakpoints follow the file', async (editor) => {
  await editor.enter(['10 LET h=7', '20 GO TO 20']);
  await editor.stopAfter('next');
  await editor.continueRequest({ threadId: 1 });
  editor.write('program.bas', ['10 LET h=1', '20 GO TO 1+']);
  await assert.rejects(editor.ask('inkey/reload'), /program\.bas:2:/);
  editor.write('program.bas', ['# A new title', '10 LET h=1', '20 GO TO 30', '30 LET h=h*6', '40 STOP']);
  assert.equal((await editor.breakAt({ line: 5 }))[0].verified, false);
  const stop = await editor.stopAfter('inkey/reload');
  assert.deepEqual([stop.at, stop.frame.source.path, await editor.value('h')], ['5:4', editor.source.path, '42']);
});

scenario('breakpoints and frames are in the included files, and a reload brings in new machine code', async (editor) => {
  const source = { path: editor.write('show.bas', ['# Shows it.', '@show: PRINT USR #go', 'RETURN']) };
  editor.write('go.asm', [' ORG 60000', 'go: ld bc,7', ' ret']);
  await editor.enter(['#include "go.asm"', 'GO TO @main', '#include "show.bas"', '@main: GO SUB @show', 'GO SUB @show']);
  const [set] = (await editor.ask('setBreakpoints', { source, breakpoints: [{ line: 1 }] })).breakpoints;
  assert.deepEqual([set.verified, set.source.name, set.line], [true, 'show.bas', 2]);
  await editor.stopAfter('continue');
  const { stackFrames } = await editor.ask('stackTrace', { threadId: 1 });
  assert.deepEqual(stackFrames.map((it) => `${it.source.name}:${it.line}`), ['show.bas:2', 'program.bas:4']);
  const [, label] = (await editor.ask('setFunctionBreakpoints', { breakpoints: [{ name: 'go' }, { name: '@main' }] })).breakpoints;
  assert.deepEqual([label.verified, label.line], [true, 4]);
  assert.equal((await editor.stopAfter('continue')).frame.name, '60000 <go>: LD BC,7');
  await editor.ask('setFunctionBreakpoints', { breakpoints: [] });
  await editor.stopAfter('continue');
  editor.write('go.asm', [' ORG 60000', 'go: ld bc,8', ' ret']);
  await editor.ask('inkey/reload');
  await editor.eventAfter('terminated', 'continue');
  assert.equal(editor.printed('stdout'), '7\n8\n');
});
