/** Plays the sounds that the program synthesises. Browsers allow none until the player has pressed something. */
export class Speaker {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
    /** @type {Map<number, {buffer: AudioBuffer, voice: AudioBufferSourceNode | null}>} */
    this.sounds = new Map();
    for (const type of ['mousedown', 'touchend', 'keydown']) addEventListener(type, () => this.wake(), true);
  }

  wake() {
    if (!this.context && typeof AudioContext === 'function') this.context = new AudioContext();
    if (this.context && this.context.state !== 'running') this.context.resume().catch(console.warn);
  }

  /** @param {number} number */
  lacks(number) { return this.context !== null && !this.sounds.has(number); }

  /**
   * @param {number} number
   * @param {Int16Array} samples
   * @param {number} sampleRate
   */
  load(number, samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    this.sounds.set(number, { buffer, voice: null });
  }

  /**
   * @param {number} number
   * @param {number} gain
   */
  play(number, gain) {
    const sound = this.sounds.get(number);
    if (!this.context || !sound) return;
    // One voice each, so that a crowd's moves restart a sound and do not pile up.
    if (sound.voice) sound.voice.stop();
    sound.voice = new AudioBufferSourceNode(this.context, { buffer: sound.buffer });
    sound.voice.connect(new GainNode(this.context, { gain })).connect(this.context.destination);
    sound.voice.start();
  }
}
