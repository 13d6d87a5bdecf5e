//! The top card, and what gives way to it.

use glam::{FloatExt, Vec2, vec2};

use super::{
    Arrangement, CardArea, FILL_REFERENCE_SIZE, MARGIN, REFERENCE_SIZE, Space, board_length,
    tallest_tall_board,
};
use crate::ui::{Card, Layout, Place, Rect};

const CARD_MARGIN: f32 = 10.0;
/// In a lower frame, a card that would share the board's room stands aside.
const LEAST_HEIGHT_OVER_BOARD: f32 = 560.0;
/// How far down the board a card starts when the scene shows its title.
const TITLE_SHARE: f32 = 0.375;
/// How much of the spare height is above a high card.
const HIGH_SHARE: f32 = 0.16;
/// However tall a card that stands aside is, the board keeps this share of the frame, and the card scrolls.
const LEAST_BOARD_SHARE: f32 = 0.36;
/// The room that a card needs beside the board, and that it would like.
const ASIDE_WIDTHS: (f32, f32) = (240.0, 320.0);
/// Past this width, a card beside the board grows with the frame.
const ASIDE_REFERENCE_WIDTH: f32 = 900.0;
const SIDE_PANEL_HEIGHT: f32 = 400.0;
/// A scene beside a card may be this much wider than it is high.
const WIDEST_SCENE: f32 = 1.25;
/// What the tools take from the top of the scene, or from each of its sides.
const TOOLS_ROOM: f32 = 56.0;

pub fn arrange(arrangement: &mut Arrangement, space: &Space, layout: Layout, card: &Card) {
    let frame = Rect { min: Vec2::ZERO, max: space.size() };
    let place = match card.place {
        Place::High | Place::UnderTitle if frame.max.y < LEAST_HEIGHT_OVER_BOARD => Place::Aside,
        place => place,
    };
    let mut area = CardArea {
        rect: frame.shrunk(CARD_MARGIN),
        place,
        scale: space.frame_scale(layout) * space.text_scale,
    };
    let height = if place.is_sheet() { SIDE_PANEL_HEIGHT } else { card.height_px() };
    match place {
        Place::Centre | Place::Sheet => {}
        Place::High => {
            let spare = (area.rect.size().y - height * area.scale).max(0.0);
            area.rect.min.y += (spare * HIGH_SHARE).max(TOOLS_ROOM * arrangement.hud_scale).min(spare);
        }
        Place::UnderTitle => {
            area.rect.min.y = arrangement.board.min.y.lerp(arrangement.board.max.y, TITLE_SHARE)
        }
        Place::Aside | Place::SidePanel => {
            let has_tools = arrangement.tools.is_some() && !place.is_sheet();
            let (board, rect, frame_scale) = stand_aside(space, layout, height, has_tools);
            area = CardArea { rect: rect.shrunk(CARD_MARGIN), place, scale: frame_scale * space.text_scale };
            let Arrangement { hud_scale, is_beside, tools, .. } = *arrangement;
            let in_corner =
                |tools: Rect| tools.moved(Vec2::X * (frame.max.x - MARGIN * hud_scale - tools.max.x));
            let tools = tools.map(in_corner).filter(|tools| !tools.overlaps(board));
            *arrangement = Arrangement { hud_scale, is_beside, board, tools, ..Arrangement::default() };
        }
    }
    // Fonts differ, so the tools keep clear of all the height that the card may take.
    let reach = area.rect.centred(vec2(Card::WIDTH_PX * area.scale + 2.0 * MARGIN, area.rect.size().y));
    let is_short = matches!(place, Place::Centre | Place::Aside);
    // In a narrow area, its rows wrap.
    let growth = Card::MAX_GROWTH.max(Card::WIDTH_PX * area.scale / area.rect.size().x);
    let tallest = if is_short { growth * height * area.scale } else { f32::MAX };
    let reach = reach.centred(reach.size().min(vec2(f32::MAX, tallest)));
    arrangement.tools.take_if(|tools| place.is_sheet() || tools.overlaps(reach));
    (arrangement.actions, arrangement.order, arrangement.pad, arrangement.status) = (None, None, None, None);
    (arrangement.transport, arrangement.card) = (None, Some(area));
}

/// The board's part of the frame, the card's, and how far the frame lets the card grow.
fn stand_aside(space: &Space, layout: Layout, card_height: f32, has_tools: bool) -> (Rect, Rect, f32) {
    let Vec2 { x: width, y: height } = space.size();
    let (frame, aspect) = (Rect { min: Vec2::ZERO, max: space.size() }, layout.aspect());
    let wanted = vec2(ASIDE_WIDTHS.1, card_height + 2.0 * CARD_MARGIN) * space.text_scale;
    let reference = if matches!(layout, Layout::Fill { .. }) { FILL_REFERENCE_SIZE } else { REFERENCE_SIZE };
    let share = |length: f32, least, reference| {
        board_length(length, least, reference).max(length * LEAST_BOARD_SHARE)
    };
    let scale_in = |room: Rect| (room.size() / wanted).min_element().min(space.frame_scale(layout)).max(1.0);
    let board_height = |room: &Rect| room.size().y.min(room.size().x / aspect);

    let (above, foot) = frame.split_y(share(height, wanted.y, reference.y));
    let tools_room = if has_tools { TOOLS_ROOM } else { 0.0 };
    let under_tools = above.split_y(tools_room).1;
    let between_tools = above.centred(above.size() - Vec2::X * 2.0 * tools_room);
    let above =
        if board_height(&under_tools) >= board_height(&between_tools) { under_tools } else { between_tools };

    let (left, right) = frame.split_x(share(width, wanted.x, ASIDE_REFERENCE_WIDTH));
    let scene_height = if layout == Layout::Tall { tallest_tall_board(height) } else { height };
    let left = left.centred(left.size().with_y(scene_height));
    let is_wide_enough = width * (1.0 - LEAST_BOARD_SHARE) >= ASIDE_WIDTHS.0;
    // In a square frame the two tie, and a card has more use for height than for width.
    if !is_wide_enough || board_height(&above) > board_height(&left) {
        return (above, foot, scale_in(foot));
    }
    let scale = scale_in(right);
    let scene_width = left.size().x.min(height * aspect * WIDEST_SCENE);
    let card_width =
        (width - scene_width).min((Card::WIDTH_PX + 4.0 * CARD_MARGIN) * scale * space.text_scale);
    let both = frame.centred(vec2(scene_width + card_width, height));
    let (board, card) = both.split_x(both.min.x + scene_width);
    (board.centred(vec2(scene_width, scene_height)), card, scale)
}
