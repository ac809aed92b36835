// Defines common/platform/web/page.h, by passing each call to the page's scripts, which are Module.page.
addToLibrary({
  page_run_frames__deps: ['emscripten_exit_with_live_runtime'],
  page_run_frames: (frame, end, data) => {
    Module['page'].runFrames(() => {{{ makeDynCall('ip', 'frame') }}}(data), () => {{{ makeDynCall('ip', 'end') }}}(data));
    _emscripten_exit_with_live_runtime();
  },
  page_show_failure: (text) => Module['page'].showFailure(UTF8ToString(text)),

  page_want_file: (path) => Module['page'].later.want(UTF8ToString(path)),
  page_count_fetched_files: () => Module['page'].later.count,

  page_ask_for_upload: (endings) => Module['page'].transfers.ask(UTF8ToString(endings)),
  page_upload_state: () => Module['page'].transfers.state,
  page_upload_path__deps: ['$stringToNewUTF8'],
  page_upload_path: () => stringToNewUTF8(Module['page'].transfers.path),

  page_socket_open: (place) => Module['page'].sockets.open(UTF8ToString(place)),
  page_socket_state: (socket) => Module['page'].sockets.state(socket),
  page_socket_send: (socket, data, size) => Module['page'].sockets.send(socket, HEAPU8.slice(data, data + size)),
  page_socket_queued: (socket) => Module['page'].sockets.queued(socket),
  page_socket_close: (socket) => Module['page'].sockets.close(socket),
  page_socket_take__deps: ['malloc'],
  page_socket_take: (socket, size) => {
    const message = Module['page'].sockets.take(socket);
    if (!message) return 0;
    const data = _malloc(message.length + 1);
    HEAPU8.set(message, data);
    {{{ makeSetValue('size', 0, 'message.length', 'u32') }}};
    return data;
  },

  // These replace Emscripten's own. In a small window the game gets more pixels than the screen has, since it needs
  // 800 by 600. The page calls the frames, so SDL has no loop to pace.
  emscripten_get_device_pixel_ratio: () => Math.max(devicePixelRatio, 800.5 / innerWidth, 600.5 / innerHeight),
  emscripten_set_main_loop_timing__deps: [],
  emscripten_set_main_loop_timing: () => 0,
});
