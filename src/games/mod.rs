//! The list of games: one line for each folder, in the order of the menus. The first is the default.

register_games! {
    jelly,
    clay,
    classic,
    cars,
    mansion,
    // The sample of `docs/adding-a-game.md`, which only the tests have.
    #[cfg(test)] lights,
}
