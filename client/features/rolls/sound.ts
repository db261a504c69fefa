let audio: AudioContext | undefined;

function click(context: AudioContext, delay: number, pitch: number, length: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}

function play(notes: [delay: number, pitch: number][], length: number): void {
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [delay, pitch] of notes) click(audio, delay, pitch, length);
}

/** The same for every roll, so that it tells nothing of the result. */
export const playDice = (): void =>
  play(
    [0, 0.07, 0.16, 0.22, 0.31, 0.36].map((delay) => [delay, 900 + Math.random() * 1400]),
    0.035,
  );

export const playChime = (): void =>
  play(
    [
      [0, 660],
      [0.14, 880],
    ],
    0.5,
  );
