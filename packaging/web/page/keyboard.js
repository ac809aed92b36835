// SDL takes plain keys by itself. Pasted text, an input method's and an on-screen keyboard's need a text field.
// It always holds this, so that an on-screen keyboard has something to erase.
const FILLER = '\u200b';
const ENTER = 40, BACKSPACE = 42; // SDL's scancodes

const isTheBrowsers = (event) =>
  event.key === 'F5' || ((event.ctrlKey || event.metaKey) && !event.altKey && /^[lrv+=0-]$/i.test(event.key));

// Keys that are on a screen have no place, which is what SDL goes by.
const isTheFields = (event) => event.isComposing || event.keyCode === 229 || !event.code;

// Gives what to call with the box of the game's field that takes text, or with nothing. Call this before SDL starts,
// so that these listeners come first.
export function attachKeyboard(game) {
  const field = document.getElementById('typing'), canvas = document.getElementById('canvas');
  const send = (name, text) => game.ccall(name, null, ['string', 'number', 'number'], [text, 0, 0]);
  const typed = () => field.value.replace(FILLER, '');
  const commit = () => {
    send('SDL_SendEditingText', '');
    if (typed()) send('SDL_SendKeyboardText', typed());
    field.value = FILLER;
  };
  for (const kind of ['keydown', 'keypress'])
    addEventListener(kind, (event) => (isTheBrowsers(event) || isTheFields(event)) && event.stopImmediatePropagation(), true);
  field.oninput = (event) => {
    if (event.isComposing) return send('SDL_SendEditingText', typed());
    if (!field.value && event.inputType.startsWith('delete')) game._page_input_key(BACKSPACE);
    commit();
  };
  field.addEventListener('compositionend', commit);
  field.form.onsubmit = (event) => {
    event.preventDefault();
    game._page_input_key(ENTER);
  };
  field.onpaste = (event) => {
    event.preventDefault();
    game.ccall('page_input_paste', null, ['string'], [event.clipboardData.getData('text').slice(0, 65536)]);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  // In a frame the keys come only once it has the focus.
  canvas.addEventListener('pointerdown', () => window.focus());

  let wanted;
  const focus = () => {
    field.value = FILLER;
    field.focus({ preventScroll: true });
  };
  // Some phones bring their keyboard up only for a focus that a tap has just caused.
  canvas.addEventListener('touchend', ({ changedTouches: [{ clientX, clientY }] }) => {
    if (!wanted || clientX < wanted.x || clientX > wanted.x + wanted.width || clientY < wanted.y || clientY > wanted.y + wanted.height) return;
    field.blur();
    focus();
  });
  return (box) => {
    wanted = box;
    // There an input method puts its list, and a phone keeps it clear of its keyboard.
    if (box) Object.assign(field.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` });
    if (box && document.activeElement !== field) focus();
    if (!box && document.activeElement === field) field.blur();
  };
}
