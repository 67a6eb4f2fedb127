// Finding the inkey program, and the file to give it.
import { execFile } from 'child_process';
import { existsSync } from 'fs';
import * as path from 'path';
import { promisify } from 'util';
import * as vscode from 'vscode';

export const languageId = 'sinclair-basic';

export const execute = promisify(execFile);

export function setting(name: 'path' | 'screen' | 'dialect' | 'escapes'): string {
  return vscode.workspace.getConfiguration('inkey').get(name, '');
}

/** A release's extension has inkey inside it. */
export function inkeyPath(): string {
  const own = ['inkey', 'inkey.exe'].map((name) => path.join(__dirname, '../inkey/bin', name)).find(existsSync);
  return setting('path') || own || 'inkey';
}

export function loadOptions(): string[] {
  return ['--dialect', setting('dialect'), '--escapes', setting('escapes')];
}

/** The path of an inkey that starts. If there is none, the user is told. */
export async function findInkey(): Promise<string | undefined> {
  try {
    await execute(inkeyPath(), ['--version']);
    return inkeyPath();
  } catch {
    const message = `Cannot start "${inkeyPath()}". Install inkey, or name it in the setting inkey.path.`;
    void vscode.window.showErrorMessage(message, 'Open the Setting').then(async (choice) => {
      if (choice) await vscode.commands.executeCommand('workbench.action.openSettings', 'inkey.path');
    });
    return undefined;
  }
}

export const isScript = (file: unknown): boolean => typeof file === 'string' && file.endsWith('.play');

/** The screen's panel takes the focus, so the editor that is meant may be only a visible one. */
export function currentEditor(): vscode.TextEditor | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((editor) => editor?.document.languageId === languageId || isScript(editor?.document.fileName));
}

/** The file of a program, or with `orScript` of a test script, once it has been saved. If there is none, the user is told. */
export async function savedFile(orScript = false): Promise<vscode.TextDocument | undefined> {
  const document = currentEditor()?.document;
  if (!document || document.isUntitled || !(orScript || document.languageId === languageId)) {
    void vscode.window.showErrorMessage('Open a .bas file that has been saved, and try again.');
    return undefined;
  }
  await vscode.workspace.saveAll();
  return document;
}

export const folderOf = (document: vscode.TextDocument): string => path.dirname(document.fileName);
