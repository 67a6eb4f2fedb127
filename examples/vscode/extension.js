'use strict';

const path = require('path');
const vscode = require('vscode');
const manifest = require('./package.json');

const inkeyPath = () => vscode.workspace.getConfiguration('inkey').get('path');

function activeProgram() {
  const document = vscode.window.activeTextEditor?.document;
  return document?.languageId === 'sinclair-basic' ? document.fileName : undefined;
}

// With no launch.json, F5 gives a configuration that is empty apart from noDebug.
function resolveDebugConfiguration(folder, configuration) {
  const program = activeProgram();
  const defaults = configuration.type ? {} : manifest.contributes.debuggers[0].initialConfigurations[0];
  return { ...defaults, cwd: folder?.uri.fsPath ?? (program && path.dirname(program)), ...configuration };
}

function checkTask(definition = { type: 'inkey' }, scope = vscode.TaskScope.Workspace) {
  const execution = new vscode.ProcessExecution(inkeyPath(), ['check', '${file}']);
  return new vscode.Task(definition, scope, 'check', 'inkey', execution, '$inkey');
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.debug.registerDebugConfigurationProvider('inkey', { resolveDebugConfiguration }),
    vscode.debug.registerDebugAdapterDescriptorFactory('inkey', {
      createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(inkeyPath(), ['dap']),
    }),
    vscode.tasks.registerTaskProvider('inkey', {
      provideTasks: () => [checkTask()],
      resolveTask: (task) => checkTask(task.definition, task.scope),
    }),
  );
};
