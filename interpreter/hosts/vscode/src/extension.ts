import * as vscode from 'vscode';
import { registerDebugging } from './debugging';
import { exportProgram } from './export';
import { LanguageServer } from './language_server';
import { registerTasks } from './tasks';

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new LanguageServer(context);
  registerDebugging(context);
  registerTasks(context);
  context.subscriptions.push(vscode.commands.registerCommand('inkey.export', exportProgram));
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
