// Runs before each page's own scripts, and notes what the tests ask about.
window.puppetLines = [];
window.printed = [];
console.log = console.error = (line) => {
  if (String(line).startsWith('{"texts"')) window.onReply(line);
  else window.printed.push(String(line.stack ?? line));
};

// With no graphics card a frame is dear, so the page rests between them unless a test is waiting for one.
const soon = requestAnimationFrame;
window.restMilliseconds = 100;
window.requestAnimationFrame = (frame) => {
  const restsUntil = performance.now() + window.restMilliseconds;
  const poll = () => (window.puppetLines.length || performance.now() >= restsUntil ? soon(frame) : setTimeout(poll, 10));
  poll();
};

performance.setResourceTimingBufferSize(1000);
window.socketBytes = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener('message', ({ data }) => (window.socketBytes += data.byteLength));
  }
};

new MutationObserver(() => {
  if (document.getElementById('notice')?.hidden) window.shownAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ['hidden'] });

window.loudest = 0;
const createProcessor = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...sizes) {
  const node = createProcessor.apply(this, sizes);
  const measure = ({ outputBuffer }) => (window.loudest = Math.max(window.loudest, ...outputBuffer.getChannelData(0)));
  // After the game's own listener, which fills the buffer.
  setTimeout(() => node.addEventListener('audioprocess', measure));
  return node;
};

window.pads = [];
navigator.getGamepads = () => window.pads;
