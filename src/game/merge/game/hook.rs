//! A merge game's side of the test hook.

use glam::{IVec2, Vec2};
use serde_json::{Value, json};

use super::MergeGame;
use crate::game::hook::{Answer, Arguments, Edit, NO_SUCH_CALL, Springs, TestHook};
use crate::game::merge::{DemoScript, MergeRules, Wallet};
use crate::game::{Context, Control, Game};
use crate::replay::Recorded;
use crate::storage::Best;

impl<B: DemoScript> TestHook for MergeGame<B> {
    fn springs(&self) -> Springs {
        self.board.springs()
    }

    fn grid_size(rules: &B::Rules) -> IVec2 {
        B::grid_size(rules)
    }

    fn cell_centre_px(&self, cell: IVec2, rules: &B::Rules, cx: &Context) -> Vec2 {
        self.board.cell_centre_px(cell, rules, cx)
    }

    fn add_to_state(&self, state: &mut Value, rules: &B::Rules, _: Best, cx: &Context) {
        let cells = self.board.cursor_and_picked(rules);
        [state["cursor"], state["picked"]] = cells.map(|cell| json!(cell.map(|cell| cell.to_array())));
        let is_found = |index: &usize| self.career.exhibit(*index).is_found;
        let levels = usize::from(B::Rules::TOP_LEVEL);
        state["found"] = (0..levels).filter(is_found).map(|index| index + 1).collect();
        state["editions"] =
            (levels..B::EXHIBIT_COUNT).filter(is_found).map(|index| B::exhibit_words(index).0).collect();
        let earned = self.career.achievements::<B>().filter(|(_, is_earned)| *is_earned);
        state["achievements"] = earned.map(|(achievement, _)| achievement.id).collect();
        B::add_to_state(state, rules, cx);
    }

    fn edit(
        &mut self,
        edit: Edit,
        arguments: Arguments<'_>,
        rules: &mut Recorded<B::Rules>,
        cx: &mut Context,
    ) -> Answer {
        match edit {
            Edit::SetMoney => *rules.edit().wallet_mut() = Wallet::from_hook(arguments.get(0))?,
            Edit::SetBoard => {
                B::set_board(arguments.get(0), rules)?;
                // The rules hold nothing any more, so the action that would let go is dropped.
                self.control(Control::Interrupt, rules, &mut Vec::new(), cx);
                self.board.show(rules);
                self.coach.watch(&**rules);
            }
            Edit::Spawn | Edit::Poke => return Err(NO_SUCH_CALL.into()),
        }
        self.keep_records(rules, false, cx);
        Ok(())
    }
}
