// Files that pass between the game and the user's own disk. The states are those of UploadState.
import { putFile } from './loading.js';
import { HOME } from './storage.js';

const CHOOSING = 0, CANCELLED = 1, READY = 2;
const OUTGOING = ['/downloads', `${HOME}/screenshots`];

export function download(name, bytes) {
  const link = Object.assign(document.createElement('a'), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Gives a File, or nothing.
export function choose(endings) {
  document.getElementById('upload')?.remove();
  const input = Object.assign(document.createElement('input'), { id: 'upload', type: 'file', accept: endings, hidden: true });
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files[0]);
    input.click();
  });
}

export class Transfers {
  state = CANCELLED;

  constructor(game) {
    this.FS = game.FS;
    for (const folder of OUTGOING) this.FS.mkdirTree(folder);
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file) game.ccall('SDL_SendDropFile', null, ['number', 'string'], [0, await this.#keep(file)]);
    });
  }

  async ask(endings) {
    this.state = CHOOSING;
    const file = await choose(endings);
    if (file) this.path = await this.#keep(file);
    this.state = file ? READY : CANCELLED;
  }

  // In the home, as a save may be played where it lies.
  async #keep(file) {
    const path = `${HOME}/uploads/${Date.now()}/${file.name}`;
    putFile(this.FS, path, new Uint8Array(await file.arrayBuffer()));
    return path;
  }

  handOver() {
    for (const folder of OUTGOING)
      for (const name of this.FS.readdir(folder).filter((name) => name !== '.' && name !== '..')) {
        download(name, this.FS.readFile(`${folder}/${name}`));
        this.FS.unlink(`${folder}/${name}`);
      }
  }
}
