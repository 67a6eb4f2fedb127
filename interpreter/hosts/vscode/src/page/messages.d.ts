// What passes between the screen's panel and its page.

/** The body of the debug adapter's `inkey/screen`. */
interface ScreenPicture {
  png: string;
  text: string[];
  title: string;
}

/** All but `ready` are requests of the debug adapter, less their `inkey/`. */
type PageMessage =
  | { request: 'ready' | 'releaseKeys' }
  | { request: 'key'; down: boolean; key: string; code: string }
  | { request: 'paste'; text: string };
