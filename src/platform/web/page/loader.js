// Starts the wasm and its JavaScript glue. The single file holds both, packed, and a site links to them.

(async () => {
  /**
   * @param {Element} element It holds gzipped base64, and is removed.
   * @returns {Response}
   */
  function unpack(element) {
    const text = atob(element.textContent ?? '');
    element.remove();
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
  }

  /** @type {MessageEvent[]} A host's commands that came before the game could hear them. */
  const early = [];
  /** @type {(message: MessageEvent) => void} */
  let onCommand = (message) => { early.push(message); };
  addEventListener('message', (message) => {
    if (message.source === parent && message.data?.squishbox === 1 && 'command' in message.data) onCommand(message);
  });

  let hasGivenUp = false;
  /**
   * Shows a notice, and tells the host, who would otherwise wait for ever.
   * @param {string} id
   * @param {string} error
   * @returns {void}
   */
  function giveUp(id, error) {
    if (hasGivenUp) return;
    hasGivenUp = true;
    document.getElementById(id)?.removeAttribute('hidden');
    document.getElementById('loading')?.remove();
    const { theme, opening } = document.documentElement.dataset;
    parent.postMessage({ squishbox: 1, event: 'error', value: error, game: theme ?? opening, mode: null, run: null }, '*');
    onCommand = ({ data }) => parent.postMessage({ squishbox: 1, id: data.id, error }, '*');
    early.forEach(onCommand);
  }

  addEventListener('squishbox-fault', (fault) => {
    document.getElementById('interface')?.remove();
    giveUp('fault', String(/** @type {CustomEvent} */ (fault).detail));
  });
  document.getElementById('reload')?.addEventListener('click', () => location.reload());

  const [wasmElement, glueElement] = ['wasm', 'glue'].map((id) => document.getElementById(id));
  if (!wasmElement || !glueElement) return;
  if (!document.getElementById('too-old')?.hidden) return giveUp('too-old', 'this browser is too old');
  try {
    if (wasmElement instanceof HTMLLinkElement) {
      // It is compiled as it arrives.
      await wasm_bindgen({ module_or_path: fetch(wasmElement.href) });
    } else {
      const [wasm, glue] = await Promise.all([unpack(wasmElement).arrayBuffer(), unpack(glueElement).text()]);
      document.head.append(Object.assign(document.createElement('script'), { textContent: glue }));
      await wasm_bindgen({ module_or_path: wasm });
    }
    if (!(await wasm_bindgen.startPage())) return giveUp('no-graphics', 'neither WebGPU nor WebGL2 works here');
    onCommand = () => {};
    dispatchEvent(new Event('squishbox-started'));
    for (const { data, source } of early.splice(0)) dispatchEvent(new MessageEvent('message', { data, source }));
  } catch (error) {
    console.error(error);
    giveUp('no-start', 'the game could not start');
  }
})();
