// Starts the game: fetches it, gives it its files and its arguments, and calls its frames.
import { runFrames } from './frames.js';
import { Fullscreen } from './fullscreen.js';
import { attachKeyboard } from './keyboard.js';
import { LaterFiles, LaterPictures } from './later.js';
import { fetchPart, get, putBundle, putFile } from './loading.js';
import { fillMenu } from './menu.js';
import { showEnd, showGame, showProgress, showWait } from './notices.js';
import { OWN_SERVER, Sockets } from './sockets.js';
import { HOME, Storage } from './storage.js';
import { attachTouch } from './touch.js';
import { Transfers, download } from './transfers.js';

const RECORDING = '/tmp/game.rec';

// A link is an invitation to the page's own server. What follows its # is never sent with a request.
function chooseArguments() {
  const query = new URLSearchParams(location.search);
  const words = ['name', 'role'].filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`);
  if (query.has('record') && !location.hash) words.push(`--record=${RECORDING}`);
  if (location.hash) return [`--join=${OWN_SERVER}${location.hash}`, ...words];
  return query.has('name') ? ['--play', ...words] : words;
}

function fetchParts(parts) {
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let done = 0, isOver = false;
  const all = Promise.all(parts.map((part) => fetchPart(part, (size) => isOver || showProgress((done += size) / total))));
  return all.finally(() => (isOver = true));
}

function play(game, site, storage, pictures) {
  const transfers = new Transfers(game), fullscreen = new Fullscreen();
  const followKeyboard = attachKeyboard(game), followTouch = attachTouch(game);
  let failure;
  game.page = {
    transfers,
    fullscreen,
    pictures,
    sockets: new Sockets(),
    later: new LaterFiles(game.FS, site.fonts, [...site.engine.sounds, ...(site.game ?? site.campaign).sounds]),
    offerControls(isSteering, field) {
      followTouch(isSteering);
      followKeyboard(field);
    },
    showFailure: (text) => (failure = text),
    runFrames(frame, end) {
      showGame();
      // SDL takes the canvas's size from this event.
      dispatchEvent(new Event('resize'));
      runFrames(() => {
        try {
          if (frame()) {
            transfers.handOver();
            pictures.fetch();
            return true;
          }
          end();
          if (game.FS.analyzePath(RECORDING).exists) download('game.rec', game.FS.readFile(RECORDING));
          storage.store().then(() => showEnd('The game has ended.'));
        } catch (error) {
          console.error(error);
          showEnd('The game has stopped.', error.message);
        }
        return false;
      });
    },
  };
  fillMenu(game.FS, storage, fullscreen);
  game.callMain(chooseArguments());
  if (failure) throw new Error(failure);
}

async function start() {
  showProgress(0);
  const storage = new Storage();
  await storage.open(() => showWait('This game is open in another tab. Close that one, and it will start here.'));
  showProgress(0);
  const site = await (await get('site.json', { cache: 'no-cache' })).json();
  const skipsTitle = chooseArguments().some((word) => /^--(join|play)/.test(word));
  const [script, wasmBinary, engine, mission, pictures] = await fetchParts([
    site.script, site.program, site.engine, site.game ?? site.campaign,
    ...(skipsTitle || site.game?.titleIsStock ? [site.pictures] : []),
  ]);
  const { default: createGame } = await import(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  const game = await createGame({
    wasmBinary,
    locateFile: (name) => name,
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
  const later = new LaterPictures(game.FS, site.pictures);
  if (pictures) later.put(pictures);
  play(game, site, storage, later);
}

// A new link may differ from this one only after the #, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());
start().catch((error) => showEnd('The game could not start.', error.message));
