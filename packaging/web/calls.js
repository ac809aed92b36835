// Defines common/platform/web/page.h, by passing each call to the page's scripts, which are Module.page.
addToLibrary({
  page_run_frames__deps: ['emscripten_exit_with_live_runtime'],
  page_run_frames: (frame, end, data) => {
    Module['page'].runFrames(() => {{{ makeDynCall('ip', 'frame') }}}(data), () => {{{ makeDynCall('ip', 'end') }}}(data));
    _emscripten_exit_with_live_runtime();
  },
  page_show_failure: (text) => Module['page'].showFailure(UTF8ToString(text)),

  page_offers_file: (path) => Module['page'].later.offers(UTF8ToString(path)),
  page_want_file: (path) => Module['page'].later.want(UTF8ToString(path)),
  page_count_fetched_fonts: () => Module['page'].later.fontCount,
  page_want_pictures: () => Module['page'].pictures.want(),

  page_is_fullscreen: () => Module['page'].fullscreen.isOn,
  page_set_fullscreen: (on) => Module['page'].fullscreen.set(Boolean(on)),
  page_offer_controls: (isSteering, x, y, width, height) =>
    Module['page'].offerControls(Boolean(isSteering), width ? { x, y, width, height } : undefined),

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

  // These replace Emscripten's own. The game needs 800 by 600 pixels, and its interface grows by whole steps of half
  // that. So a smaller window gets the nearest number of pixels that such a step fills.
  emscripten_get_device_pixel_ratio: () => {
    const steps = Math.min(innerWidth / 400, innerHeight / 300);
    return steps >= 2 ? Math.max(devicePixelRatio, 2 / steps) : (Math.max(2, Math.round(steps * devicePixelRatio)) + 0.001) / steps;
  },
  // The page calls the frames, so SDL has no loop to pace.
  emscripten_set_main_loop_timing__deps: [],
  emscripten_set_main_loop_timing: () => 0,
});
