// SDL takes plain keys by itself. Pasted text, an input method's and an on-screen keyboard's need a text field.
const isTheBrowsers = (event) =>
  event.key === 'F5' || ((event.ctrlKey || event.metaKey) && !event.altKey && /^[rv+=0-]$/i.test(event.key));

// Gives what to call after each frame. Call it before SDL starts, so that these listeners come first.
export function attachKeyboard(game) {
  const field = document.getElementById('typing');
  const compose = (text) => game.ccall('SDL_SendEditingText', null, ['string', 'number', 'number'], [text, 0, 0]);
  const commit = () => {
    compose('');
    if (field.value.trim()) game.ccall('SDL_SendKeyboardText', null, ['string'], [field.value.trim()]);
    field.value = '';
  };
  for (const kind of ['keydown', 'keypress'])
    addEventListener(kind, (event) => {
      if (isTheBrowsers(event) || event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
    }, true);
  field.oninput = (event) => (event.isComposing ? compose(field.value) : commit());
  field.addEventListener('compositionend', commit);
  const canvas = document.getElementById('canvas');
  canvas.oncontextmenu = (event) => event.preventDefault();
  // In a frame the keys come only once it has the focus.
  canvas.addEventListener('pointerdown', () => window.focus());

  return () => {
    const wanted = game._SDL_IsTextInputActive();
    if (wanted && document.activeElement !== field) field.focus({ preventScroll: true });
    if (!wanted && document.activeElement === field) field.blur();
  };
}
