// Plays the samples that the core mixes. It does no work while there is nothing to hear.
import type { LiveScreen } from "./core";

const CHUNK_SAMPLES = 1024;
/** Enough to last through a burst of computing and a slow frame. */
const AHEAD_SECONDS = 0.12;
const FEED_MILLISECONDS = 25;
const REST_MILLISECONDS = 5000;

export class Speaker {
  isOn = true;
  private context?: AudioContext;
  private queuedUntil = 0;
  private feeding?: number;
  private resting?: number;

  constructor(
    private readonly sampleRate: number,
    private readonly source: () => LiveScreen | undefined,
  ) {
    // A browser allows sound only once the person has done something.
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.allow(), true);
  }

  feed(): void {
    clearTimeout(this.feeding);
    const screen = this.source();
    if (!screen?.isSounding()) return;
    if (this.isOn && this.context) this.queue(screen, this.context);
    else screen.samples(this.sampleRate);
    this.feeding = window.setTimeout(() => this.feed(), FEED_MILLISECONDS);
  }

  private allow(): void {
    if (!this.isOn || !("AudioContext" in window)) return;
    this.context ??= new AudioContext({ sampleRate: this.sampleRate });
    this.keepAwake(this.context);
  }

  private keepAwake(context: AudioContext): void {
    if (context.state !== "running") void context.resume();
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => void context.suspend(), REST_MILLISECONDS);
  }

  private queue(screen: LiveScreen, context: AudioContext): void {
    this.keepAwake(context);
    if (this.queuedUntil < context.currentTime) this.queuedUntil = context.currentTime + context.baseLatency;
    while (this.queuedUntil < context.currentTime + AHEAD_SECONDS && screen.isSounding()) {
      const buffer = context.createBuffer(1, CHUNK_SAMPLES, this.sampleRate);
      buffer.getChannelData(0).set(Float32Array.from(screen.samples(CHUNK_SAMPLES), (sample) => sample / 32768));
      const node = new AudioBufferSourceNode(context, { buffer });
      node.connect(context.destination);
      // Chunks that start between two samples would click where they meet.
      const start = Math.round(this.queuedUntil * this.sampleRate) / this.sampleRate;
      node.start(start);
      this.queuedUntil = start + buffer.duration;
    }
  }
}
