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

  /**
   * @param {string} id
   * @returns {void}
   */
  function showNotice(id) {
    document.getElementById(id)?.removeAttribute('hidden');
    document.getElementById('loading')?.remove();
  }

  const packed = document.getElementById('wasm');
  if (!packed) return;
  try {
    const wasm = await unpack(packed.textContent ?? '');
    packed.remove();
    await wasm_bindgen({ module_or_path: wasm });
    if (!(await wasm_bindgen.startPage())) showNotice('no-graphics');
  } catch (error) {
    console.error(error);
    showNotice('no-start');
  }
})();
