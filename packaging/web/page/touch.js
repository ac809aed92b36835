// A stick and buttons on the glass, from the first touch until a key is pressed. To the game they are a pad, and a
// touch elsewhere is the mouse.
const GAME_CONTROLLER = 1, AXIS_COUNT = 6, BUTTON_COUNT = 15, AXIS_MAX = 32767;
const STICK = { left: 24, bottom: 24, size: 128 };

// Places are in CSS pixels. The numbers are SDL's.
const BUTTONS = [
  { label: 'A', button: 0, right: 68, bottom: 16, size: 56 },
  { label: 'B', button: 1, right: 12, bottom: 62, size: 56 },
  { label: 'X', button: 2, right: 124, bottom: 62, size: 56 },
  { label: 'Y', button: 3, right: 68, bottom: 108, size: 56 },
  { label: 'LB', button: 9, right: 150, bottom: 160, size: 42 },
  { label: 'RB', button: 10, right: 104, bottom: 176, size: 42 },
  { label: 'LT', axis: 4, right: 56, bottom: 176, size: 42 },
  { label: 'RT', axis: 5, right: 10, bottom: 160, size: 42 },
  { label: '↑', button: 11, left: 12, bottom: 166, size: 42 },
  { label: '↓', button: 12, left: 60, bottom: 166, size: 42 },
  { label: '→', button: 14, left: 108, bottom: 166, size: 42 },
  { label: '❐', button: 4, left: 12, bottom: 214, size: 42 },
];
// This one is the Esc key, since Start on a pad after a tap would add a second player.
const PAUSE = { label: '☰', left: 60, bottom: 214, size: 42 };

// `follow` is given each event of the finger that is on it, and nothing when that lifts.
function addControl(parent, { label, size, ...place }, follow) {
  const control = Object.assign(document.createElement('div'), { textContent: label ?? '' });
  control.style.width = control.style.height = `${size}px`;
  for (const side of ['left', 'right', 'bottom']) if (side in place) control.style[side] = `${place[side]}px`;
  control.onpointerdown = (event) => {
    control.setPointerCapture(event.pointerId);
    control.classList.add('held');
    follow(event);
  };
  control.onpointermove = (event) => control.hasPointerCapture(event.pointerId) && follow(event);
  control.onlostpointercapture = () => {
    control.classList.remove('held');
    follow();
  };
  control.oncontextmenu = (event) => event.preventDefault();
  parent.append(control);
  return control;
}

function addStick(parent, setAxis) {
  const knob = Object.assign(document.createElement('div'), { className: 'knob' });
  const stick = addControl(parent, STICK, (event) => {
    const box = stick.getBoundingClientRect(), reach = STICK.size / 3;
    const x = event ? (event.clientX - box.x - box.width / 2) / reach : 0;
    const y = event ? (event.clientY - box.y - box.height / 2) / reach : 0;
    const tilt = [x, y].map((part) => part / Math.max(1, Math.hypot(x, y)));
    tilt.forEach((part, axis) => setAxis(axis, part));
    knob.style.translate = tilt.map((part) => `${part * reach}px`).join(' ');
  });
  stick.id = 'stick';
  stick.append(knob);
}

// Gives what to call before each frame.
export function attachTouch(game) {
  const parent = document.getElementById('touch'), held = new Set(), tapped = new Set();
  let pad;
  const setAxis = (axis, value) => game._SDL_JoystickSetVirtualAxis(pad, axis, Math.round(value * AXIS_MAX));
  addStick(parent, setAxis);
  for (const each of BUTTONS)
    addControl(parent, each, (event) => (event ? (held.add(each), tapped.add(each)) : held.delete(each)));
  addControl(parent, PAUSE, (event) => {
    if (event?.type === 'pointermove') return;
    dispatchEvent(new KeyboardEvent(event ? 'keydown' : 'keyup', { code: 'Escape', key: 'Escape', keyCode: 27 }));
  });
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && (parent.hidden = false), true);
  addEventListener('keydown', ({ isTrusted }) => isTrusted && (parent.hidden = true), true);

  return () => {
    if (!pad && parent.hidden) return;
    pad ||= game._SDL_JoystickOpen(game._SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXIS_COUNT, BUTTON_COUNT, 0));
    for (const each of BUTTONS) {
      // A tap may begin and end between two frames.
      const isDown = tapped.delete(each) || held.has(each);
      if ('axis' in each) setAxis(each.axis, isDown ? 1 : -1);
      else game._SDL_JoystickSetVirtualButton(pad, each.button, isDown);
    }
  };
}
