// What the C++ offers the pages. interpreter/hosts/web/javascript/bindings.cpp is the other side of each of these.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The result of something that a program or a person can get wrong. */
export type Outcome<Value> = { value: Value } | { error: string };

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.value;
}

/** The settings are in the words of the command line. */
export interface ProgramFile {
  name: string;
  bytes: Bytes;
  dialect: string;
  escapes: string;
  model: string;
}

export interface SavedTape {
  name: Bytes;
  bytes: Bytes;
}

/** Where SAVE puts its tapes. The one that was saved last comes last. */
export interface Shelf {
  tapes(): SavedTape[];
  keep(tape: SavedTape): void;
}

export type Command = "break" | "home" | "end" | "deleteForward";

/** A running machine's picture, sound and keys. */
export interface LiveScreen {
  keyDown(key: number, isRepeat: boolean): void;
  keyUp(key: number): void;
  joystick(bits: number): void;
  paste(text: string): void;
  command(command: Command): void;
  setSpeed(speed: string): void;
  /** Whether the picture has changed since the last call. */
  repaint(): boolean;
  /** A view of the core's memory, as `samples` is: it lasts only until the next call. */
  pixels(): Bytes;
  text(): string;
  isSounding(): boolean;
  samples(count: number): Int16Array;
}

export interface Machine {
  screen(): LiveScreen;
  /** Works for a few hundredths of a second at most. Gives the milliseconds to wait, or nothing if it has stopped. */
  advance(): number | undefined;
  delete(): void;
}

export interface Player extends Machine {
  /** The report and its cause, while the program is stopped. */
  report(): string;
}

/** Offsets into the program's text. */
export interface Span {
  from: number;
  to: number;
}

export interface Statement {
  place: string;
  listing: string;
  /** Nothing for one that came with a LOAD, a MERGE or a POKE. */
  span?: Span;
}

export type Phase = "running" | "waiting" | "seeking" | "paused" | "failed" | "ended";

/** A moment is a count of the statements and the instructions of machine code that have started. */
export interface RunState {
  phase: Phase;
  /** Why it stopped, if there is something to say. */
  remark: string;
  moment: number;
  earliest: number;
  latest: number;
  isInThePast: boolean;
  seconds: number;
}

export interface Variable {
  name: string;
  value: string;
  detail: string;
  elements: number;
}

export interface StackFrame {
  name: string;
  statement: Statement;
}

export interface Drawing {
  /** Just before the cell was drawn. */
  moment: number;
  statement: Statement;
}

export interface Breakpoint {
  /** Where its line starts in the text. */
  at: number;
  condition: string;
}

export interface Heat {
  /** Where its line starts in the text. */
  at: number;
  share: number;
  runs: number;
}

/** All that decides a run, up to some time. Times are in T-states. */
export interface Play {
  file: ProgramFile;
  seed: number;
  tapes: SavedTape[];
  inputs: { kind: number; code: number; at: number }[];
  end: number;
}

export interface DebugSession extends Machine {
  state(): RunState;
  obey(command: string): Outcome<string>;
  edit(file: ProgramFile): void;
  takeLog(): string;
  pause(): void;
  seek(moment: number): void;
  dropFuture(): void;
  /** Each gives one message for each point: why it could not be set, or nothing. */
  setBreakpoints(breakpoints: Breakpoint[]): string[];
  setWatchpoints(targets: string[]): string[];
  stack(most: number): StackFrame[];
  variables(): Variable[];
  elements(array: string, most: number): Variable[];
  evaluate(expression: string): Outcome<string>;
  drawingOf(row: number, column: number): Drawing | undefined;
  heat(): Heat[];
  takeWarnings(): string[];
  play(): Outcome<Play>;
}

export interface Problem {
  span: Span;
  isError: boolean;
  message: string;
  fixes: { span: Span; title: string; text: string }[];
}

export interface Analysis {
  tokens(): { span: Span; kind: string }[];
  problems(): Problem[];
  completions(at: number): { span: Span; options: { label: string; detail: string; info: string }[] };
  hover(at: number): { span: Span; code: string; text: string; picture: string } | undefined;
  delete(): void;
}

export interface NamedFile {
  name: string;
  bytes: Bytes;
}

export interface Converted {
  bytes: Bytes;
  warnings: string;
}

export interface Core {
  keyFor(codePoint: number): number | undefined;
  sampleRate: number;
  mostFileBytes: number;
  play(file: ProgramFile, seed: number, shelf: Shelf): Outcome<Player>;
  debug(file: ProgramFile, seed: number, shelf: Shelf): Outcome<DebugSession>;
  Analysis: new (file: ProgramFile) => Analysis;
  /** Any file that inkey reads, as UTF-8 to edit. */
  asText(file: NamedFile): Outcome<Converted>;
  asTape(file: ProgramFile): Outcome<Converted>;
  asPage(file: ProgramFile, template: string): Outcome<Converted>;
  /** The program, a script, its golden and any tapes that they need. It takes as long as the play's computing did. */
  asTest(play: Play): Outcome<NamedFile[]>;
  /** As `inkey run --headless --stats` does it. */
  runHeadless(file: ProgramFile, seed: number, keys: string, frames: number): Outcome<{ screen: Bytes; stats: string }>;
}
