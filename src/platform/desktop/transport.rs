//! A replay's scrubber and buttons.

use egui::{Align2, Rect, Slider, Ui, UiBuilder, vec2};

use super::paint::{Response, ThemedPainter, colour, quick_click_share};
use crate::ui::{self, Theme, Transport};

const GAP: f32 = 4.0;
const PADDING: f32 = 12.0;
/// A narrower scrubber goes without its clock.
const LEAST_WIDTH_FOR_CLOCK: f32 = 180.0;

pub fn draw(
    ui: &mut Ui,
    transport: &Transport,
    places: [ui::Rect; 2],
    theme: &'static Theme,
    response: &mut Response,
) {
    let mut paint = ThemedPainter::new(ui, theme, response);
    let [scrubber, mut rest] = places.map(|place| paint.place(place));
    for (index, button) in transport.buttons.iter().enumerate() {
        let is_last = index + 1 == transport.buttons.len();
        let place = if is_last { rest } else { rest.with_max_x(rest.left() + rest.height()) };
        paint.painter.rect_filled(
            place.shrink(GAP / 2.0),
            if button.is_compact { 99.0 } else { 18.0 },
            colour(theme.card),
        );
        paint.button(place.shrink(GAP / 2.0), button);
        rest.min.x = place.right();
    }

    let plate = scrubber.shrink2(vec2(GAP / 2.0, 1.5 * GAP));
    paint.painter.rect_filled(plate, 99.0, colour(theme.card));
    paint.response.buttons.push((scrubber, None));
    let mut track: Rect = plate.shrink2(vec2(PADDING, 0.0));
    if scrubber.width() >= LEAST_WIDTH_FOR_CLOCK {
        paint.text(track.right_center(), Align2::RIGHT_CENTER, &transport.clock, 13.0, theme.ink);
        track.max.x -= paint.text_width(&transport.clock, 13.0) + PADDING;
    }
    let (mut ui, mut share) =
        (ui.new_child(UiBuilder::new().id_salt(transport.scrubber_id)), transport.share);
    ui.spacing_mut().slider_width = track.width();
    ui.visuals_mut().selection.bg_fill = colour(theme.accent);
    let slider = Slider::new(&mut share, 0.0..=1.0).show_value(false).trailing_fill(true).smart_aim(false);
    let has_slid = ui.put(track, slider).accessible_name("Time").changed();
    let share = has_slid.then_some(share).or_else(|| quick_click_share(&ui, track));
    response.edits.extend(share.map(|share| (transport.scrubber_id, share.to_string())));
}
