//! The numbers that float up from buildings as they earn.

use super::Motion;
use crate::games::mansion::rules::Rules;
use crate::physics::STEPS_PER_SECOND;

const SECOND_STEPS: u64 = STEPS_PER_SECOND as u64;
/// Buildings show their pay at different moments of the second.
const STAGGER_STEPS: u64 = 37;
/// The rules give incomes in hundredths of a cash.
const HUNDREDTHS_PER_CASH: u64 = 100;

impl Motion {
    /// Advances the income labels one step. Each building shows what it has earned once a second.
    pub fn show_income(&mut self, rules: &Rules, height_tiles: impl Fn(u8) -> f32) {
        self.earning_steps += 1;
        for piece in &self.pieces {
            let steps = self.earning_steps + u64::from(piece.id) % SECOND_STEPS * STAGGER_STEPS;
            if !steps.is_multiple_of(SECOND_STEPS) {
                continue;
            }
            let earned_by = |second: u64| rules.income_of(piece.level) * second / HUNDREDTHS_PER_CASH;
            let cash = earned_by(steps / SECOND_STEPS + 1) - earned_by(steps / SECOND_STEPS);
            if cash > 0 && piece.is_solid() {
                self.effects.add_gain(piece.body.home.extend(height_tiles(piece.level)), cash);
            }
        }
    }

    /// The steps after which every building's payments repeat, which is when each has earned whole cash.
    fn income_period_steps(&self, rules: &Rules) -> u64 {
        let is_whole = |seconds: &u64| {
            let mut earnings = self.pieces.iter().map(|piece| rules.income_of(piece.level) * seconds);
            earnings.all(|hundredths| hundredths.is_multiple_of(HUNDREDTHS_PER_CASH))
        };
        (1..HUNDREDTHS_PER_CASH).find(is_whole).unwrap_or(HUNDREDTHS_PER_CASH) * SECOND_STEPS
    }

    /// Leaves an idle site's labels exactly as this many steps would.
    ///
    /// A crowded site drops the labels that it has no room for, so those that show depend on all earlier ones.
    /// They are stepped until they repeat (Brent's cycle detection), and then whole cycles are left out.
    pub fn skip_steps(
        &mut self,
        mut steps: u64,
        rules: &Rules,
        is_playing: bool,
        height_tiles: impl Fn(u8) -> f32,
    ) {
        let period_steps = self.income_period_steps(rules);
        let (mut earlier, mut steps_since, mut window_steps) =
            (self.effects.gains_snapshot(), 0, period_steps);
        while steps > 0 {
            let run_steps = steps.min(period_steps);
            for _ in 0..run_steps {
                if is_playing {
                    self.show_income(rules, &height_tiles);
                }
                self.effects.step();
            }
            (steps, steps_since) = (steps - run_steps, steps_since + run_steps);
            let now = self.effects.gains_snapshot();
            if now == earlier {
                self.earning_steps += if is_playing { steps - steps % steps_since } else { 0 };
                steps %= steps_since;
            } else if steps_since == window_steps {
                (earlier, steps_since, window_steps) = (now, 0, 2 * window_steps);
            }
        }
    }
}
