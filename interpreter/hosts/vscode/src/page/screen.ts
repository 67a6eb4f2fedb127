// The script of the screen's panel: it shows each picture, and sends on the keys.
declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void };

const extension = acquireVsCodeApi();
const picture = document.getElementById('screen') as HTMLImageElement;
const caption = document.getElementById('title') as HTMLElement;

/** F5, F10 and the shortcuts stay the editor's. F2 changes the speed, and F4 is CAPS LOCK. */
function isEditorsKey(event: KeyboardEvent): boolean {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && event.key !== 'Control');
  return isShortcut || (/^F\d+$/.test(event.key) && !['F2', 'F4'].includes(event.key));
}

function sendKey(event: KeyboardEvent): void {
  const down = event.type === 'keydown';
  if (down && isEditorsKey(event)) return;
  event.preventDefault();
  extension.postMessage({ request: 'key', down, key: event.key, code: event.code });
}

window.addEventListener('keydown', sendKey);
window.addEventListener('keyup', sendKey);
window.addEventListener('paste', (event) => {
  extension.postMessage({ request: 'paste', text: event.clipboardData?.getData('text') ?? '' });
});
window.addEventListener('blur', () => {
  extension.postMessage({ request: 'releaseKeys' });
});
window.addEventListener('focus', () => {
  picture.focus();
});
window.addEventListener('message', ({ data }: MessageEvent<ScreenPicture>) => {
  picture.src = `data:image/png;base64,${data.png}`;
  picture.alt = data.text.join('\n');
  caption.textContent = data.title;
});

if (document.hasFocus()) picture.focus();
extension.postMessage({ request: 'ready' });
