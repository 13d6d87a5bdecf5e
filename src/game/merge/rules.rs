//! What the rules of the merge games have in common.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Wallet;
use crate::game::settings::{Setting, Values};
use crate::rules::{Ruleset, Status};

/// Their score is their money.
pub trait MergeRules: Ruleset<Settings = EditedRules<Self>, Event: Copy + PartialEq> + PartialEq {
    /// What edit mode can change.
    const EDITABLE: &'static [Setting];
    const USES_SEED: bool;
    /// Puts a new thing on the board.
    const PRODUCE: Self::Action;
    /// There was no room to produce anything.
    const BOARD_FULL: Self::Event;
    const WON: Self::Event;

    fn deal(values: &Values, seed: u64) -> Self;
    fn merges(&self) -> u32;
    fn wallet_mut(&mut self) -> &mut Wallet;
}

/// A merge game is won by making its top level, and is never over.
pub fn status(wallet: Wallet, highest_level: u8, top_level: u8) -> Status {
    let (has_progress, has_won) = (highest_level > 0 || wallet.has_paid(), highest_level == top_level);
    Status { score: wallet.money(), has_progress, has_won, is_over: false }
}

/// The values of a game's `EDITABLE`, as a replay's settings. One that is left out has its default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Value", try_from = "Map<String, Value>", bound = "R: MergeRules")]
pub struct EditedRules<R>(pub(super) Values, pub(super) PhantomData<R>);

impl<R> From<EditedRules<R>> for Value {
    fn from(rules: EditedRules<R>) -> Self {
        rules.0.to_json()
    }
}

impl<R: MergeRules> TryFrom<Map<String, Value>> for EditedRules<R> {
    type Error = String;

    fn try_from(json: Map<String, Value>) -> Result<Self, String> {
        Ok(Self(Values::defaults(R::EDITABLE).with_json(&json)?, PhantomData))
    }
}
