/** A few short tones, made on the spot. Whether they are muted is remembered by the browser. */

const MUTED = "barpoint-muted";
const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.3;
/** In hertz. */
const TUNES = { turn: [587, 880], low: [988, 988, 988], end: [523, 659, 784] };

/** @type {AudioContext | null} */
let audio = null;
let muted = false;

// A browser that blocks storage throws at every use of it, and the choice then lasts for this visit.
try {
  muted = localStorage.getItem(MUTED) === "true";
} catch {}

// A browser lets a page make sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

export function isMuted() {
  return muted;
}

export function toggleSound() {
  muted = !muted;
  sound("turn");
  try {
    localStorage.setItem(MUTED, String(muted));
  } catch {}
}

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (muted || !audio) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.15, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
