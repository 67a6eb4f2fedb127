'use strict';

const assert = require('assert/strict');
const { execFileSync } = require('child_process');
const { once } = require('events');
const { uriFor } = require('../editor_paths');
const { scenario } = require('./editor');

const fight = [
  '# The lines of the file are not the lines of the program.',
  '10 LET h=20: DIM a(2,3): LET n$="£"',
  '',
  '20 FOR i=1 TO 5: GO SUB 100: NEXT i',
  '30 PRINT "left ";h: STOP',
  '100 LET h=h-i: GO SUB 200',
  '110 RETURN',
  '200 LET a(2,3)=h: RETURN',
];
const repl = (expression) => ({ expression, context: 'repl' });

scenario('a program runs to its end, and what it prints comes as output', async (editor) => {
  await editor.launch({ program: editor.write('fight.bas', fight) });
  assert.deepEqual(await editor.eventAfter('exited', 'configurationDone'), { exitCode: 0 });
  await assert.rejects(editor.continueRequest({ threadId: 1 }), /has ended/);
  assert.equal(editor.printed('stdout'), 'left 5\n');
  assert.equal(editor.printed('console'), '9 STOP statement, 30:2\n');
  assert.ok(editor.messages.some((it) => it.event === 'terminated'));
});

scenario('a script stops at breakpoints on the way, and then where it fails', async (editor) => {
  const path = editor.write('ask.bas', ['10 LET t=0', '20 INPUT n', '30 LET t=t+n', '40 GO TO 20']);
  const program = editor.write('ask.play', ['inkey script 1', 'program ask.bas', 'type "4"', 'type "5"', 'expect value t=0']);
  await editor.launch({ program });
  editor.source = { path };
  await editor.breakAt({ line: 3, condition: 'n=5' });
  assert.equal((await editor.eventAfter('stopped', 'configurationDone')).reason, 'breakpoint');
  assert.equal(await editor.value('t'), '4');
  await editor.stopAfter('continue');
  assert.equal(await editor.value('t'), '9');
  assert.match(editor.printed('stderr'), /ask\.play:5: t=0 is false/);
  await editor.stopAfter('reverseContinue');
  assert.equal(await editor.value('t'), '4');
});

for (const line of [2, 6])
  scenario(`the client's own sequence hits a breakpoint on line ${line}`, async (editor) => {
    const path = editor.write('fight.bas', fight);
    await editor.hitBreakpoint({ program: path }, { path, line });
  });

scenario('breakpoints that come before the launch are set by it', async (editor) => {
  editor.source = { path: editor.write('fight.bas', fight) };
  await editor.initializeRequest();
  assert.equal((await editor.breakAt({ line: 3 }))[0].reason, 'pending');
  await editor.configurationDoneRequest();
  assert.equal((await editor.stopAfter('launch', { program: 'fight.bas' })).at, '4:4');
  const { breakpoint } = editor.messages.find((it) => it.event === 'breakpoint').body;
  assert.deepEqual([breakpoint.verified, breakpoint.line], [true, 4]);
});

scenario('steps go by statement, in both directions', async (editor) => {
  const entry = await editor.enter(fight);
  assert.deepEqual([entry.reason, entry.at, entry.frame.endColumn], ['entry', '2:4', 12]);
  const path = [['next', '2:14'], ['next', '2:26'], ['next', '4:4'], ['next', '4:18'], ['next', '4:30'],
    ['stepBack', '7:5'], ['stepOut', '4:30'], ['stepIn', '4:18'], ['stepIn', '6:5'], ['reverseContinue', '2:4']];
  for (const [command, at] of path) assert.equal((await editor.stopAfter(command)).at, at, command);
  await assert.rejects(editor.stepOutRequest({ threadId: 1 }), /not in a subroutine/);
});

scenario('the GO SUB stack is the frames', async (editor) => {
  await editor.enter(fight);
  await editor.breakAt({ line: 8 });
  await editor.stopAfter('continue');
  const { stackFrames, totalFrames } = await editor.ask('stackTrace', { threadId: 1 });
  assert.deepEqual(stackFrames.map((it) => [it.name, it.line]),
    [['GO SUB 200, 200:1', 8], ['GO SUB 100, 100:2', 6], ['main, 20:2', 4]]);
  const page = await editor.ask('stackTrace', { threadId: 1, startFrame: 1, levels: 1 });
  assert.deepEqual([totalFrames, page.stackFrames], [3, [stackFrames[1]]]);
  assert.equal((await editor.ask('threads')).threads.length, 1);
});

scenario('breakpoints take conditions, hit counts, messages and columns', async (editor) => {
  await editor.enter(fight);
  const points = await editor.breakAt({ line: 6, condition: 'i=2' }, { line: 8, column: 19, hitCondition: '>3' },
    { line: 7, logMessage: 'h is {h}' }, { line: 99 }, { line: 5, condition: '1+' }, { line: 5, hitCondition: 'x' });
  assert.deepEqual(points.map((it) => it.verified), [true, true, true, false, false, false]);
  const first = await editor.stopAfter('continue');
  assert.deepEqual([first.reason, first.hitBreakpointIds, await editor.value('i')], ['breakpoint', [points[0].id], '2']);
  assert.deepEqual([(await editor.stopAfter('continue')).at, await editor.value('i')], ['8:19', '4']);
  assert.equal(editor.printed('console'), 'h is 19\nh is 17\nh is 14\n');
  const { breakpoints } = await editor.ask('breakpointLocations', { source: editor.source, line: 4 });
  assert.deepEqual(breakpoints.map((it) => it.column), [4, 18, 30]);
});

scenario("a breakpoint keeps its hits when its neighbours change, and another file's do nothing", async (editor) => {
  await editor.enter(fight);
  await editor.breakAt({ line: 6, hitCondition: '3' }, { line: 7, condition: 'i=2' });
  await editor.stopAfter('continue');
  await editor.breakAt({ line: 6, hitCondition: '3' });
  const other = await editor.ask('setBreakpoints', { source: { path: 'other.bas' }, breakpoints: [{ line: 4 }] });
  assert.equal(other.breakpoints[0].verified, false);
  assert.deepEqual([(await editor.stopAfter('continue')).at, await editor.value('i')], ['6:5', '3']);
});

scenario('a data breakpoint finds the last change from the end, going back', async (editor) => {
  await editor.enter(fight, { stopAtEnd: true });
  assert.equal((await editor.stopAfter('continue')).description, '9 STOP statement, 30:2');
  const { variablesReference } = await editor.scope('Variables');
  const { dataId } = await editor.ask('dataBreakpointInfo', { variablesReference, name: 'h' });
  await editor.ask('setDataBreakpoints', { breakpoints: [{ dataId }] });
  const stop = await editor.stopAfter('reverseContinue');
  assert.deepEqual([stop.reason, stop.at, await editor.value('h')], ['data breakpoint', '6:5', '10']);
  assert.match(editor.printed('console'), /h changes from 10 to 5 at 100:1/);
  assert.equal((await editor.ask('dataBreakpointInfo', { name: 'nobody' })).dataId, null);
  assert.deepEqual([(await editor.stopAfter('continue')).at, await editor.value('h')], ['6:16', '5']);
  await editor.stopAfter('continue');
  await editor.eventAfter('terminated', 'continue');
  assert.equal(editor.printed('stdout'), 'left 5\n');
});

scenario('scopes show variables, arrays by the page, loops and system variables', async (editor) => {
  await editor.enter(fight);
  await editor.breakAt({ line: 7 });
  await editor.stopAfter('continue');
  const { rows } = await editor.scope('Variables');
  assert.deepEqual([rows.h.value, rows.n$.value, rows['a()'].indexedVariables], ['19', '"£"', 6]);
  const { variablesReference } = rows['a()'];
  const { variables } = await editor.ask('variables', { variablesReference, filter: 'indexed', start: 4, count: 9 });
  assert.deepEqual(variables.map((it) => [it.name, it.value]), [['a(2,2)', '0'], ['a(2,3)', '19']]);
  assert.equal((await editor.ask('evaluate', { expression: 'a()' })).variablesReference, variablesReference);
  assert.match((await editor.scope('Run')).rows.i.value, /to 5 step 1/);
  assert.equal((await editor.scope('System variables')).rows.SEED.value, '0');
});

scenario('variables can be set, and a mistake changes nothing', async (editor) => {
  await editor.enter(fight);
  await editor.stopAfter('next');
  const { variablesReference } = await editor.scope('Variables');
  assert.equal((await editor.ask('setVariable', { variablesReference, name: 'h', value: 'h*2' })).value, '40');
  assert.equal((await editor.ask('setExpression', { expression: 'h', value: 'h+1' })).value, '41');
  assert.equal(await editor.value('LET h=h+1'), '42');
  await assert.rejects(editor.ask('setVariable', { variablesReference, name: 'h', value: '"x"' }));
  await assert.rejects(editor.value('1/0'), /Number too big/);
  await assert.rejects(editor.value(':fly'), /no such command/);
  assert.equal(await editor.value('RND'), await editor.value('RND'));
  await editor.eventAfter('terminated', 'continue');
  assert.equal(editor.printed('stdout'), 'left 27\n');
});

const faulty = ['10 DIM a(3): LET i=4', '20 PRINT a(i)'];

scenario('an error stops with the state intact, and can be mended', async (editor) => {
  await editor.enter(faulty);
  const stop = await editor.stopAfter('continue');
  assert.deepEqual([stop.reason, stop.at], ['exception', '2:4']);
  assert.equal((await editor.ask('exceptionInfo', { threadId: 1 })).exceptionId, '3 Subscript wrong, 20:1');
  await editor.value('LET i=3');
  assert.deepEqual(await editor.eventAfter('exited', 'continue'), { exitCode: 0 });
});

scenario('an error ends the run if the client does not want to stop', async (editor) => {
  await editor.enter(faulty);
  await editor.setExceptionBreakpointsRequest({ filters: [] });
  assert.deepEqual(await editor.eventAfter('exited', 'continue'), { exitCode: 1 });
  assert.match(editor.printed('stderr'), /program\.bas:2:4: 3 Subscript wrong/);
});

scenario('noDebug passes breakpoints and errors', async (editor) => {
  editor.source = { path: editor.write('faulty.bas', faulty) };
  await editor.launch({ program: editor.source.path, noDebug: true });
  await editor.breakAt({ line: 2 });
  assert.deepEqual(await editor.eventAfter('exited', 'configurationDone'), { exitCode: 1 });
});

scenario('a running program takes requests: pause, a new breakpoint, terminate', async (editor) => {
  await editor.enter(['10 LET n=0', '20 LET n=n+1', '30 GO TO 20']);
  await editor.continueRequest({ threadId: 1 });
  await assert.rejects(editor.nextRequest({ threadId: 1 }), /is running/);
  assert.equal((await editor.stopAfter('pause')).reason, 'pause');
  await editor.continueRequest({ threadId: 1 });
  assert.equal((await editor.stopAfter('setBreakpoints', { source: editor.source, breakpoints: [{ line: 3 }] })).at, '3:4');
  await editor.breakAt();
  await editor.continueRequest({ threadId: 1 });
  await editor.eventAfter('terminated', 'terminate');
});

scenario('pause reaches a statement that would take years', async (editor) => {
  const names = 'abcdefghijklmnopqrstuvwxyz';
  const definitions = [...names].map((name, at) => `DEF FN ${name}()=1${at ? `+FN ${names[at - 1]}()`.repeat(4) : ''}`);
  await editor.enter([`10 ${definitions.join(':')}`, '20 PRINT FN z()']);
  await editor.stopAfter('evaluate', repl(':until 20'));
  await editor.continueRequest({ threadId: 1 });
  const stop = await editor.stopAfter('pause');
  assert.deepEqual([stop.reason, stop.at], ['pause', '2:4']);
});

scenario('with no window, the screen and the keys go through the client', async (editor) => {
  await editor.enter(['10 PRINT AT 2,3;"name?"', '20 INPUT n$', '30 PRINT AT 3,0;n$', '40 PAUSE 0'], { keys: 'J' });
  assert.equal((await editor.stopAfter('continue')).description, 'Waiting for a key');
  assert.match(editor.printed('stdout'), /^\| {3}name\? +\|$/m);
  await editor.value(':keys o\\n');
  assert.equal((await editor.stopAfter('continue')).at, '4:4');
  assert.match((await editor.scope('Screen')).rows['03'].value, /^\|Jo +\|$/);
  assert.equal(await editor.value(':who 3 1'), 'Drawn by 30:1');
  assert.equal((await editor.stopAfter('evaluate', repl(':who 3 1 back'))).at, '3:4');
  assert.match((await editor.value(':screen')).split('\n')[4], /^\| +\|$/);
  await assert.rejects(editor.value(':who 24 0'), /a row/);
});

scenario('the console has the motions that the protocol lacks', async (editor) => {
  await editor.enter(fight);
  await editor.value(':trace on');
  assert.equal((await editor.stopAfter('evaluate', repl(':until 110'))).at, '7:5');
  assert.match(editor.printed('console'), /20:2\n100:1\n100:2\n200:1\n/);
  assert.equal((await editor.stopAfter('evaluate', repl(':reverse-next'))).at, '6:16');
  assert.equal((await editor.stopAfter('evaluate', repl(':reverse-finish'))).at, '4:18');
  assert.match(await editor.value(':help'), /:keys TEXT/);
});

scenario('a tape is debugged in its listing', async (editor) => {
  execFileSync(process.env.INKEY, ['convert', editor.write('fight.bas', fight), 'fight.tap'], { cwd: editor.folder });
  await editor.launch({ program: 'fight.tap' });
  await editor.setFunctionBreakpointsRequest({ breakpoints: [{ name: '100:2' }] });
  const { reason, at, frame } = await editor.stopAfter('configurationDone');
  assert.deepEqual([reason, at], ['function breakpoint', '4:16']);
  const { content } = await editor.ask('source', { sourceReference: frame.source.sourceReference });
  assert.equal(content.split('\n')[3], '100 LET h=h-i: GO SUB 200');
  editor.source = frame.source;
  await editor.breakAt({ line: 6 });
  assert.equal((await editor.stopAfter('continue')).frame.name, 'GO SUB 200, 200:1');
});

scenario('a client may count from 0 and use URIs', async (editor) => {
  editor.write('fight.bas', fight);
  editor.source = { path: uriFor(`${editor.folder}/fight.bas`) };
  await editor.initializeRequest({ adapterID: 'inkey', linesStartAt1: false, columnsStartAt1: false, pathFormat: 'uri' });
  await editor.launchRequest({ program: 'fight.bas' });
  await editor.breakAt({ line: 5 });
  const { at, frame } = await editor.stopAfter('configurationDone');
  assert.deepEqual([at, frame.name, frame.source.path], ['5:4', 'GO SUB 100, 100:1', editor.source.path]);
});

scenario('the seed and the frame limit reach the machine', async (editor) => {
  await editor.enter(['10 GO TO 10'], { seed: 77, maxFrames: 10 });
  assert.equal(await editor.value('SEED'), '77');
  await editor.eventAfter('terminated', 'continue');
  await Promise.all([once(editor._adapterProcess, 'exit'), editor.disconnectRequest()]);
});

scenario('a vast array comes a page at a time', async (editor) => {
  await editor.enter(['10 DIM a(300,300): STOP'], { limitTo48K: false });
  await editor.stopAfter('next');
  const { variablesReference } = (await editor.scope('Variables')).rows['a()'];
  assert.equal((await editor.ask('variables', { variablesReference })).variables.length, 20000);
  assert.equal((await editor.ask('variables', { variablesReference, start: 89999 })).variables[0].name, 'a(300,300)');
});
