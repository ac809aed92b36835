// The whole page fills the screen, and not the canvas alone, so that typing and the touch controls come along.
export class Fullscreen {
  // It changes at once when it is asked to, and back if the browser refuses.
  isOn = false;

  constructor() {
    document.addEventListener('fullscreenchange', () => this.#follow());
  }

  #follow() {
    this.isOn = Boolean(document.fullscreenElement);
  }

  set(on) {
    if (!document.fullscreenEnabled) return;
    this.isOn = on;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => this.#follow());
  }
}
