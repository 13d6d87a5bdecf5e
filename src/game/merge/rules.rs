//! What the rules of the merge games have in common.

use std::marker::PhantomData;

use glam::IVec2;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Order, Tally, Wallet};
use crate::game::settings::{Setting, Values};
use crate::rules::{Ruleset, Status};

/// Their score is their money.
pub trait MergeRules: Ruleset<Settings = EditedRules<Self>, Event: Copy + PartialEq> + PartialEq {
    /// What edit mode can change.
    const EDITABLE: &'static [Setting];
    const TOP_LEVEL: u8;
    /// Puts a new thing on the board.
    const PRODUCE: Self::Action;
    /// Fills the open order.
    const HAND_OVER: Self::Action;
    /// There was no room to produce anything.
    const BOARD_FULL: Self::Event;
    const WON: Self::Event;

    fn deal(values: &Values, seed: u64) -> Self;
    fn wallet_mut(&mut self) -> &mut Wallet;
    fn tally(&self) -> &Tally;
    /// Whether edit mode has left the rules as they come, so that a time counts as a record.
    fn is_standard(&self) -> bool;
    fn order(&self) -> Option<OpenOrder>;
    /// A cell of each of two things that would merge.
    fn pair(&self) -> Option<[IVec2; 2]>;
}

/// An order as it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenOrder {
    pub order: Order,
    pub pay: u64,
    /// Whether all that it asks for is on the board.
    pub is_ready: bool,
}

/// The state's `orders`.
pub fn orders_state(rules: &impl MergeRules) -> Value {
    rules.order().map(|OpenOrder { order, pay, is_ready }| order.state(pay, is_ready)).into_iter().collect()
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
