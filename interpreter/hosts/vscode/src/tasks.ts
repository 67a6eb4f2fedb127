// Checking and testing, in the terminal.
import * as vscode from 'vscode';
import { findInkey, folderOf, loadOptions, savedFile, setting } from './inkey';

function checkTask(definition: vscode.TaskDefinition = { type: 'inkey' }, scope?: vscode.Task['scope']): vscode.Task {
  const execution = new vscode.ProcessExecution(setting('path'), ['check', ...loadOptions(), '${file}']);
  // The matcher that guesses whether a path is absolute has not finished by the time that so short a task ends.
  return new vscode.Task(definition, scope ?? vscode.TaskScope.Workspace, 'check', 'inkey', execution, '$inkey-absolute');
}

async function test(argumentsFor: (document: vscode.TextDocument) => string[]): Promise<void> {
  const inkey = await findInkey();
  const document = inkey && (await savedFile(true));
  if (!document) return;
  const execution = new vscode.ProcessExecution(inkey, ['test', ...argumentsFor(document)], { cwd: folderOf(document) });
  const task = new vscode.Task({ type: 'inkey' }, vscode.TaskScope.Workspace, 'test', 'inkey', execution, []);
  task.presentationOptions = { clear: true };
  await vscode.tasks.executeTask(task);
}

export function registerTasks(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('inkey.test', () => test(() => ['--verbose', '.'])),
    vscode.commands.registerCommand('inkey.updateGolden', () => test((document) => ['--update', document.fileName])),
    vscode.tasks.registerTaskProvider('inkey', {
      provideTasks: () => [checkTask()],
      resolveTask: (task) => checkTask(task.definition, task.scope),
    }),
  );
}
