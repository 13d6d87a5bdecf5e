// Tells a browser that is too old so. It keeps to old syntax, since such a browser may not parse `loader.js`.

(function () {
  const hasStyles = window.CSS && CSS.supports('color', 'color-mix(in srgb, red, red)') && CSS.supports('selector(:has(a))');
  const notice = document.getElementById('too-old');
  const loading = document.getElementById('loading');
  if (!notice || !loading || (hasStyles && 'DecompressionStream' in window)) return;
  notice.removeAttribute('hidden');
  loading.setAttribute('hidden', '');
})();
