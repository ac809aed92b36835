// Starts the game: fetches it, gives it its files and its arguments, and calls its frames.
import { runFrames } from './frames.js';
import { attachKeyboard } from './keyboard.js';
import { LaterFiles, fetchPart, get, putBundle, putFile } from './loading.js';
import { fillMenu } from './menu.js';
import { showEnd, showGame, showProgress, showWait } from './notices.js';
import { OWN_SERVER, Sockets } from './sockets.js';
import { HOME, Storage } from './storage.js';
import { Transfers } from './transfers.js';

// A link is an invitation to the page's own server. What follows its # is never sent with a request.
function chooseArguments() {
  const query = new URLSearchParams(location.search);
  const words = ['name', 'role'].filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`);
  if (location.hash) return [`--join=${OWN_SERVER}${location.hash}`, ...words];
  return query.has('name') ? ['--play', ...words] : words;
}

function fetchParts(parts) {
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let done = 0, isOver = false;
  const all = Promise.all(parts.map((part) => fetchPart(part, (size) => isOver || showProgress((done += size) / total))));
  return all.finally(() => (isOver = true));
}

function play(game, site, storage) {
  const transfers = new Transfers(game), followKeyboard = attachKeyboard(game);
  let failure;
  game.page = {
    transfers,
    sockets: new Sockets(),
    later: new LaterFiles(game.FS, site.later),
    showFailure: (text) => (failure = text),
    runFrames(frame, end) {
      showGame();
      // SDL takes the canvas's size from this event.
      dispatchEvent(new Event('resize'));
      runFrames(() => {
        try {
          if (frame()) {
            transfers.handOver();
            followKeyboard();
            return true;
          }
          end();
          storage.store().then(() => showEnd('The game has ended.'));
        } catch (error) {
          console.error(error);
          showEnd('The game has stopped.', error.message);
        }
        return false;
      });
    },
  };
  fillMenu(game.FS, storage);
  game.callMain(chooseArguments());
  if (failure) throw new Error(failure);
}

async function start() {
  showProgress(0);
  const storage = new Storage();
  await storage.open(() => showWait('This game is open in another tab. Close that one, and it will start here.'));
  showProgress(0);
  const site = await (await get('site.json', { cache: 'no-cache' })).json();
  const [[wasmBinary, engine, mission], { default: createGame }] = await Promise.all([
    fetchParts([site.program, site.engine, site.game ?? site.campaign]),
    // The script must be the one that was built with the program.
    import(`./wayfare.js?${site.program.url}`),
  ]);
  const game = await createGame({
    wasmBinary,
    canvas: document.getElementById('canvas'),
    // SDL asks for this where there is no WebGL.
    createContext: (canvas) => canvas.getContext('2d'),
    printErr: (line) => console.log(line),
    preRun: [({ ENV }) => (ENV.WAYFARE_HOME = HOME)],
  });
  // The game finds its files from its own path.
  game.FS.symlink('/bin/wayfare', '/proc/self/exe');
  putBundle(game.FS, engine);
  if (site.game) putFile(game.FS, '/share/wayfare/game.zip', mission);
  else putBundle(game.FS, mission);
  storage.mount(game.FS);
  play(game, site, storage);
}

// A new link may differ from this one only after the #, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());
start().catch((error) => showEnd('The game could not start.', error.message));
