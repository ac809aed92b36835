// The page's own small menu, for what only a browser needs.
import { HOME } from './storage.js';
import { choose, download } from './transfers.js';
import { tr } from './words.js';

const KEY = `${HOME}/identity.key`;

function downloadKey(FS) {
  const has = FS.analyzePath(KEY).exists;
  if (has) download('identity.key', FS.readFile(KEY));
  return has;
}

async function replaceKey(FS, storage) {
  const file = await choose('.key');
  if (!file) return;
  const text = await file.slice(0, 4096).text();
  if (!/^wayfare-key \S+\s+[0-9a-f]{64}\s+[0-9a-f]{64}\s*$/.test(text)) return alert(tr('That file is not a Wayfare key.'));
  const question =
    'Replace your key, and start the page again? Characters in friends’ games belong to the present key, which is downloaded first.';
  if (FS.analyzePath(KEY).exists && !confirm(tr(question))) return;
  downloadKey(FS);
  FS.writeFile(KEY, text);
  // What could not be stored would not outlast a reload. The game reads the key whenever it joins.
  if (await storage.store()) location.reload();
}

export function fillMenu(FS, storage, fullscreen) {
  const menu = document.getElementById('menu');
  const add = (tag, label, properties) =>
    menu.append(Object.assign(document.createElement(tag), { textContent: tr(label), ...properties }));
  if (document.fullscreenEnabled) add('button', 'Full screen', { onclick: () => fullscreen.set(!fullscreen.isOn) });
  add('button', 'Download my key', {
    onclick: () => downloadKey(FS) || alert(tr('You have no key yet. It is made when you first play.')),
  });
  add('button', 'Use a key from a file', { onclick: () => replaceKey(FS, storage) });
  add('a', 'Licences', { href: 'licences.txt', target: '_blank' });
  menu.addEventListener('click', ({ target }) => {
    if (target.tagName !== 'SUMMARY') menu.open = false;
    // Or the game's keys would press it again.
    target.blur();
  });
}
