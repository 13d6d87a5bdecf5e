//! The board and the HUD. Each layout is tried stacked and side by side, and the larger board wins.

use glam::{Vec2, vec2};

use super::{
    Arrangement, FILL_REFERENCE_SIZE, LEAST_SIZE, MARGIN, PadShape, REFERENCE_SIZE, Space, board_length,
    tallest_tall_board,
};
use crate::ui::{Hud, Layout, Rect};

/// Columns beside the board grow with a frame that is wider than this.
const REFERENCE_WIDTH: f32 = 640.0;
const WIDEST_ROW: f32 = 500.0;
const WIDEST_COLUMN: f32 = 210.0;
const TOOL: f32 = 44.0;
const FILL_TOOL: f32 = 48.0;
const TOOL_GAP: f32 = 4.0;
const STATUS_HEIGHT: f32 = 22.0;
/// The status takes two lines in less than the first of these, and is folded away in less than the second.
const STATUS_WIDTHS: (f32, f32) = (150.0, 84.0);

/// In a lower frame, a column has no room for the status under it.
const LEAST_HEIGHT_FOR_STATUS: f32 = 340.0;
/// The share of a tall board's height that is empty above its case.
const TALL_HEADROOM: f32 = 0.085;
/// Toasts start no more than this share of its height above a tall board.
const TALL_TOASTS_RISE: f32 = 0.045;
/// In its smallest text.
const TOAST_HEIGHT: f32 = 22.0;

struct Arranger<'a> {
    size: Vec2,
    hud: &'a Hud,
    is_touch: bool,
    wanted_scale: f32,
}

pub fn arrange(space: &Space, layout: Layout, hud: &Hud) -> Arrangement {
    let wanted_scale = space.frame_scale(layout) * space.text_scale;
    let arranger = Arranger { size: space.size(), hud, is_touch: space.is_touch, wanted_scale };
    let [stacked, beside] = match layout {
        Layout::Tall => [arranger.tall_stacked(), arranger.tall_beside()],
        Layout::Square => [arranger.square_stacked(), arranger.square_beside()],
        Layout::Fill { aspect } => [arranger.fill_stacked(aspect), arranger.fill_beside(aspect)],
    };
    let mut arrangement = if beside.0 > stacked.0 { beside.1 } else { stacked.1 };
    arrangement.actions.take_if(|_| hud.actions.is_empty());
    arrangement.order.take_if(|_| hud.order.is_none());
    arrangement.tools.take_if(|_| hud.tools.is_empty());
    arrangement.status.take_if(|_| hud.status.is_none());
    arrangement
}

/// The board's height, and the arrangement that gives it.
type Candidate = (f32, Arrangement);

/// Toasts fill this from the top, so that their first row is clear of a new piece.
fn toasts_over_tall_board(board: Rect, room: Rect) -> Rect {
    let bottom = board.min.y + TALL_HEADROOM * board.size().y;
    let top = (board.min.y - TALL_TOASTS_RISE * board.size().y).min(bottom - TOAST_HEIGHT);
    room.split_y(top.max(room.min.y)).1.split_y(bottom).0
}

impl Arranger<'_> {
    /// For an interface that needs `least` of `spare`.
    fn scale(&self, spare: f32, least: f32) -> f32 {
        self.wanted_scale.min(spare / least).min((self.size / LEAST_SIZE).min_element()).max(1.0)
    }

    fn tools_length(&self, tool: f32) -> f32 {
        (self.hud.tools.len() as f32 * (tool + TOOL_GAP) - TOOL_GAP).max(0.0)
    }

    /// In the top right corner.
    fn tools(&self, size: Vec2, scale: f32) -> Rect {
        Rect::new(self.size.x - (size.x + MARGIN) * scale, MARGIN * scale, size * scale)
    }

    /// A row across the middle of the frame, with its margins taken off.
    fn row(&self, top: f32, height: f32, scale: f32) -> Rect {
        let width = (self.size.x - 3.0 * MARGIN * scale).min(WIDEST_ROW * scale);
        let margin = MARGIN * scale / 2.0;
        Rect::new((self.size.x - width) / 2.0, top + margin, vec2(width, height - 2.0 * margin))
    }

    fn column(&self, left: f32, width: f32, scale: f32) -> Rect {
        Rect::new(left, 0.0, vec2(width, self.size.y)).shrunk(MARGIN * scale)
    }

    /// The height of a row of actions, which a replay does without.
    fn unless_replay(&self, height: f32) -> f32 {
        if self.hud.transport.is_some() { 0.0 } else { height }
    }

    fn status_band(&self) -> f32 {
        if self.hud.status.is_some() { STATUS_HEIGHT + MARGIN } else { 0.0 }
    }

    /// Takes the status from the foot of a column, where it may need two lines.
    fn status_under(&self, column: &mut Rect, scale: f32) -> Option<Rect> {
        if self.size.y < LEAST_HEIGHT_FOR_STATUS * scale {
            return None;
        }
        let (rest, status) = column.split_y(column.max.y - 2.0 * self.status_band() * scale);
        *column = rest;
        Some(status)
    }

    fn square_stacked(&self) -> Candidate {
        const STATS_HEIGHT: f32 = 60.0;
        const ACTIONS_HEIGHT: f32 = 62.0;
        const HEADER_ACTIONS_HEIGHT: f32 = 50.0;
        /// How much taller the rows get where there is room.
        const MAX_STRETCH: f32 = 1.2;
        let Vec2 { x: width, y: height } = self.size;
        let is_one_block = self.hud.has_actions_in_header();
        let actions_height =
            self.unless_replay(if is_one_block { HEADER_ACTIONS_HEIGHT } else { ACTIONS_HEIGHT });
        let least = STATS_HEIGHT + actions_height + self.status_band() + MARGIN;
        let side = board_length(height, least, REFERENCE_SIZE.y).min(width);
        let scale = self.scale(height - side, least);
        let unit = ((height - side) / least).min(MAX_STRETCH * scale);

        let [stats_height, actions_height] = [STATS_HEIGHT, actions_height].map(|height| height * unit);
        let stats_top = (height - side - (least - MARGIN) * unit) / 2.0;
        let under_stats = stats_top + stats_height;
        let (board_top, actions_top) = match is_one_block {
            true => (under_stats + actions_height, under_stats),
            false => (under_stats, under_stats + side),
        };
        let tools = self.tools(vec2(self.tools_length(TOOL), TOOL), scale);
        let stats = self.row(stats_top, stats_height, scale).left_of(tools, MARGIN * scale);
        let arrangement = Arrangement {
            hud_scale: scale,
            board: Rect::new((width - side) / 2.0, board_top, Vec2::splat(side)),
            stats: Some(stats),
            actions: Some(self.row(actions_top, actions_height, scale)),
            tools: Some(tools),
            toasts: Some(stats),
            status: Some(self.row(under_stats + side + actions_height, self.status_band() * unit, scale)),
            ..Arrangement::default()
        };
        (side, arrangement)
    }

    fn square_beside(&self) -> Candidate {
        const COLUMN: f32 = 100.0;
        const LONE_COLUMN: f32 = 124.0;
        /// In a column that has everything: the most that the heading and the stats take, and each button.
        const STATS_HEIGHT: f32 = 210.0;
        const BUTTON_HEIGHTS: (f32, f32) = (48.0, 64.0);
        let Vec2 { x: width, y: height } = self.size;
        let is_one_block = self.hud.has_actions_in_header() && self.hud.tools.is_empty();
        let (least, columns) = if is_one_block { (LONE_COLUMN, 1.0) } else { (2.0 * COLUMN, 2.0) };
        let side = board_length(width, least, REFERENCE_WIDTH).min(height);
        let scale = self.scale(width - side, least);
        let column = ((width - side) / columns).min(WIDEST_COLUMN * scale);

        let left = (width - side - columns * column) / 2.0;
        let tools = self.tools(vec2(self.tools_length(TOOL), TOOL), scale);
        let mut stats = self.column(left, column, scale);
        let status = self.status_under(&mut stats, scale);
        let mut actions = self.column(left + column + side, column, scale).below(tools, MARGIN * scale);
        if is_one_block {
            let buttons = self.hud.actions.len() as f32 * scale;
            let tallest = STATS_HEIGHT * scale + buttons * BUTTON_HEIGHTS.1;
            let block = stats.centred(stats.size().min(vec2(f32::MAX, tallest)));
            let actions_height =
                (block.size().y / tallest * BUTTON_HEIGHTS.1).max(BUTTON_HEIGHTS.0) * buttons;
            (stats, actions) = block.split_y(block.max.y - actions_height);
            stats.max.y -= MARGIN * scale;
        }
        let arrangement = Arrangement {
            hud_scale: scale,
            is_beside: true,
            board: Rect::new(left + column, (height - side) / 2.0, Vec2::splat(side)),
            stats: Some(stats),
            actions: Some(actions),
            tools: Some(tools),
            toasts: Some(stats),
            status,
            ..Arrangement::default()
        };
        (side, arrangement)
    }

    fn fill_stacked(&self, aspect: f32) -> Candidate {
        const STATS_HEIGHT: f32 = FILL_TOOL + MARGIN;
        const PROGRESS_HEIGHT: f32 = 30.0;
        const ORDER_HEIGHT: f32 = FILL_TOOL + MARGIN;
        /// The least, what they get before the progress bar has a row of its own, and the most.
        const ACTIONS_HEIGHTS: [f32; 3] = [56.0, 72.0, 106.0];
        let [lowest, usual, highest] = ACTIONS_HEIGHTS.map(|height| self.unless_replay(height));
        let Vec2 { x: width, y: height } = self.size;
        let under_stats = MARGIN / 2.0 + STATS_HEIGHT;
        let least = under_stats + ORDER_HEIGHT + lowest + MARGIN;
        let for_progress = PROGRESS_HEIGHT + usual - lowest;
        // From the reference height up, there is always room for the progress bar.
        let share = height * (1.0 - (least + for_progress + MARGIN) / FILL_REFERENCE_SIZE.y);
        let board_height = (height - least).min(share).min(width / aspect).max(1.0);
        let scale = self.scale(height - board_height, least);
        let spare = height - board_height - least * scale;
        // In a low frame an order takes the place of the progress bar.
        let progress_row = if spare >= for_progress * scale { PROGRESS_HEIGHT } else { 0.0 };
        let above = under_stats + progress_row + ORDER_HEIGHT;
        let actions_height = ((lowest - progress_row) * scale + spare).min(highest * scale);

        let actions_top = height - MARGIN * scale - actions_height;
        let top_row = self.row(MARGIN / 2.0 * scale, STATS_HEIGHT * scale, scale);
        let (stats, tools) = top_row.split_x(top_row.max.x - self.tools_length(FILL_TOOL) * scale);
        let stats = Rect { max: stats.max - Vec2::X * MARGIN * scale, ..stats };
        let progress = self.row(under_stats * scale, PROGRESS_HEIGHT * scale, scale);
        let has_progress = progress_row > 0.0 || self.hud.order.is_none();
        // The board may use any height that is left, but its width alone says how large it is.
        let board_size = vec2(board_height * aspect, actions_top - above * scale);
        let arrangement = Arrangement {
            hud_scale: scale,
            board: Rect::new((width - board_size.x) / 2.0, above * scale, board_size),
            stats: Some(stats),
            progress: (has_progress && self.hud.status.is_none()).then_some(progress),
            order: Some(self.row((above - ORDER_HEIGHT) * scale, ORDER_HEIGHT * scale, scale)),
            actions: Some(self.row(actions_top, actions_height, scale)),
            tools: Some(tools),
            toasts: Some(if has_progress { progress } else { stats }),
            status: Some(progress),
            ..Arrangement::default()
        };
        (board_height, arrangement)
    }

    fn fill_beside(&self, aspect: f32) -> Candidate {
        const COLUMN: f32 = 124.0;
        const STATS_HEIGHT: f32 = 64.0;
        const PROGRESS_HEIGHT: f32 = 64.0;
        const ORDER_HEIGHT: f32 = 96.0;
        const TOASTS_HEIGHT: f32 = 72.0;
        let Vec2 { x: width, y: height } = self.size;
        let least_right = COLUMN.max(self.tools_length(FILL_TOOL) + 2.0 * MARGIN);
        let board_height = (board_length(width, COLUMN + least_right, REFERENCE_WIDTH) / aspect).min(height);
        let spare = width - board_height * aspect;
        let scale = self.scale(spare, COLUMN + least_right);
        let right = (spare / 2.0).min(WIDEST_COLUMN * scale).max(least_right * scale);
        let left = (spare - right).min(WIDEST_COLUMN * scale);

        let edge = (spare - left - right) / 2.0;
        let board = Rect::new(edge + left, (height - board_height) / 2.0, vec2(aspect, 1.0) * board_height);
        let tools = self.tools(vec2(self.tools_length(FILL_TOOL), FILL_TOOL), scale);
        let mut column = self.column(edge, left, scale);
        let status = self.status_under(&mut column, scale);
        let least = STATS_HEIGHT + self.unless_replay(ORDER_HEIGHT).max(PROGRESS_HEIGHT) + TOASTS_HEIGHT;
        // In a low frame an order takes the place of the progress bar.
        let progress_row =
            if column.size().y >= (least + PROGRESS_HEIGHT) * scale { PROGRESS_HEIGHT } else { 0.0 };
        let block = column.centred(vec2(column.size().x, (least + progress_row) * scale));
        let (stats, rest) = block.split_y(block.min.y + STATS_HEIGHT * scale);
        let progress = rest.split_y(rest.min.y + PROGRESS_HEIGHT * scale).0;
        let (order, toasts) = rest.split_y(rest.max.y - TOASTS_HEIGHT * scale);
        let order = order.split_y(order.min.y + (progress_row + MARGIN) * scale).1;
        let arrangement = Arrangement {
            hud_scale: scale,
            is_beside: true,
            board,
            stats: Some(stats),
            progress: (progress_row > 0.0 || self.hud.order.is_none()).then_some(progress),
            order: Some(order),
            actions: Some(self.column(board.max.x, right, scale).below(tools, MARGIN * scale)),
            tools: Some(tools),
            toasts: Some(toasts),
            status,
            ..Arrangement::default()
        };
        (board_height, arrangement)
    }

    /// In the corner, if a tall board's foot leaves it free. The foot reaches this far left of the middle.
    fn status_by_tall_board(&self, foot_reach: f32, scale: f32) -> Option<Rect> {
        let room = self.size.x / 2.0 - foot_reach - 2.0 * MARGIN * scale;
        let size = vec2(room.min(STATUS_WIDTHS.0 * scale + 2.0 * MARGIN), 2.0 * STATUS_HEIGHT * scale);
        let place = Rect::new(2.0 * MARGIN * scale, self.size.y - size.y - 2.0 * MARGIN * scale, size);
        (room >= STATUS_WIDTHS.1 * scale && self.size.y >= LEAST_HEIGHT_FOR_STATUS).then_some(place)
    }

    fn tall_stacked(&self) -> Candidate {
        const STATS_HEIGHT: f32 = TOOL + MARGIN;
        /// The least, and the most where the board leaves room.
        const PAD_HEIGHTS: (f32, f32) = (66.0, 76.0);
        /// The scale often leaves just enough for the status, give or take this.
        const ROUNDING: f32 = 0.001;
        /// The trays stand in one column, and the board has no use for more width.
        const WIDEST_ASPECT: f32 = 0.75;
        /// How far left of the middle the foot reaches, as a share of the board's height.
        const FOOT_REACH: f32 = 0.37;
        /// A window this narrow gets the touch pad whatever its pointer.
        const PHONE_WIDTH: f32 = 600.0;
        /// Up to this height the board takes all that it can, and the status gets none.
        const REFERENCE_HEIGHT: f32 = 860.0;
        let Vec2 { x: width, y: height } = self.size;
        let has_pad = self.hud.touch_pad.is_some() && (self.is_touch || width <= PHONE_WIDTH);
        let foot = if has_pad || !self.hud.actions.is_empty() { PAD_HEIGHTS.0 } else { 0.0 };
        // With no pad it takes no larger a share, so that a wide window has its stats beside the board.
        let most = height * (1.0 - (STATS_HEIGHT + PAD_HEIGHTS.0) / REFERENCE_HEIGHT);
        let length = (height - STATS_HEIGHT - foot).min(most);
        // A small board's headroom is too low for a toast, so it stands further down.
        let under_toast = (length - TOAST_HEIGHT) / (1.0 - TALL_HEADROOM);
        let board_height = length.min(under_toast).min(width / Layout::TALL_ASPECT).max(1.0);
        let lowered = (TOAST_HEIGHT - TALL_HEADROOM * board_height).max(0.0);
        let scale = self.scale(height - board_height - lowered, STATS_HEIGHT + foot + STATUS_HEIGHT);

        let spare = (height - board_height - lowered) / scale - STATS_HEIGHT - foot - STATUS_HEIGHT;
        let foot = if foot > 0.0 { (foot + spare).clamp(PAD_HEIGHTS.0, PAD_HEIGHTS.1) } else { 0.0 };
        let foot_top = height - foot * scale;
        let has_status = foot > 0.0 && spare > -ROUNDING;
        let status_top = foot_top - if has_status { STATUS_HEIGHT * scale } else { 0.0 };
        let room = Rect { min: vec2(0.0, STATS_HEIGHT * scale), max: vec2(width, status_top) };
        let under = room.split_y(room.min.y + lowered).1;
        let board = under.centred(vec2(width.min(WIDEST_ASPECT * board_height), board_height));
        let tools = self.tools(vec2(self.tools_length(TOOL), TOOL), scale);
        let foot_row = self.row(foot_top, (foot - MARGIN / 2.0) * scale, scale);
        let arrangement = Arrangement {
            hud_scale: scale,
            board,
            stats: Some(self.row(MARGIN * scale / 2.0, room.min.y, scale).left_of(tools, MARGIN * scale)),
            actions: Some(foot_row),
            pad: has_pad.then_some((foot_row, PadShape::Row)),
            tools: Some(tools),
            toasts: Some(toasts_over_tall_board(board, room)),
            status: match foot > 0.0 {
                true => has_status.then(|| Rect::new(0.0, status_top, vec2(width, STATUS_HEIGHT * scale))),
                false => self.status_by_tall_board(FOOT_REACH * board_height, scale),
            },
            ..Arrangement::default()
        };
        (board_height, arrangement)
    }

    fn tall_beside(&self) -> Candidate {
        /// With the stats at its side, and with its trays at their largest.
        const ASPECTS: (f32, f32) = (0.84, 1.125);
        /// The case alone, and what the stats need of each side where they may not spill over the pad.
        const CASE_ASPECT: f32 = 0.53;
        const STATS_WIDTH: f32 = 68.0;
        /// How far from the middle the foot reaches, as a share of the board's height.
        const FOOT_REACH: f32 = 0.315;
        /// The longest toast, in the smallest text.
        const TOAST_WIDTH: f32 = 145.0;
        /// Each side's width with the tools alone, with each shape of pad, and with actions.
        const TOOLS_SIDE: f32 = TOOL + MARGIN;
        const PAD_SIDES: (f32, f32) = (60.0, 158.0);
        const ACTIONS_SIDES: (f32, f32) = (96.0, 140.0);
        const PAD_HEIGHTS: (f32, f32) = (162.0, 136.0);
        const ACTION_HEIGHT: f32 = 52.0;
        let Vec2 { x: width, y: height } = self.size;
        let has_pad = self.hud.touch_pad.is_some() && self.is_touch;
        // Over a pad, a column has room for two tools, so more stand two abreast.
        let is_block = has_pad && self.hud.tools.len() > 2;
        let block = Vec2::splat(2.0 * TOOL + TOOL_GAP);
        let sides = match has_pad {
            true if is_block => (block.x + MARGIN, PAD_SIDES.1),
            true => PAD_SIDES,
            false if self.hud.actions.is_empty() => (TOOLS_SIDE, TOOLS_SIDE),
            false => ACTIONS_SIDES,
        };
        let length = width - 2.0 * sides.0;
        let clear_of_pad = if has_pad { (length - 2.0 * STATS_WIDTH) / CASE_ASPECT } else { f32::MAX };
        let board_height = tallest_tall_board(height).min(length / ASPECTS.0).min(clear_of_pad).max(1.0);
        let least_width = (board_height * ASPECTS.0).max(board_height * CASE_ASPECT + 2.0 * STATS_WIDTH);
        let spare = ((width - least_width) / 2.0).max(sides.0);
        let scale = self.scale(spare, sides.0);
        let is_roomy = spare >= sides.1 * scale;
        let side = if is_roomy { sides.1 } else { sides.0 } * scale;
        let row = vec2(self.tools_length(TOOL), TOOL);
        let has_row = (row.x + MARGIN) * scale <= spare;
        let corner = side.max(if has_row { (row.x + MARGIN) * scale } else { 0.0 });

        let frame = Rect { min: Vec2::ZERO, max: self.size };
        let board = frame.centred(vec2((width - 2.0 * corner).min(board_height * ASPECTS.1), board_height));
        let tools = self.tools(
            if has_row {
                row
            } else if is_block {
                block
            } else {
                vec2(row.y, row.x)
            },
            scale,
        );
        let inside = frame.shrunk(MARGIN * scale);
        let between = frame.centred(vec2(width - 2.0 * corner, height));
        let (pad_height, shape) = if is_roomy {
            (PAD_HEIGHTS.1, PadShape::TwoColumns)
        } else {
            (PAD_HEIGHTS.0, PadShape::OneColumn)
        };
        let actions = self.column(width - side, side, scale);
        let actions_height = self.hud.actions.len() as f32 * ACTION_HEIGHT * scale;
        // A low frame has no room for toasts over a new piece, so they go under the tools if they fit there.
        let buttons_height = if has_pad { pad_height * scale } else { actions_height };
        let aside =
            Rect { min: vec2(board.max.x, tools.max.y + MARGIN), max: inside.max - Vec2::Y * buttons_height };
        let fits_aside = aside.size().cmpge(vec2(TOAST_WIDTH, 2.0 * TOAST_HEIGHT)).all();
        let is_aside = height <= Layout::TALL_TIGHT_HEIGHT_PX && fits_aside;
        let status = match has_pad {
            true => is_roomy
                .then(|| Rect::new(inside.min.x, inside.min.y, vec2(side, 2.0 * STATUS_HEIGHT * scale))),
            false => self.status_by_tall_board(FOOT_REACH * board_height, scale),
        };
        let arrangement = Arrangement {
            hud_scale: scale,
            is_beside: true,
            board,
            actions: Some(actions.split_y(actions.max.y - actions_height).1),
            pad: has_pad.then(|| (inside.split_y(inside.max.y - pad_height * scale).1, shape)),
            tools: Some(tools),
            toasts: Some(if is_aside { aside } else { toasts_over_tall_board(board, between) }),
            status,
            ..Arrangement::default()
        };
        (board_height, arrangement)
    }
}
