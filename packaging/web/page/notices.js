// What the page shows in place of the game, or over it.
import { tr } from './words.js';

const element = (id) => document.getElementById(id);

function show(text, { progress = false, again = false }) {
  element('notice').hidden = false;
  element('message').textContent = text;
  element('progress').hidden = !progress;
  element('again').hidden = !again;
}

export const showWait = (text) => show(tr(text), {});

export function showProgress(share) {
  show(tr('Loading…'), { progress: true });
  element('progress').value = share;
}

export function showEnd(text, cause = '') {
  show(`${tr(text)}\n${cause}`.trim(), { again: true });
  element('again').textContent = tr('Start again');
  element('again').onclick = () => location.reload();
}

export function showGame() {
  element('notice').hidden = true;
  element('menu').hidden = false;
}

const warnings = new Set();

export function setWarning(text, holds = true) {
  if (holds) warnings.add(text);
  else warnings.delete(text);
  element('warning').textContent = [...warnings].map(tr).join(' ');
  element('warning').hidden = warnings.size === 0;
}
