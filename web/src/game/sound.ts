import { createStoredSignal } from "../ui/storedSignal";

export const isSoundEnabled = createStoredSignal("sound", false);

/** The tones of each cue: frequency in hertz, then delay and duration in seconds. */
const tonesByCue = {
  turn: [
    [440, 0, 0.25],
    [660, 0.12, 0.45],
  ],
  place: [[260, 0, 0.09]],
  spice: [
    [1320, 0, 0.15],
    [1760, 0.07, 0.25],
  ],
  rumble: [
    [62, 0, 1.1],
    [83, 0.15, 0.9],
  ],
  clash: [
    [147, 0, 0.4],
    [156, 0, 0.4],
  ],
  victory: [
    [392, 0, 0.5],
    [494, 0.18, 0.5],
    [587, 0.36, 1.2],
  ],
} as const;

export type SoundCue = keyof typeof tonesByCue;

/** A cue that waits longer than this for the audio context is dropped, so that queued cues do not play together. */
const maxDelayMs = 1000;

let audioContext: AudioContext | undefined;

async function resumeAudioContext() {
  audioContext ??= new AudioContext();
  await audioContext.resume();
  return audioContext;
}

// After a reload or a period in the background, Safari resumes audio only during a user gesture.
addEventListener("click", () => isSoundEnabled.peek() && resumeAudioContext());

export async function playSound(cue: SoundCue) {
  if (!isSoundEnabled.peek()) return;
  const requestTime = performance.now();
  const audio = await resumeAudioContext();
  if (performance.now() - requestTime > maxDelayMs) return;
  for (const [frequency, delay, duration] of tonesByCue[cue]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + duration);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + duration);
  }
}
