// Names the game that is opening, so that the loading view has its look before the wasm has arrived.

{
  const query = new URLSearchParams(location.search);
  const { dataset } = document.documentElement;
  const named = ['jelly', 'clay', '2048', 'cars', 'mansion'].find((game) => game === query.get('game'));
  dataset.opening = named ?? (query.has('mode') || query.has('beat') ? 'clay' : dataset.game);
}
