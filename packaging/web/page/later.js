// What the game starts without: each font and sound until it is wanted, and most pictures until the title is up.
import { fetchPart, putBundle, putFile } from './loading.js';
import { setWarning, showEnd, showGame, showProgress } from './notices.js';

const RETRY_MILLISECONDS = 5000;
const FAILING = 'A font or a sound could not be fetched. The page will keep trying.';

export class LaterFiles {
  fontCount = 0;
  #parts = new Map();
  #present = new Map();
  #failing = new Set();

  constructor(FS, fonts, sounds) {
    this.FS = FS;
    for (const [name, part] of Object.entries(fonts)) this.#parts.set(`/fonts/${name}`, part);
    for (const name of sounds) this.#parts.set(`/sounds/${name}`, { url: `sound-${name}.bin`, plain: true, isSound: true });
  }

  offers(path) {
    return this.#parts.has(path);
  }

  want(path) {
    const part = this.#parts.get(path);
    // A browser plays nothing until the first click or key.
    if (!this.#present.has(path) && (!part.isSound || navigator.userActivation.hasBeenActive)) this.#fetch(path, part);
    return this.#present.get(path) ?? false;
  }

  async #fetch(path, part) {
    this.#present.set(path, false);
    try {
      putFile(this.FS, path, await fetchPart(part));
      this.#present.set(path, true);
      this.#failing.delete(path);
      if (!part.isSound) this.fontCount++;
    } catch {
      this.#failing.add(path);
      setTimeout(() => this.#fetch(path, part), RETRY_MILLISECONDS);
    }
    setWarning(FAILING, this.#failing.size > 0);
  }
}

export class LaterPictures {
  #share = 0;
  #isAwaited = false;
  #state = 'unasked';

  constructor(FS, part) {
    this.FS = FS;
    this.part = part;
  }

  put(bundle) {
    putBundle(this.FS, bundle);
    this.#state = 'here';
    if (this.#isAwaited) showGame();
  }

  async fetch() {
    if (this.#state !== 'unasked') return;
    this.#state = 'coming';
    try {
      this.put(await fetchPart(this.part, (size) => (this.#share += size / this.part.size)));
    } catch (error) {
      this.#state = 'failed';
      showEnd('The game could not start.', error.message);
    }
  }

  want() {
    this.#isAwaited = this.#state === 'coming';
    if (this.#isAwaited) showProgress(this.#share);
    return this.#state === 'here';
  }
}
