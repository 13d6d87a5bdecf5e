//! The rules of any game with no picture, for programs that play.

use std::time::Duration;

use serde_json::Value;

use crate::game::Entry;
use crate::replay::{Recording, Replay};

/// Why a game could not be dealt, or an action could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

/// One game, by the exact rules that players get. It needs no window, GPU or clock.
///
/// Settings and actions are the JSON of a replay, and states are that of the test hook.
/// `docs/bots.md` lists them.
///
/// ```
/// use squishbox::{Rules, serde_json::json};
///
/// let mut game = Rules::new("2048", 7, &json!({ "mode": "classic" }))?;
/// game.act(&json!({ "slide": "left" }))?;
/// assert_eq!(game.state()["moves"], 1);
/// # Ok::<(), squishbox::RulesError>(())
/// ```
pub struct Rules {
    id: &'static str,
    game: Box<dyn Recording>,
}

fn act(game: &mut dyn Recording, action: &Value) -> Result<(), RulesError> {
    let is_known = game.act(&action.to_string());
    is_known.then_some(()).ok_or_else(|| RulesError(format!("{action} is not an action of this game")))
}

impl Rules {
    /// Deals `jelly`, `clay`, `2048`, `cars` or `mansion`.
    ///
    /// # Errors
    /// If the game is unknown, or its settings are not allowed.
    pub fn new(game: &str, seed: u64, settings: &Value) -> Result<Self, RulesError> {
        let entry = Entry::find(game).map_err(RulesError)?;
        let game =
            (entry.deal_from_replay)(&Replay::blank(entry.id, settings.clone(), seed)).map_err(RulesError)?;
        Ok(Self { id: entry.id, game })
    }

    /// An action that the rules do not allow just now changes nothing, and is no error.
    ///
    /// # Errors
    /// If it is not one of this game's actions at all.
    pub fn act(&mut self, action: &Value) -> Result<(), RulesError> {
        act(&mut *self.game, action)
    }

    /// Lets time pass, to the microsecond. Anything over a year counts as a year.
    pub fn wait(&mut self, time: Duration) {
        const YEAR: Duration = Duration::from_secs(365 * 86_400);
        self.game.wait(time.min(YEAR).as_micros() as u64);
    }

    /// The board, the score and so on, with a `hash` of it all.
    pub fn state(&self) -> Value {
        self.game.state(self.id)
    }

    /// The state that these actions would lead to, chance included. The game stays as it is.
    ///
    /// # Errors
    /// As for [`Rules::act`].
    pub fn try_out(&self, actions: &[Value]) -> Result<Value, RulesError> {
        let mut fork = self.game.fork();
        actions.iter().try_for_each(|action| act(&mut *fork, action))?;
        Ok(fork.state(self.id))
    }

    /// The game so far, as a replay that the page and the `squishbox` command open.
    ///
    /// # Errors
    /// If the game has outgrown the limits of a replay.
    pub fn replay(&self) -> Result<String, RulesError> {
        self.game.write(self.id).map_err(RulesError)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_bot_tries_out_acts_waits_and_leaves_a_replay() {
        let mut game = Rules::new("mansion", 0, &json!({ "spawnLevel": 6 })).unwrap();
        let (before, tried) = (game.state(), game.try_out(&[json!("buy")]).unwrap());
        assert_eq!(game.state(), before);
        game.act(&json!("buy")).unwrap();
        assert_eq!(game.state(), tried);
        game.wait(Duration::from_millis(2500));
        assert_eq!(game.state()["money"], 5);
        assert_eq!(
            crate::replay::CheckedReplay::read(game.replay().unwrap().as_bytes()).unwrap().final_state(),
            game.state()
        );

        assert_eq!(
            game.act(&json!("undo")).unwrap_err().to_string(),
            "\"undo\" is not an action of this game"
        );
        assert!(
            Rules::new("chess", 0, &json!({})).is_err()
                && Rules::new("cars", 0, &json!({ "rewards": 11 })).is_err()
        );
        game.wait(Duration::MAX);
        assert!(game.replay().is_err());
    }
}
