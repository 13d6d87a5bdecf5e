//! The arrangement of every game and card, over a grid of sizes.

use glam::vec2;

use super::tab::Tab;
use super::*;
use crate::ui::{Arrangement, Button, Layout, PadShape, Rect, Space};

const SIZES: [Vec2; 2] = [vec2(320.0, 270.0), vec2(2560.0, 1440.0)];
const ROUNDING_PX: f32 = 0.05;

/// Everything is in the frame, nothing covers the board or anything else, and buttons have room for a finger.
pub fn assert_fits(screen: &Screen, space: &Space) {
    let Arrangement { board, stats, progress, order, actions, pad, transport, tools, card, .. } =
        screen.arrangement;
    let aside = card.filter(|_| screen.arrangement.is_hud_hidden()).map(|card| card.rect);
    let row = pad.filter(|pad| pad.1 == PadShape::Row).map(|pad| pad.0);
    let parts: Vec<Rect> = [Some(board), stats, progress, order, actions, row, tools]
        .into_iter()
        .flatten()
        .chain(transport.into_iter().flatten())
        .collect();
    let context =
        || format!("{space:?} {:?} {:?}", screen.card.as_ref().map(|card| card.kind), screen.arrangement);
    for (index, part) in parts.iter().enumerate() {
        assert!(parts[..index].iter().all(|earlier| !earlier.overlaps(*part)), "{}", context());
    }
    assert!(aside.is_none_or(|card| !card.overlaps(board)), "{}", context());
    let frame = space.safe.shrunk(-ROUNDING_PX);
    for part in parts.iter().chain(card.as_ref().map(|card| &card.rect)) {
        assert!(part.min.cmpge(frame.min).all() && part.max.cmple(frame.max).all(), "{}", context());
    }
    let least_px = [
        (Some(board), 96.0),
        (actions, 43.9),
        (order, 43.9),
        (tools, 43.9),
        (transport.map(|[scrubber, _]| scrubber), 43.9),
        (card.map(|card| card.rect), 150.0),
    ];
    for (part, least_px) in least_px {
        assert!(part.is_none_or(|part| part.size().max_element() >= least_px), "{}", context());
        assert!(part.is_none_or(|part| part.size().min_element() >= 43.9), "{}", context());
    }
}

/// The game in play, under each of its cards, and in a replay.
fn screens(game: &Entry) -> Vec<Screen> {
    let mut tab = Tab::new(&format!("game={}", game.id));
    let mut screens = vec![tab.screen()];
    tab.make_progress();
    screens.push(tab.screen());
    if matches!(game.listing.theme.layout, Layout::Fill { .. }) {
        let mut screen = tab.screen();
        screen.hud.order = Some(Button::CLOSE);
        screens.push(screen);
    }
    tab.press(&["p"]);
    for id in ["collection", "edit", "settings", "new-game", "games"] {
        if tab.has_button(id) {
            screens.push(tab.screen());
            tab.click(id);
            screens.push(tab.screen());
            tab.call("start", json!([]));
            tab.press(&["p"]);
        }
    }
    tab.clicks(&["games", "watch-replay"]);
    screens.push(tab.screen());
    tab.advance(60 * SECOND_US, 1);
    screens.push(tab.screen());
    tab.call("start", json!([]));
    if game.id == "jelly" {
        tab.advance(600 * SECOND_US, 1);
    } else if ["clay", "2048"].contains(&game.id) {
        tab.slide_until("gameover");
    }
    screens.push(tab.screen());
    screens.dedup();
    screens
}

/// From the least to the most, closest together where frames are small.
fn lengths(axis: usize) -> Vec<f32> {
    let next = |length: &f32| Some((length * 1.04).round()).filter(|&next| next < SIZES[1][axis]);
    std::iter::successors(Some(SIZES[0][axis]), next).chain([SIZES[1][axis]]).collect()
}

#[test]
fn everything_fits_at_every_size_and_the_board_never_shrinks_as_the_frame_grows() {
    let (widths, heights) = (lengths(0), lengths(1));
    for mut screen in GAMES.iter().flat_map(screens) {
        for (is_touch, text_scale) in [(false, 1.0), (true, 1.0), (true, 1.5)] {
            let mut above = vec![0.0; widths.len()];
            for &height in &heights {
                let mut left = 0.0;
                for (&width, above) in widths.iter().zip(&mut above) {
                    let space = Space { is_touch, text_scale, ..Space::window(vec2(width, height)) };
                    screen.arrangement = Arrangement::new(
                        &space,
                        screen.theme.layout,
                        &screen.hud,
                        screen.card.as_ref(),
                        false,
                    );
                    assert_fits(&screen, &space);
                    let room = screen.arrangement.board.size();
                    let board_px = room.y.min(room.x / screen.theme.layout.aspect());
                    let kind = screen.card.as_ref().map(|card| card.kind);
                    assert!(
                        board_px + ROUNDING_PX >= f32::max(left, *above),
                        "{board_px} {left} {above} {space:?} {:?} {kind:?}",
                        screen.theme.layout
                    );
                    (left, *above) = (board_px, board_px);
                }
            }
        }
    }
}

#[test]
fn a_merge_game_scales_with_an_upright_frame() {
    let mut tab = Tab::new("game=cars");
    tab.resize(Space::window(vec2(720.0, 1280.0)));
    assert_eq!(tab.screen().arrangement.card.unwrap().scale, 2.0);
    tab.click("play");
    let Arrangement { hud_scale, tools, .. } = tab.screen().arrangement;
    assert_eq!((hud_scale, tools.unwrap().size().y), (2.0, 96.0));
}

#[test]
fn the_trays_labels_go_to_the_hud_where_the_scene_would_blur_them() {
    let mut tab = Tab::new("game=jelly");
    tab.click("play");
    let labels = [(1080.0, 1.0), (1080.0, 0.5), (400.0, 2.0)].map(|(height, pixel_ratio)| {
        tab.resize(Space::window(vec2(1920.0, height)));
        let viewport = Viewport { pixel_ratio, ..tab.cx.viewport };
        tab.set_viewport(viewport);
        tab.screen().hud.labels.len()
    });
    assert_eq!(labels, [0, 2, 2]);
}
