// The puppet's standard input, on a page: each call takes a line of window.puppetLines.
addToLibrary({
  terminal_read__deps: ['$stringToUTF8'],
  terminal_read: (bytes, capacity) => {
    const line = globalThis.puppetLines?.shift();
    return line ? stringToUTF8(`${line}\n`, bytes, capacity) : 0;
  },
});
