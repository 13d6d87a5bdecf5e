//! What a player must be able to see in Jelly, measured in the real picture at a phone's size.

use glam::{Vec3, vec2};

use super::*;
use crate::platform::{Offscreen, open_gpu};

const SIZE_PX: UVec2 = UVec2::new(390, 650);
const ROWS: [&str; 8] = [
    "ILLLZZJJJS",
    "ILTTTZZTJS",
    "IOOTSSTTT.",
    "IOOSSIIIIZ",
    "JJJ.OOLLLZ",
    "TSJSOOL.ZZ",
    "TTSS.IIIIZ",
    "TZZOLLLOO.",
];

/// Each cell's letter and its colour, from 0 to 255. A median leaves out highlights.
fn cell_colours(offscreen: &mut Offscreen<'_>, app: &mut App, rows: &[&str]) -> Vec<(char, Vec3)> {
    let board = [&vec![".........."; 20 - rows.len()], rows].concat();
    app.call("setBoard", json!([board]));
    app.fill_scene(app.cx.viewport);
    let picture = offscreen.draw(&app.scene).unwrap();
    let colour = |col: usize, row: usize| {
        let centre =
            app.scene.camera.project(vec2(col as f32 + 0.5, row as f32 + 0.5).extend(0.0)).as_uvec2();
        let pixels = (0..225).map(|n| centre + UVec2::new(n % 15, n / 15) - 7);
        let median = |channel: usize| {
            let mut bytes: Vec<u8> =
                pixels.clone().map(|at| picture[3 * (at.y * SIZE_PX.x + at.x) as usize + channel]).collect();
            bytes.sort_unstable();
            f32::from(bytes[bytes.len() / 2])
        };
        Vec3::from([0, 1, 2].map(median))
    };
    let cells = rows
        .iter()
        .rev()
        .enumerate()
        .flat_map(|(row, text)| text.char_indices().map(move |cell| (row, cell)));
    cells.map(|(row, (col, letter))| (letter, colour(col, row))).collect()
}

#[test]
fn a_picture_drawn_of_a_full_stack_keeps_its_colours_apart_and_its_holes_dark() {
    let (gpu, mut app) = (open_gpu().unwrap(), App::started("jelly", 5));
    app.set_viewport(Viewport::whole(SIZE_PX.as_vec2()));
    // The title takes a moment to leave the case.
    app.tick(1.0);
    let mut offscreen = Offscreen::new(&gpu, &app.scene, SIZE_PX).unwrap();
    let cells = cell_colours(&mut offscreen, &mut app, &ROWS.repeat(2));
    let mean_of = |letter: char| {
        let colours: Vec<Vec3> = cells.iter().filter(|cell| cell.0 == letter).map(|cell| cell.1).collect();
        colours.iter().sum::<Vec3>() / colours.len() as f32
    };
    // Light and shade vary within a piece, so colours are compared at full brightness.
    let hue = |colour: Vec3| colour * 255.0 / colour.max_element();
    for &(letter, colour) in &cells {
        if letter == '.' {
            assert!(colour.max_element() < 130.0, "a hole is {colour}");
            continue;
        }
        assert!(colour.max_element() > 150.0, "{letter} is {colour}");
        for other in "IOTSZJL".chars().filter(|&other| other != letter) {
            let [own, others] = [letter, other].map(|each| hue(colour).distance(hue(mean_of(each))));
            assert!(own + 20.0 < others, "{letter} is {colour}: {own} from its kind, {others} from {other}");
        }
    }
}
