// Microsoft's test client joined to `inkey dap`. Every message from the adapter is checked against the schema.
'use strict';

const assert = require('assert/strict');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { test } = require('node:test');
const Ajv = require('ajv');
const { DebugClient } = require('@vscode/debugadapter-testsupport');
const { pathFor } = require('../editor_paths');

// DAP_SCHEMA may name the protocol's own debugAdapterProtocol.json.
const { definitions } = JSON.parse(fs.readFileSync(process.env.DAP_SCHEMA ?? 'schema.json', 'utf8'));
const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false }).addSchema({ definitions }, 'dap');

function definitionOf(message) {
  const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
  if (message.type === 'event') return `${capitalised(message.event)}Event`;
  return message.success ? `${capitalised(message.command)}Response` : 'ErrorResponse';
}

class Editor extends DebugClient {
  constructor() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'inkey dap é '));
    super(process.env.INKEY, 'dap', 'inkey', { cwd: folder, env: { ...process.env, DISPLAY: '' } }, true);
    Object.assign(this, { folder, messages: [], faults: [], defaultTimeout: 30000 });
  }

  dispatch(text) {
    const message = JSON.parse(text);
    this.messages.push(message);
    const isOwn = (message.event ?? message.command).startsWith('inkey/') && message.success !== false;
    if (!isOwn && !ajv.validate(`dap#/definitions/${definitionOf(message)}`, message))
      this.faults.push(`${ajv.errorsText()} in ${text}`);
    if (message.seq !== this.messages.length) this.faults.push(`out of sequence: ${text}`);
    if (message.type === 'response') this.emit('response', message);
    super.dispatch(text);
  }

  async close() {
    this._adapterProcess.kill('SIGKILL');
    fs.rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  write(name, lines) {
    const file = path.join(this.folder, name);
    fs.writeFileSync(file, lines.join('\n') + '\n');
    return pathFor(file);
  }

  async ask(command, args) {
    return (await this.send(command, args)).body;
  }

  /** Launches a program and stops before its first statement. */
  async enter(lines, options = {}) {
    this.source = { path: this.write('program.bas', lines) };
    await this.launch({ program: this.source.path, stopOnEntry: true, ...options });
    return this.stopAfter('configurationDone');
  }

  async eventAfter(event, command, args = {}) {
    const [{ body }] = await Promise.all([this.waitForEvent(event), this.send(command, { threadId: 1, ...args })]);
    return body;
  }

  /** The stopped event's body, with the line and column of the top frame as `at`. */
  async stopAfter(command, args) {
    const stop = await this.eventAfter('stopped', command, args);
    const [frame] = (await this.ask('stackTrace', { threadId: 1 })).stackFrames;
    return { ...stop, at: `${frame.line}:${frame.column}`, frame };
  }

  async breakAt(...breakpoints) {
    return (await this.ask('setBreakpoints', { source: this.source, breakpoints })).breakpoints;
  }

  async value(expression) {
    return (await this.ask('evaluate', { expression, context: 'repl' })).result;
  }

  async scope(name) {
    const { variablesReference } = (await this.ask('scopes', { frameId: 1 })).scopes.find((it) => it.name === name);
    const { variables } = await this.ask('variables', { variablesReference });
    return { variablesReference, rows: Object.fromEntries(variables.map((it) => [it.name, it])) };
  }

  printed(category) {
    const outputs = this.messages.filter((it) => it.event === 'output' && it.body.category === category);
    return outputs.map((it) => it.body.output).join('');
  }
}

/** A test that has an adapter of its own. */
function scenario(name, body) {
  test(name, async () => {
    const editor = new Editor();
    await editor.start();
    await body(editor).finally(() => editor.close());
  });
}

module.exports = { scenario };
