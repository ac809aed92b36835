// Keeps the game's home in IndexedDB. Each page's folder has its own, and one tab at a time may have it.
import { putFile } from './loading.js';
import { setWarning } from './notices.js';

export const HOME = '/home/wayfare';

// The game unpacks these again whenever it starts.
const UNPACKED = `${HOME}/packs`;
const NAME = `wayfare ${new URL('.', location).pathname}`;
const STORE_MILLISECONDS = 500;
const SLOW_LOCK_MILLISECONDS = 3000;
const FORBIDDEN = 'This browser does not let the page keep anything, so your saves and key will be lost when it closes.';
const FAILING =
  'The browser could not store your progress; its storage may be full. Export your save before you close this page.';

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// A database cannot be deleted while another tab has it open. Web Locks would do, but a page on plain http has none.
async function takeLock(onBusy) {
  const name = `${NAME} lock`;
  indexedDB.deleteDatabase(name).onblocked = onBusy;
  // A third tab waits behind the second, and is told nothing.
  const slow = setTimeout(onBusy, SLOW_LOCK_MILLISECONDS);
  return outcome(indexedDB.open(name)).finally(() => clearTimeout(slow));
}

function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder).filter((name) => name !== '.' && name !== '..')) {
    const path = `${folder}/${name}`, status = FS.lstat(path);
    if (path === UNPACKED) continue;
    if (FS.isDir(status.mode)) yield* filesIn(FS, path);
    // SQLite makes its -shm files anew.
    else if (FS.isFile(status.mode) && !name.endsWith('-shm')) yield [path, status];
  }
}

export class Storage {
  #database;
  #found = new Map();
  #stored = new Map(); // when each file that is stored was last changed
  #lookedAt = 0;
  #writing = 0;

  // Waits for as long as another tab has it, and calls `onBusy` if one does.
  async open(onBusy) {
    try {
      this.lock = await takeLock(onBusy);
      const request = indexedDB.open(NAME);
      request.onupgradeneeded = () => request.result.createObjectStore('files');
      const database = await outcome(request), files = database.transaction('files').objectStore('files');
      const [paths, contents] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
      this.#found = new Map(paths.map((path, i) => [path, contents[i]]));
      this.#database = database;
    } catch {
      setWarning(FORBIDDEN);
    }
  }

  mount(FS) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    for (const [path, { bytes, changed }] of this.#found) {
      putFile(FS, path, bytes);
      FS.utime(path, changed, changed);
      this.#stored.set(path, changed);
    }
    this.#found.clear();
    this.#lookedAt = Date.now();
    setInterval(() => this.#writing || this.store(), STORE_MILLISECONDS);
    document.addEventListener('visibilitychange', () => this.store());
  }

  // All that has changed goes in one transaction, so that a save and its log always match. Gives whether it is stored.
  async store() {
    if (!this.#database) return false;
    const now = Date.now();
    const present = new Map([...filesIn(this.FS, HOME)].map(([path, status]) => [path, +status.mtime]));
    // A file may have changed again within the millisecond of the last look.
    const changed = [...present].filter(([path, time]) => time !== this.#stored.get(path) || time === this.#lookedAt);
    const gone = [...this.#stored.keys()].filter((path) => !present.has(path));
    if (!changed.length && !gone.length && !this.#writing) return true;
    this.#writing++;
    let isStored = true;
    try {
      await this.#write(changed, gone);
      this.#stored = present;
      this.#lookedAt = now;
    } catch {
      isStored = false;
    }
    this.#writing--;
    setWarning(FAILING, !isStored);
    return isStored;
  }

  #write(changed, gone) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction('files', 'readwrite'), files = transaction.objectStore('files');
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      for (const path of gone) files.delete(path);
      for (const [path, time] of changed) files.put({ bytes: this.FS.readFile(path), changed: time }, path);
      transaction.commit();
    });
  }
}
