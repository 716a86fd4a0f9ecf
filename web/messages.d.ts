// What the script and the game say to each other. `src/frontend/web/` has the same types, with their comments.

type Pair = [number, number];
type Command = "campaign" | "maps" | "new" | "seal" | "guess" | "download" | "saveProgress";

type Message =
  | { key: { name: string; isDown: boolean } }
  | { action: { name: string; isDown: boolean } }
  | { layout: Record<string, (string | null)[]> }
  | { pointer: Pair }
  | "pointerLeft"
  | { motion: Pair }
  | { look: Pair }
  | { wheel: number }
  | { focus: boolean }
  | { fullscreen: boolean }
  | "unlocked"
  | "lockRefused"
  | { stored: { path: string; text: string } }
  | { files: { path: string; id: number; length: number }[] }
  | { typed: { text: string; revision: number } }
  | { fault: number }
  | { command: Command };

interface Start {
  stored: Record<string, string>;
  seed: number;
  isFlat: boolean;
  isTouch: boolean;
}

interface Step {
  messages: Message[];
  seconds: number;
  size: Pair;
  density: number;
  sound: Pair | null;
}

interface Reply {
  picture: [number, Pair] | null;
  samples: number | null;
  written: { stored?: { path: string; text: string }; download?: { name: string; base64: string }; setAside?: string }[];
  panel: Panel | null;
  words: [string, string];
  wantsLock: boolean;
  wantsFullscreen: boolean;
  frameCap: number;
  isCovered: boolean;
  isInCampaign: boolean;
  isArmed: boolean;
  hasChanges: boolean;
}

interface Panel {
  name: string;
  tally: string;
  faults: Fault[];
  text: string | null;
  revision: number;
  isCub: boolean;
  canSeal: boolean;
  canGuess: boolean;
}

interface Fault {
  severity: "error" | "warning" | "note";
  text: string;
  place: string;
  line: number | null;
  column: number | null;
  length: number;
}

/** What the page asks of its worker. The first has a `setup`, and the first after a failure a `start`. */
interface Job {
  setup?: { program: string; canvas: OffscreenCanvas };
  start?: Start;
  /** The files that the step's messages name. An id is a place in the list of all that were ever sent. */
  blobs: Blob[];
  step: Step;
}

/** What the worker answers. */
type Outcome = { reply: Reply; samples: Float32Array | null } | { failure: string };
