//! How the site moves. It follows the rules' events, and never writes to them.

mod income;
mod landscaping;
mod pan;
mod piece;
mod placement;

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2};

pub use landscaping::Landscaping;
pub use pan::MAX_ZOOM;
pub use piece::{Piece, middle};

use super::rules::{Event, Item, MAX_ITEMS, MAX_SIDE, Site};
use super::scene::RestingItem;
use crate::game::merge::{Body, Liveliness, SPARKLE, SparksAndGains, Spray, SprayPool};
use crate::physics::{Spring, Spring2d, Tuning};
use pan::Pan;
use piece::PendingMerge;
use placement::Placement;

const MAX_DEPARTING: usize = 6;
const SPAWN_HEIGHT_TILES: f32 = 0.45;
/// The time that a fall from `SPAWN_HEIGHT_TILES` takes.
pub const SPAWN_FALL_SECONDS: f32 = 0.18;
/// By now a piece that was let go beside its match has dwindled to nothing, so that one pops with no pause.
const DWINDLE_SECONDS: f32 = 0.14;
const MERGE_HOP_TILES: f32 = 0.16;
const REVEAL_HOP_TILES: f32 = 0.5;
/// An ordered item leaves this way, toward the order at the top of the screen.
const TO_CUSTOMER_PULL: Vec2 = Vec2::splat(-30.0);
const ORDER_SPARKS: f32 = 14.0;
const GROWTH: Tuning = Tuning::new(1.5, 0.95);
const TILE_POP: Tuning = Tuning::new(3.4, 0.45);
/// New tiles come up one after another.
const STEPS_BETWEEN_TILES: u32 = 7;
const DUST: Spray = Spray {
    outward_speed: 1.7,
    upward_speed: 0.7,
    gravity: 0.0,
    drag: 4.5,
    seconds: 0.6,
    colours: &[0xffffff],
};

/// Where a carried item would go if it were let go now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Place(Item),
    /// A merge with the item `onto`, whose result `made` would cover the tile `at`.
    Match {
        onto: u32,
        at: IVec2,
        made: Item,
    },
    Wrong(Item),
}

#[derive(Default)]
pub struct Motion {
    pub liveliness: Liveliness,
    /// The carried item's id, and its target.
    pub hand: Option<(u32, Target)>,
    /// The item under a mouse.
    pub hovered: Option<u32>,
    pub cursor: Option<IVec2>,
    pub pan: Pan,
    pub size: Spring2d,
    pub landscaping: Landscaping,
    pub puffs: SprayPool<64>,
    pub effects: SparksAndGains,
    /// What the latest merge made.
    pub latest_made: Option<Item>,
    wanted_size: IVec2,
    /// Each tile's growth and the steps until that starts, by row and column.
    tiles: [[(Spring, u32); MAX_SIDE as usize]; MAX_SIDE as usize],
    pieces: ArrayVec<Piece, MAX_ITEMS>,
    /// Items that the rules no longer have, which are flying into a merge or shrinking away.
    departing: ArrayVec<Piece, MAX_DEPARTING>,
    /// Steps of play, which time the floating numbers.
    earning_steps: u64,
}

impl Motion {
    pub fn new(site: &Site) -> Self {
        let size = Spring2d::at_rest(site.size.as_vec2());
        let mut motion = Self { size, wanted_size: site.size, ..Self::default() };
        site.tiles().for_each(|tile| motion.tiles[tile.y as usize][tile.x as usize].0 = Spring::at_rest(1.0));
        motion.pieces.extend(site.items.iter().map(|&item| Piece::new(item, Body::standing(middle(item)))));
        motion.follow(site);
        motion.pieces.iter_mut().for_each(Piece::settle);
        motion
    }

    /// Brings the items in line with `site`: wrong ones shrink away, and missing ones pop in.
    pub fn sync_pieces(&mut self, site: &Site) {
        let is_of = |piece: &Piece, item: Item| (piece.id, piece.level) == (item.id, item.level);
        self.dismiss(|piece| !site.items.iter().any(|&item| is_of(piece, item)));
        for (layer, &item) in site.items.iter().enumerate() {
            if !self.pieces.iter().any(|piece| is_of(piece, item)) {
                self.pieces.insert(layer, self.arriving(item));
            }
        }
    }

    /// Shrinks these pieces away.
    pub fn dismiss(&mut self, is_dismissed: impl Fn(&Piece) -> bool) {
        self.pieces.retain(|piece| {
            let leaves = is_dismissed(piece);
            if leaves && !self.departing.is_full() {
                piece.body.leave();
                self.departing.push(*piece);
            }
            !leaves
        });
    }

    /// Copies the state that raises no event: which items cover others or are locked, and the site's size.
    pub fn follow(&mut self, site: &Site) {
        let locks = site.locks();
        for (layer, item) in site.items.iter().enumerate() {
            if let Some(piece) = self.piece(item.id) {
                (piece.is_covering, piece.is_locked) = (site.is_covering(layer), locks >> layer & 1 == 1);
                (piece.layer, piece.placement) = (layer, Placement::of(site, layer));
            }
        }
        self.shrink_items_under_reveals();
        let old_size = std::mem::replace(&mut self.wanted_size, site.size);
        for (order, tile) in (1..).zip(site.tiles().filter(|tile| tile.cmpge(old_size).any())) {
            self.tiles[tile.y as usize][tile.x as usize].1 = order * STEPS_BETWEEN_TILES;
        }
    }

    fn shrink_items_under_reveals(&mut self) {
        let revealing: ArrayVec<Item, MAX_ITEMS> =
            self.pieces.iter().filter(|piece| piece.is_revealing()).map(Piece::item).collect();
        for piece in &mut self.pieces {
            let item = piece.item();
            piece.is_shrunk_away =
                revealing.iter().any(|over| over.size() > item.size() && over.overlaps(item));
        }
    }

    fn arriving(&self, item: Item) -> Piece {
        Piece::new(item, Body::arriving(middle(item), SPAWN_HEIGHT_TILES * self.liveliness.effect_scale()))
    }

    fn index(&self, id: u32) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.id == id)
    }

    pub fn piece(&mut self, id: u32) -> Option<&mut Piece> {
        self.pieces.iter_mut().find(|piece| piece.id == id)
    }

    pub fn find(&self, id: u32) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    /// Drags an item, with its middle at `to`.
    pub fn carry(&mut self, id: u32, to: Vec2, target: Target) {
        self.index(id).into_iter().for_each(|index| self.finish_merge(index));
        self.hand = Some((id, target));
        self.piece(id).into_iter().for_each(|piece| piece.body.carried_to = Some(to));
    }

    /// Releases an item. Returns the seconds that it will take to reach `home`.
    pub fn let_go(&mut self, id: u32, home: Vec2) -> f32 {
        self.hand.take_if(|(held, _)| *held == id);
        self.piece(id).into_iter().for_each(Piece::end_reveal);
        self.piece(id).map_or(0.0, |piece| piece.body.release(home))
    }

    /// Starts an event's animation. Returns the seconds until it is seen to happen, to time its sound.
    pub fn react(&mut self, event: Event) -> f32 {
        let liveliness = self.liveliness;
        match event {
            Event::Bought(item) => self.pieces.push(self.arriving(item)),
            Event::Moved(item) => {
                self.index(item.id).into_iter().for_each(|index| self.finish_merge(index));
                return self.let_go(item.id, middle(item));
            }
            Event::Refused(item) => {
                self.let_go(item.id, middle(item));
                self.piece(item.id).into_iter().for_each(|piece| piece.body.refuse(liveliness));
            }
            Event::Merged { dragged, made, is_new } => return self.merge(dragged, made, is_new),
            Event::Promoted(item) => {
                let Some(index) = self.index(item.id) else { return 0.0 };
                self.finish_merge(index);
                self.pieces[index].level = item.level;
                self.pieces[index].body.pop(MERGE_HOP_TILES, liveliness);
            }
            Event::SiteFull => self.pieces.iter_mut().for_each(|piece| piece.body.squeeze(0.08, liveliness)),
            Event::HandedOver { items, cash } => {
                for item in items.into_iter().flatten() {
                    self.index(item.id).into_iter().for_each(|index| self.finish_merge(index));
                    self.let_go(item.id, middle(item));
                    self.piece(item.id).into_iter().for_each(|piece| piece.body.carry_off(TO_CUSTOMER_PULL));
                    self.dismiss(|piece| piece.id == item.id);
                    let (size, count) = (item.size() as f32, ORDER_SPARKS * liveliness.particle_scale());
                    self.effects.sparks.throw(
                        &SPARKLE,
                        count * size,
                        middle(item).extend(0.4 * size),
                        0.35 * size,
                    );
                }
                items[0].into_iter().for_each(|item| self.effects.add_gain(middle(item).extend(0.7), cash));
            }
            Event::Landscaped(feature) => self.landscaping.wanted.add(feature),
            Event::SpawnUpgraded(_) | Event::Expanded | Event::CannotBuy(_) | Event::Won => {}
        }
        0.0
    }

    fn merge(&mut self, dragged: Item, made: Item, is_new: bool) -> f32 {
        let (Some(from), Some(onto)) = (self.index(dragged.id), self.index(made.id)) else { return 0.0 };
        [from, onto].into_iter().for_each(|index| self.finish_merge(index));
        self.latest_made = Some(made);
        let target = self.pieces[onto];
        let home = self.pieces[from].shrink_into(&target);
        let in_seconds = self.let_go(dragged.id, home);
        let is_beside = self.pieces[from].body.pose(1.0).at.distance(home) < target.size();
        let in_seconds = if is_beside { in_seconds.min(DWINDLE_SECONDS) } else { in_seconds };
        self.pieces[onto].pending_merge = Some(PendingMerge { made, is_new });
        [from, onto].into_iter().for_each(|index| self.pieces[index].body.expect_contact(in_seconds));
        let _ = self.departing.try_push(self.pieces.remove(from));
        in_seconds
    }

    /// Shows the result of an item's pending merge, if it has one.
    fn finish_merge(&mut self, index: usize) {
        let piece = &mut self.pieces[index];
        let Some(PendingMerge { made, is_new }) = piece.pending_merge.take() else { return };
        (piece.level, piece.body) = (made.level, Body::standing(middle(made)));
        piece.body.pop(if is_new { REVEAL_HOP_TILES } else { MERGE_HOP_TILES }, self.liveliness);
        piece.start_reveal(is_new);
        let (size, share) = (piece.size(), self.liveliness.particle_scale());
        let count = if is_new { 20.0 } else { 8.0 } * size * share;
        self.effects.sparks.throw(&SPARKLE, count, middle(made).extend(0.4 * size), 0.35 * size);
        self.effects.add_gain(middle(made).extend(0.7 * size), 1);
    }

    pub fn step(&mut self) {
        let (liveliness, share) = (self.liveliness, self.liveliness.particle_scale());
        for index in 0..self.pieces.len() {
            let piece = &mut self.pieces[index];
            if piece.step(liveliness) && !liveliness.is_settling {
                let (size, foot) = (piece.size(), piece.body.home.extend(0.06));
                self.puffs.throw(&DUST, 6.0 * size * share, foot, 0.42 * size);
            }
            if piece.body.is_contact_due() {
                self.finish_merge(index);
            }
        }
        self.shrink_items_under_reveals();
        self.departing.retain(|piece| {
            piece.step(liveliness);
            !piece.body.is_gone()
        });
        for (row, tiles) in (0..self.wanted_size.y).zip(&mut self.tiles) {
            for (col, (grown, wait_steps)) in (0..self.wanted_size.x).zip(tiles) {
                if *wait_steps == 1 {
                    let middle = IVec2::new(col, row).as_vec2() + 0.5;
                    self.puffs.throw(&DUST, 4.0 * share, middle.extend(0.06), 0.3);
                }
                *wait_steps = wait_steps.saturating_sub(1);
                grown.step((*wait_steps == 0).into(), liveliness.tuned(TILE_POP));
            }
        }
        self.size.step(self.wanted_size.as_vec2(), GROWTH);
        self.landscaping.step(|tuning| liveliness.tuned(tuning));
        self.pan.step();
        self.puffs.step();
        self.effects.step();
    }

    pub fn grown(&self, tile: IVec2, blend: f32) -> f32 {
        self.tiles[tile.y as usize][tile.x as usize].0.at(blend)
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().chain(&self.departing)
    }

    pub fn standing(&self) -> impl Iterator<Item = RestingItem> {
        self.pieces.iter().map(Piece::standing)
    }

    pub fn departing(&self) -> &[Piece] {
        &self.departing
    }

    pub fn is_asleep(&self) -> bool {
        self.departing.is_empty() && self.pieces.iter().all(Piece::is_asleep)
    }

    pub fn is_still(&self) -> bool {
        self.effects.is_empty() && self.is_site_still()
    }

    /// Whether nothing moves but the floating numbers, and no timer runs.
    pub fn is_idle(&self) -> bool {
        self.is_site_still()
            && self.effects.sparks.is_empty()
            && !self.pieces.iter().any(Piece::has_reveal_time_left)
    }

    fn is_site_still(&self) -> bool {
        let is_settled =
            |(grown, wait_steps): &(Spring, u32)| *wait_steps == 0 && grown.rests_at(grown.value.round());
        (self.is_asleep() && self.pan.is_still() && self.size.rests_at(self.wanted_size.as_vec2()))
            && self.tiles.as_flattened().iter().all(is_settled)
            && self.puffs.is_empty()
            && self.landscaping.is_still()
    }
}
