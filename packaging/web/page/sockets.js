// The game's WebSockets, by number. The states are those of PageSocketState.
const CALLING = 0, OPEN = 1, CLOSED = 2;

export const OWN_SERVER = `${location.hostname}:${location.port || (location.protocol === 'https:' ? 443 : 80)}`;

export class Sockets {
  #all = new Map();
  #last = 0;

  constructor() {
    // A browser may keep a page that was left, for its Back button, and the server would think the player still there.
    addEventListener('pagehide', () => this.#all.forEach(({ socket }) => socket?.close()));
  }

  open(place) {
    // A proxy may have put the page's own server in a folder.
    const url = place === OWN_SERVER ? new URL('.', location).href : `${location.protocol}//${place}/`;
    const entry = { state: CALLING, messages: [] };
    try {
      entry.socket = new WebSocket(url.replace(/^http/, 'ws'));
      entry.socket.binaryType = 'arraybuffer';
      entry.socket.onopen = () => (entry.state = OPEN);
      entry.socket.onmessage = ({ data }) => entry.messages.push(new Uint8Array(data));
      entry.socket.onclose = () => (entry.state = CLOSED);
    } catch {
      entry.state = CLOSED;
    }
    this.#all.set(++this.#last, entry);
    return this.#last;
  }

  state(number) {
    const { state, messages } = this.#all.get(number);
    return messages.length ? OPEN : state;
  }

  send(number, bytes) {
    const { socket } = this.#all.get(number);
    if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
  }

  queued(number) {
    return this.#all.get(number).socket?.bufferedAmount ?? 0;
  }

  take(number) {
    return this.#all.get(number).messages.shift();
  }

  close(number) {
    this.#all.get(number).socket?.close();
    this.#all.delete(number);
  }
}
