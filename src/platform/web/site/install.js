// Makes a site work offline, and asks the browser to keep its saves. A frame leaves both to its host.

if (window.parent === window && isSecureContext && location.protocol !== 'file:') {
  // Not before, so that its downloads are the page's own again, and cost the first picture nothing.
  addEventListener('squishbox-started', () => {
    // A private window may refuse, and the game plays online all the same.
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  });
  // Firefox puts this to the player, who should have touched the game first.
  const played = new AbortController();
  for (const type of ['pointerup', 'keyup']) {
    addEventListener(type, () => {
      played.abort();
      navigator.storage?.persist?.().catch(() => {});
    }, { signal: played.signal });
  }
}
