//! Where everything goes, worked out from the space that there is. Both shells place things by it.
//!
//! The board gets its share first, from sums that only grow with the space, so it never shrinks as the frame
//! grows. The interface has the rest, and is scaled up only as far as that allows. Lengths in this module's
//! constants are CSS pixels at a scale of 1.

mod cards;
mod hud;
mod transport;

use glam::Vec2;

use super::{Card, Hud, Layout, Place, Rect};

/// The interface grows with a frame that is larger than this both ways.
const REFERENCE_SIZE: Vec2 = Vec2::new(480.0, 760.0);
/// An upright merge game is designed for a phone, and scales as a whole.
const FILL_REFERENCE_SIZE: Vec2 = Vec2::new(360.0, 640.0);
const MARGIN: f32 = 6.0;
const BANNER_HEIGHT: f32 = 52.0;
/// The smallest frame that the interface is designed for.
const LEAST_SIZE: Vec2 = Vec2::new(320.0, 270.0);

/// What a platform has to show things in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// The part of the viewport that no notch or rounded corner hides.
    pub safe: Rect,
    /// Whether the main pointer is a finger.
    pub is_touch: bool,
    /// The player's chosen text size over the usual one, at least 1.
    pub text_scale: f32,
}

impl Space {
    pub fn window(size: Vec2) -> Self {
        Self { safe: Rect { min: Vec2::ZERO, max: size }, is_touch: false, text_scale: 1.0 }
    }

    fn size(&self) -> Vec2 {
        self.safe.size().max(Vec2::ONE)
    }

    fn reference_size(&self, layout: Layout) -> Vec2 {
        let is_upright = self.size().y > self.size().x;
        if matches!(layout, Layout::Fill { .. }) && is_upright { FILL_REFERENCE_SIZE } else { REFERENCE_SIZE }
    }

    /// How much larger than its least the interface would be for the frame's size alone.
    fn frame_scale(&self, layout: Layout) -> f32 {
        (self.size() / self.reference_size(layout)).min_element().max(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadShape {
    /// Along the foot.
    Row,
    /// Under each thumb.
    OneColumn,
    TwoColumns,
}

/// What has no place is folded away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub hud_scale: f32,
    /// Whether the HUD stands at the board's sides, and not above and below it.
    pub is_beside: bool,
    pub board: Rect,
    /// With the heading. Beside a tall board they have no place here, and go by the HUD's anchor.
    pub stats: Option<Rect>,
    pub progress: Option<Rect>,
    pub order: Option<Rect>,
    pub actions: Option<Rect>,
    pub pad: Option<(Rect, PadShape)>,
    /// A replay's scrubber, and its buttons.
    pub transport: Option<[Rect; 2]>,
    pub tools: Option<Rect>,
    pub toasts: Option<Rect>,
    pub status: Option<Rect>,
    pub card: Option<CardArea>,
    pub banner: Option<Rect>,
}

/// A card scrolls if it needs more than this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardArea {
    pub rect: Rect,
    /// The one that the card asked for, or `Aside` where there is no room for that.
    pub place: Place,
    pub scale: f32,
}

impl Arrangement {
    pub fn new(space: &Space, layout: Layout, hud: &Hud, card: Option<&Card>, has_banner: bool) -> Self {
        let (banner, under) = space.safe.split_y(space.safe.min.y + BANNER_HEIGHT * space.text_scale);
        let has_own_room = has_banner && under.size().y >= LEAST_SIZE.y;
        let safe = if has_own_room { under } else { space.safe };
        let space = &Space { safe, ..*space };
        let mut arrangement = match hud.transport {
            Some(_) => transport::arrange(space, layout, hud),
            None => hud::arrange(space, layout, hud),
        };
        if let Some(card) = card {
            cards::arrange(&mut arrangement, space, layout, card);
        }
        let Self {
            board, stats, progress, order, actions, pad, transport, tools, toasts, status, card, ..
        } = &mut arrangement;
        let rects = [stats, progress, order, actions, tools, toasts, status].into_iter().flatten();
        let rects =
            rects.chain(pad.as_mut().map(|pad| &mut pad.0)).chain(card.as_mut().map(|card| &mut card.rect));
        rects
            .chain(transport.iter_mut().flatten())
            .chain([board])
            .for_each(|rect| *rect = rect.moved(space.safe.min));
        // In a low frame it lies over the stats, and leaves the tools.
        let banner = arrangement
            .tools
            .map_or(banner, |tools| if has_own_room { banner } else { banner.left_of(tools, MARGIN) });
        Self { banner: has_banner.then_some(banner), ..arrangement }
    }

    /// Whether a card has taken the HUD's room, and only the tools may show.
    pub fn is_hud_hidden(&self) -> bool {
        self.card.is_some_and(|card| matches!(card.place, Place::Aside | Place::SidePanel))
    }
}

/// The most that a tall board takes of a frame's height, with nothing above or below it.
fn tallest_tall_board(height: f32) -> f32 {
    height.min(Layout::TALL_TIGHT_HEIGHT_PX).max(height * Layout::TALL_AIRY_SHARE)
}

/// The board's part of a length, of which the interface needs `least`. Past `reference` the two grow together.
fn board_length(length: f32, least: f32, reference: f32) -> f32 {
    (length - least).min(length * (1.0 - least / reference)).max(1.0)
}
