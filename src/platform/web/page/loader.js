// Unpacks the wasm that the build has put in the page, and starts it.

(async () => {
  /**
   * @param {string} base64 The gzipped wasm.
   * @returns {Promise<ArrayBuffer>}
   */
  function unpack(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  }

  /** @type {MessageEvent[]} A host's commands that came before the game could hear them. */
  const early = [];
  /** @type {(message: MessageEvent) => void} */
  let onCommand = (message) => { early.push(message); };
  addEventListener('message', (message) => {
    if (message.source === parent && message.data?.squishbox === 1 && 'command' in message.data) onCommand(message);
  });

  /**
   * Shows a notice, and tells the host, who would otherwise wait for ever.
   * @param {string} id
   * @param {string} error
   * @returns {void}
   */
  function giveUp(id, error) {
    if (document.querySelector('.notice:not([hidden])')) return;
    document.getElementById(id)?.removeAttribute('hidden');
    document.getElementById('loading')?.remove();
    parent.postMessage({ squishbox: 1, event: 'error', value: error }, '*');
    onCommand = ({ data }) => parent.postMessage({ squishbox: 1, id: data.id, error }, '*');
    early.forEach(onCommand);
  }

  addEventListener('squishbox-fault', (fault) => {
    document.getElementById('interface')?.remove();
    giveUp('fault', String(/** @type {CustomEvent} */ (fault).detail));
  });
  document.getElementById('reload')?.addEventListener('click', () => location.reload());

  const packed = document.getElementById('wasm');
  if (!packed) return;
  try {
    const wasm = await unpack(packed.textContent ?? '');
    packed.remove();
    await wasm_bindgen({ module_or_path: wasm });
    if (!(await wasm_bindgen.startPage())) return giveUp('no-graphics', 'neither WebGPU nor WebGL2 works here');
    onCommand = () => {};
    for (const { data, source } of early.splice(0)) dispatchEvent(new MessageEvent('message', { data, source }));
  } catch (error) {
    console.error(error);
    giveUp('no-start', 'the game could not start');
  }
})();
