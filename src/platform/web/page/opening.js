// Names the game that is opening, so that the loading view has its look before the wasm has arrived.
// The build puts the default game, the list of games and the game that takes challenges on `html`.

{
  const query = new URLSearchParams(location.search);
  const { dataset } = document.documentElement;
  const named = dataset.games?.split(' ').find((game) => game === query.get('game'));
  dataset.opening = named ?? (query.has('mode') || query.has('beat') ? dataset.challengeGame : dataset.game);
}
