'use strict';

const assert = require('assert/strict');
const { scenario } = require('./editor');

// 40000 CALL 40004; RET; 40004 LD BC,7; RET
const program = ['10 FOR a=40000 TO 40007: READ b: POKE a,b: NEXT a', '20 DATA 205,68,156,201,1,7,0,201', '30 PRINT USR 40000', '40 STOP'];

async function stopInRoutine(editor) {
  await editor.enter(program);
  await editor.ask('setInstructionBreakpoints', { breakpoints: [{ instructionReference: '0x9C45', offset: -1 }] });
  return editor.stopAfter('continue');
}

scenario('machine code has breakpoints, frames, and steps in both directions', async (editor) => {
  assert.equal((await stopInRoutine(editor)).reason, 'instruction breakpoint');
  const { stackFrames, totalFrames } = await editor.ask('stackTrace', { threadId: 1 });
  assert.deepEqual([totalFrames, ...stackFrames.map((it) => it.name)], [3, '40004: LD BC,7', '40000: CALL 40004', 'main, 30:1']);
  await editor.ask('setInstructionBreakpoints', { breakpoints: [] });
  const path = [['stepBack', undefined, '40000'], ['next', undefined, '40003'], ['stepBack', 'statement', '3:4'],
    ['stepIn', 'instruction', '40000'], ['stepIn', undefined, '40004'], ['stepOut', undefined, '40003'], ['stepOut', undefined, '4:4']];
  for (const [command, granularity, expected] of path) {
    const { frame, at } = await editor.stopAfter(command, { granularity });
    assert.equal(frame.instructionPointerReference ?? at, expected, command);
  }
});

scenario('registers are a scope, and can be set', async (editor) => {
  await stopInRoutine(editor);
  await editor.stopAfter('stepIn');
  const { variablesReference, rows } = await editor.scope('Registers');
  assert.deepEqual([rows.BC.value, rows.BC.evaluateName, rows.PC.memoryReference], ['7', '%BC', '40007']);
  assert.equal((await editor.ask('setVariable', { variablesReference, name: 'C', value: '%c*6' })).value, '42');
  await editor.eventAfter('terminated', 'continue');
  assert.equal(editor.printed('stdout'), '42\n');
});

scenario('memory is read and disassembled, up to its ends and past them', async (editor) => {
  await stopInRoutine(editor);
  const read = (memoryReference, offset, count) => editor.ask('readMemory', { memoryReference, offset, count });
  assert.deepEqual([...Buffer.from((await read('40005', -1, 4)).data, 'base64')], [1, 7, 0, 201]);
  assert.equal(Buffer.from((await read('0xFFFE', 0, 9)).data, 'base64').length, 2);
  assert.equal((await read('0', -3, 9)).unreadableBytes, 3);
  const list = async (memoryReference, instructionOffset, instructionCount, offset) =>
    (await editor.ask('disassemble', { memoryReference, offset, instructionOffset, instructionCount })).instructions;
  assert.deepEqual((await list('40004', -2, 4)).map((it) => `${it.address} ${it.instruction}`),
    ['40000 CALL 40004', '40003 RET', '40004 LD BC,7', '40007 RET']);
  assert.deepEqual((await list('0', -2, 3)).map((it) => it.presentationHint), ['invalid', 'invalid', undefined]);
  assert.equal((await list('65535', 1, 1))[0].presentationHint, 'invalid');
  const places = (rows) => rows.map((it) => it.address + (it.presentationHint ? '?' : '')).join(' ');
  assert.equal(places(await list('40005', 0, 2, -1)), '40004 40007');
  assert.equal(places(await list('0', -1, 4, -2)), '-3? -2? -1? 0');
  assert.equal(places(await list('65535', -2, 3, 2)), '65535 65536? 65537?');
  await assert.rejects(list('here', 0, 1), /must be an address/);
});
