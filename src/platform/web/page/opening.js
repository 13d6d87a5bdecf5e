// Names the game that is opening, so that the loading view has its look before the wasm has arrived.
// The build puts the default game, the list of games and the game that takes challenges on `html`.

{
  const query = new URLSearchParams(location.search);
  const { dataset } = document.documentElement;
  if (window.parent !== window) dataset.framed = '1';
  // Until the game has read the player's own choice.
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) dataset.reducedMotion = '';
  const built = dataset.games?.split(' ') ?? [];
  const asked = query.get('games')?.split(/, |[, ]/);
  const games = asked?.every((game) => built.includes(game)) ? asked : built;
  const isChallenge = ['mode', 'day', 'beat'].some((name) => query.has(name));
  const wishes = [query.get('game'), isChallenge && dataset.challengeGame, dataset.game];
  dataset.opening = wishes.find((game) => game && games.includes(game)) || games[0];
}
