// .ci/lint puts these packages on NODE_PATH.
const { configs } = require('@eslint/js');
const { browser } = require('globals');

module.exports = [
  configs.recommended,
  { languageOptions: { globals: browser } },
  { files: ['tests/web/terminal.js'], languageOptions: { globals: { addToLibrary: false, stringToUTF8: false } } },
  // Emscripten's macros are no JavaScript.
  { ignores: ['packaging/web/calls.js'] },
];
