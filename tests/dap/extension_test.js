// The VS Code extension's grammar and problem matcher. ../vscode tries the rest of it in the editor itself.
'use strict';

const assert = require('assert/strict');
const { spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');
const { test } = require('node:test');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');

const folder = path.join(__dirname, '../../interpreter/hosts/vscode');
const { contributes } = require(path.join(folder, 'package.json'));

async function highlight(line) {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')).buffer);
  const [{ scopeName, path: file }] = contributes.grammars;
  const loadGrammar = async () => require(path.join(folder, file));
  const grammar = await new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar }).loadGrammar(scopeName);
  const tokens = grammar.tokenizeLine(line).tokens.filter((it) => it.scopes.length > 1);
  return tokens.map((it) => `${line.slice(it.startIndex, it.endIndex)} ${it.scopes.at(-1).split('.')[0]}`);
}

test('the grammar tells keywords from names, strings and remarks', async () => {
  assert.deepEqual(await highlight('10 IF total>1e3 THEN go to @end: PRINT CHR$ a$;"REM\\a": REM "x": PRINT'), [
    '10 constant', 'IF keyword', 'total variable', '> keyword', '1e3 constant', 'THEN keyword', 'go to keyword',
    '@end entity', 'PRINT keyword', 'CHR$ support', 'a$ variable', '" string', 'REM string', '\\a constant',
    '" string', 'REM "x": PRINT comment']);
});

test("the problem matcher reads inkey's errors and warnings, and not the lines that they quote", () => {
  fs.writeFileSync('problems.bas', '20 PRINT 1\n10 PRINT 2\n30 PRINT "a:1:2: b"+\n');
  const { stdout, stderr } = spawnSync(process.env.INKEY, ['check', 'problems.bas'], { encoding: 'utf8' });
  const { pattern } = contributes.problemMatchers[0];
  const matches = (stdout + stderr).split('\n').map((line) => line.match(pattern.regexp)).filter(Boolean);
  assert.deepEqual(matches.map((it) => [it[pattern.file], it[pattern.line], it[pattern.severity]]),
    [['problems.bas', '2', 'warning'], ['problems.bas', '3', undefined]]);
});
