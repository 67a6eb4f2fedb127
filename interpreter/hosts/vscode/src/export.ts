// Writes the open program as a tape or a web page, with `inkey convert`.
import * as path from 'path';
import * as vscode from 'vscode';
import { execute, findInkey, loadOptions, savedFile } from './inkey';

const formats = [
  { label: '.tap', description: 'A tape that starts itself, for an emulator or a real Spectrum' },
  { label: '.tzx', description: 'The same, in the other common format' },
  { label: '.html', description: 'One web page that plays the program' },
];

const namesItsOwnStart = /^\s*(#autostart|auto -?\d)/im;

export async function exportProgram(): Promise<void> {
  const inkey = await findInkey();
  const document = inkey && (await savedFile());
  const format = document && (await vscode.window.showQuickPick(formats, { title: 'Export as' }));
  if (!format) return;
  const { dir, name } = path.parse(document.fileName);
  const target = await vscode.window.showSaveDialog({ defaultUri: vscode.Uri.file(path.join(dir, name + format.label)) });
  if (!target) return;
  const start = format.label === '.html' || namesItsOwnStart.test(document.getText()) ? [] : ['--autostart', '0'];
  try {
    const { stderr } = await execute(inkey, ['convert', ...loadOptions(), ...start, document.fileName, target.fsPath]);
    void vscode.window.showInformationMessage(`Wrote ${path.basename(target.fsPath)}. ${stderr}`);
  } catch (error) {
    void vscode.window.showErrorMessage(`Cannot export: ${(error as { stderr: string }).stderr}`);
  }
}
