//! Auto-merge and the valet, which play while time passes.

use super::{Cell, Rules, TOP_LEVEL, Upgrade};
use crate::game::merge::Counter;

/// The valet leaves this many bays empty, so that the player always has room to move.
const VALET_SPARE_BAYS: usize = 2;
/// It also waits while this many cars have a twin before them, or it would bury auto-merge.
const VALET_MAX_WAITING_TWINS: usize = 4;

impl Rules {
    pub fn is_auto_merging(&self) -> bool {
        self.is_auto_merging
    }

    /// If not, time alone does nothing.
    pub fn will_play_by_itself(&self) -> bool {
        self.is_auto_merging && (self.has_work_for_valet() || self.auto_pair().is_some())
    }

    /// Auto is on, but there is no pair to merge and the valet has no room.
    pub fn is_valet_stuck(&self) -> bool {
        self.is_auto_merging
            && self.economy.valet_us().is_some()
            && !self.has_work_for_valet()
            && !self.has_pair()
    }

    fn has_work_for_valet(&self) -> bool {
        let levels = || self.cells().map(|cell| self.level(cell));
        let mergeable = || levels().flatten().filter(|&level| level < TOP_LEVEL);
        let kinds = || mergeable().fold(0u16, |bits, level| bits | 1 << level).count_ones() as usize;
        self.economy.valet_us().is_some()
            && levels().filter(Option::is_none).count() > VALET_SPARE_BAYS
            && mergeable().count() - kinds() < VALET_MAX_WAITING_TWINS
    }

    fn auto_pair(&self) -> Option<(Cell, Cell)> {
        let reaches_all = self.economy.tier(Upgrade::Turbo) > 0;
        self.lowest_pair(|from, to| {
            ![Some(from), Some(to)].contains(&self.held)
                && (reaches_all || from.at().manhattan_distance(to.at()) == 1)
        })
    }

    pub(super) fn switch_auto_merge(&mut self, on: bool) {
        self.is_auto_merging = on && self.economy.has_auto_merge;
        (self.since_auto_merge_us, self.since_valet_us) = (0, 0);
    }

    /// Stops at each moment when a timer runs out, since an order depends on the time of its merge.
    pub(super) fn run_for(&mut self, mut remaining_us: u64) {
        let (merge_us, valet_us) = (self.economy.auto_merge_us(), self.economy.valet_us());
        while remaining_us > 0 {
            let until_valet_us = valet_us.map_or(u64::MAX, |valet_us| valet_us - self.since_valet_us);
            let until_due_us = (merge_us - self.since_auto_merge_us).min(until_valet_us);
            // With nothing to do now, there will be nothing until the player acts.
            let has_work = until_due_us <= remaining_us && self.will_play_by_itself();
            let slice_us = if has_work { until_due_us } else { remaining_us };
            remaining_us -= slice_us;
            self.orders.elapse(slice_us);
            self.tally.add(Counter::PlayedUs, slice_us);
            let auto_us = if self.is_auto_merging { slice_us } else { 0 };
            self.since_auto_merge_us = (self.since_auto_merge_us + auto_us) % merge_us;
            self.since_valet_us = valet_us.map_or(0, |valet_us| (self.since_valet_us + auto_us) % valet_us);
            if has_work && self.since_auto_merge_us == 0 {
                self.auto_pair().into_iter().for_each(|(from, to)| self.merge(from, to));
            }
            if has_work && self.since_valet_us == 0 && self.has_work_for_valet() {
                self.spawn();
            }
        }
    }
}
