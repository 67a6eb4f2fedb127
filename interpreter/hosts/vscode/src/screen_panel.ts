// The running program's screen, beside the editor. The pictures and the keys go through the debug session, so the
// program can be on another computer.
import * as vscode from 'vscode';

interface AdapterMessage {
  type: string;
  command?: string;
  event?: string;
  success?: boolean;
  body?: unknown;
}

export class ScreenPanel {
  private panel: vscode.WebviewPanel | undefined;
  private session: vscode.DebugSession | undefined;
  private screen: ScreenPicture | undefined;

  constructor(private readonly extension: vscode.Uri) {}

  /** The latest session has the panel. */
  follow(session: vscode.DebugSession): vscode.DebugAdapterTracker {
    this.session = session;
    this.screen = undefined;
    return {
      onDidSendMessage: (message: AdapterMessage) => {
        if (session !== this.session) return;
        if (message.event === 'inkey/screen') this.draw(message.body as ScreenPicture);
        // A game that starts or goes on wants the keyboard.
        const isRunning = message.success && (message.command === 'launch' || message.command === 'continue');
        if (isRunning && session.configuration.panel) this.reveal();
      },
      onWillStopSession: () => {
        if (session !== this.session) return;
        this.session = undefined;
        if (this.screen) this.draw({ ...this.screen, title: 'The program has ended.' });
      },
    };
  }

  async show(): Promise<void> {
    this.reveal();
    if (this.session) this.draw((await this.session.customRequest('inkey/screen', {})) as ScreenPicture);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private draw(screen: ScreenPicture): void {
    this.screen = screen;
    void this.panel?.webview.postMessage(screen);
  }

  private reveal(): void {
    if (this.panel) {
      this.panel.reveal();
      return;
    }
    const scripts = vscode.Uri.joinPath(this.extension, 'out', 'page');
    const options = { enableScripts: true, localResourceRoots: [scripts] };
    this.panel = vscode.window.createWebviewPanel('inkey.screen', 'Spectrum', vscode.ViewColumn.Beside, options);
    this.panel.onDidDispose(() => (this.panel = undefined));
    const { webview } = this.panel;
    webview.onDidReceiveMessage((message: PageMessage) => {
      this.receive(message);
    });
    webview.html = pageOf(webview.asWebviewUri(vscode.Uri.joinPath(scripts, 'screen.js')), webview.cspSource);
  }

  private receive(message: PageMessage): void {
    // VS Code loads the page afresh each time that it comes into view.
    if (message.request === 'ready') {
      if (this.screen) this.draw(this.screen);
      return;
    }
    // A key that comes as the session ends is of no more use.
    this.session?.customRequest(`inkey/${message.request}`, message).then(undefined, () => undefined);
  }
}

function pageOf(script: vscode.Uri, source: string): string {
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; img-src data:; script-src ${source}; style-src 'unsafe-inline'">
  <style>
    body { margin: 0; padding: 8px; height: 100vh; box-sizing: border-box; display: flex; flex-direction: column; }
    img { min-height: 0; object-fit: contain; image-rendering: pixelated; outline: none; }
    p { text-align: center; color: var(--vscode-descriptionForeground); }
    body:focus-within #hint { visibility: hidden; }
  </style>
</head>
<body>
  <img id="screen" tabindex="0" alt="">
  <p><span id="title">No program is running.</span><br><span id="hint">Click the screen to type into it.</span></p>
  <script src="${script.toString()}"></script>
</body>
</html>`;
}
