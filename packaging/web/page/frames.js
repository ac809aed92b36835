// Calls `frame` at the display's pace until it gives false. A hidden page gets no animation frames and few timers, but
// a worker's timer runs on, and so a game in the background stays connected.
const HIDDEN_MILLISECONDS = 33;
const STARVED_MILLISECONDS = 250;

export function runFrames(frame) {
  const ticker = new Worker(URL.createObjectURL(new Blob([`onmessage = () => setTimeout(postMessage, ${HIDDEN_MILLISECONDS}, 0)`])));
  let isRunning = true, drawnAt = performance.now();
  const step = () => {
    if (!isRunning) return;
    // It stays false if the frame throws.
    isRunning = false;
    isRunning = frame();
  };
  ticker.onmessage = () => {
    // A frame that is scrolled out of sight is starved without being hidden.
    if (document.hidden || performance.now() - drawnAt > STARVED_MILLISECONDS) step();
    if (isRunning) ticker.postMessage(0);
  };
  ticker.postMessage(0);
  requestAnimationFrame(function draw() {
    step();
    drawnAt = performance.now();
    if (isRunning) requestAnimationFrame(draw);
  });
}
