// A touch screen. On the canvas a tap is a click, and a drag turns the wheel. While the player can walk, a stick and
// buttons lie over it, which to the game are a pad's.
import { tr } from './words.js';

const AXIS_MAX = 32767, TAP_PIXELS_MAX = 12, PIXELS_A_NOTCH = 24;

// The numbers are SDL's. page.css places each by its id.
const BUTTONS = [
  { id: 'use', label: 'A', caption: 'Use', button: 0 },
  { id: 'dodge', label: 'B', caption: 'Dodge', button: 1 },
  { id: 'attack', label: 'X', caption: 'Attack', button: 2 },
  { id: 'skill1', label: 'LB', button: 9 },
  { id: 'skill2', label: 'RB', button: 10 },
  { id: 'skill3', label: 'LT', axis: 4 },
  { id: 'skill4', label: 'RT', axis: 5 },
  { id: 'item', label: '↑', caption: 'Item', button: 11 },
  { id: 'tool', label: '↓', caption: 'Tool', button: 12 },
];
const TABS = [
  { id: 'bag', caption: 'Bag', button: 3 },
  { id: 'journal', caption: 'Journal', button: 4 },
  { id: 'map', caption: 'Map', button: 14 },
  { id: 'chat', caption: 'Chat', button: 7 },
  { id: 'pause', caption: 'Menu', button: 6 },
];
// In menus, whose own hints are small for a finger.
const BACK = { id: 'back', label: 'B', caption: 'Back', button: 1 };

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// `follow` is given each event of the finger that came down on it, and nothing when that lifts. The finger is
// followed even when the control is hidden meanwhile.
function track(control, follow) {
  let finger;
  control.addEventListener('pointerdown', (event) => {
    if (finger !== undefined) return;
    finger = event.pointerId;
    control.classList.add('held');
    follow(event);
  });
  // Or the browser would follow a tap with a click on whatever it has opened.
  control.addEventListener('touchstart', (event) => event.preventDefault());
  addEventListener('pointermove', (event) => event.pointerId === finger && follow(event));
  for (const kind of ['pointerup', 'pointercancel'])
    addEventListener(kind, (event) => {
      if (event.pointerId !== finger) return;
      finger = undefined;
      control.classList.remove('held');
      follow();
    });
}

function addStick(parent, game) {
  const stick = add(parent, 'div', { id: 'stick' }), knob = add(stick, 'span');
  let box;
  track(stick, (event) => {
    if (event?.type === 'pointerdown') box = stick.getBoundingClientRect();
    const reach = box.width / 3;
    const away = event ? [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2] : [0, 0];
    const tilt = away.map((part) => part / Math.max(reach, Math.hypot(...away)));
    tilt.forEach((part, axis) => game._page_input_axis(axis, part * AXIS_MAX));
    knob.style.translate = tilt.map((part) => `${part * reach}px`).join(' ');
  });
}

function addButton(parent, game, { id, label = '', caption, button, axis }) {
  const control = add(parent, 'div', { id, textContent: label });
  if (caption) add(control, 'small', { textContent: tr(caption) });
  track(control, (event) => {
    if (event?.type === 'pointermove') return;
    if (axis) game._page_input_axis(axis, event ? AXIS_MAX : 0);
    else game._page_input_button(button, Boolean(event));
  });
}

// SDL would press the mouse's button as the finger lands, and so a list could not be dragged without choosing from it.
function followCanvas(game) {
  const canvas = document.getElementById('canvas'), fingers = new Map();
  const handle = (kind, follow) =>
    canvas.addEventListener(kind, (event) => {
      event.stopImmediatePropagation();
      if (event.cancelable) event.preventDefault();
      for (const touch of event.changedTouches) follow(touch, fingers.get(touch.identifier));
    });
  handle('touchstart', ({ identifier, clientX: x, clientY: y }) => fingers.set(identifier, { x, y, notches: 0, isTap: true }));
  handle('touchmove', ({ clientX, clientY }, finger) => {
    finger.isTap &&= Math.hypot(clientX - finger.x, clientY - finger.y) <= TAP_PIXELS_MAX;
    const notches = Math.trunc((clientY - finger.y) / PIXELS_A_NOTCH);
    if (notches !== finger.notches) game._page_input_drag(finger.x, finger.y, notches - finger.notches);
    finger.notches = notches;
  });
  handle('touchend', ({ identifier }, finger) => {
    if (finger.isTap) game._page_input_tap(finger.x, finger.y);
    fingers.delete(identifier);
  });
  handle('touchcancel', ({ identifier }) => fingers.delete(identifier));
}

// Gives what to call with whether the player can walk. Call this before SDL starts, so that these listeners come first.
export function attachTouch(game) {
  const parent = document.getElementById('touch'), tabs = add(parent, 'nav');
  addStick(parent, game);
  for (const each of BUTTONS) addButton(parent, game, each);
  for (const each of TABS) addButton(tabs, game, each);
  addButton(parent, game, BACK);
  followCanvas(game);

  let isInUse = matchMedia('(pointer: coarse)').matches;
  addEventListener('pointerdown', ({ pointerType }) => (isInUse = pointerType !== 'mouse'), true);
  addEventListener('keydown', ({ target }) => (isInUse &&= target.id === 'typing'), true);
  addEventListener('gamepadconnected', () => (isInUse = false));
  return (isSteering) => {
    parent.hidden = !isInUse;
    parent.classList.toggle('steering', isSteering);
  };
}
