//! Merge Mansion: the merge game with buildings, footprints and an income.

mod achievements;
mod controls;
mod demo;
mod grounds_card;
mod hook;
mod interface;
mod listing;
mod motion;
mod picking;
mod rules;
mod scene;
mod settings;
mod sounds;
mod speech;
#[cfg(test)]
mod tests;
mod themes;
mod view;

use glam::{IVec2, UVec2, Vec2};
use serde_json::Value;

use controls::{Controls, Intent, Keys, MansionCommand, OPEN_GROUNDS};
use motion::{Landscaping, Motion, Piece, middle};
use picking::Picker;
use rules::{Action, Event, Item, Rules, TOP_LEVEL};
use scene::{Layout, MansionScene, NAMES, Season};
use themes::{THEME_KEY, THEMES};

use crate::audio::{Cue, Tune};
use crate::command::{CardKind, Command};
use crate::game::hook::{Answer, Springs};
use crate::game::merge::{
    Achievement, Board, Body, CONFETTI, CardText, Career, Confetti, Liveliness, MergeGame,
};
use crate::game::{CardBody, Context, Control, Entry, Request};
use crate::render::Scene;
use crate::replay::Recorded;
use crate::ui::{Button, Hud, Icon, Place, Role, Widget};

pub const ENTRY: Entry = Entry {
    sounds: &sounds::ALL,
    switch_keys: &[MUSIC_OFF_KEY, THEME_KEY],
    ..MergeGame::<Mansion>::entry(&listing::LISTING, include_bytes!("thumbnail.png"), controls::BINDINGS)
};

const MUSIC_OFF_KEY: &str = "mansion.music-off";
const PICTURE_PX: UVec2 = UVec2::new(1600, 1200);
/// The start card shows something to aim for, and keeps the Mansion a surprise.
const FIRST_PRIZE_LEVEL: u8 = 9;
const PRIZE_HOP_TILES: f32 = 0.3;
const CONFETTI_COUNT: f32 = 120.0;

struct Mansion {
    motion: Motion,
    controls: Controls,
    prize: Piece,
    scene_builder: MansionScene,
    season: Season,
    /// Whether their card is open, and so the view stands back to take them in.
    shows_grounds: bool,
}

fn prize(level: u8) -> Piece {
    let item = Item { id: 0, level, corner: IVec2::ZERO };
    Piece::new(item, Body::standing(middle(item)))
}

fn motion_at_rest(rules: &Rules) -> Motion {
    let mut motion = Motion::new(rules.site());
    motion.landscaping = Landscaping::at_rest(rules.grounds());
    motion
}

impl Mansion {
    /// For the commands that are no part of play.
    fn press(&mut self, command: MansionCommand, cx: &mut Context) {
        match command {
            MansionCommand::ChooseTheme(Some(index)) => {
                cx.store.set(THEME_KEY, index as u64);
                self.settings_changed(cx);
            }
            MansionCommand::ChooseTheme(None) => cx.say(format_args!("That one is still to be earned.")),
            MansionCommand::SavePicture => cx
                .request(Request::SavePicture { file_name: "merge-mansion.png".into(), size_px: PICTURE_PX }),
            _ => {}
        }
    }
}

impl Board for Mansion {
    type Rules = Rules;
    type Command = MansionCommand;
    const ENTRY: &'static Entry = &ENTRY;
    const TEXT: CardText = interface::TEXT;
    const ACHIEVEMENTS: &'static [Achievement<Rules>] = achievements::ACHIEVEMENTS;
    const EXHIBIT_COUNT: usize = NAMES.len();
    const PRIZE_CARD: CardKind = CardKind::Picture;
    const PRODUCE_BUTTON: &'static str = "buy";
    const MUSIC: (&'static Tune, &'static str) = (&sounds::ESTATE, MUSIC_OFF_KEY);

    fn new(rules: &Rules, scene: &mut Scene) -> Self {
        Self {
            motion: motion_at_rest(rules),
            controls: Controls::default(),
            prize: prize(FIRST_PRIZE_LEVEL),
            scene_builder: MansionScene::new(scene),
            season: Season::default(),
            shows_grounds: false,
        }
    }

    fn show(&mut self, rules: &Rules) {
        self.motion = motion_at_rest(rules);
    }

    fn control(&mut self, control: Control<Keys>, rules: &Rules, cx: &mut Context) -> Option<Action> {
        if let Control::Press(Keys::Own(command)) = control {
            self.press(command, cx);
        }
        let picker = Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport);
        let marked = (self.motion.hovered, self.motion.cursor, self.motion.hand);
        let intent = self.controls.read(control, &picker, &mut self.motion);
        cx.picture_is_stale |= marked != (self.motion.hovered, self.motion.cursor, self.motion.hand);
        match intent? {
            Intent::Act(action) => return Some(action),
            Intent::Lift(item) => {
                cx.play(sounds::LIFT_CUE);
                speech::tell_of_lifting(item, cx);
            }
            Intent::PutBack => cx.say(format_args!("Put back.")),
            Intent::Rattle(item) => {
                self.animate(Event::Refused(item), &mut |cue| cx.play(cue));
                let is_on_twin =
                    rules.site().items.iter().any(|&other| item.matches(other) && item.overlaps(other));
                let advice =
                    if is_on_twin { "Drag its twin onto this one" } else { "Move what is under it first" };
                cx.toasts.replace(format_args!("{advice}"));
                cx.screen_is_stale = true;
            }
            Intent::Look(tile) => {
                speech::look(rules.site(), tile, self.motion.hand.map(|(_, target)| target), cx)
            }
        }
        None
    }

    fn cursor_and_picked(&self, rules: &Rules) -> [Option<IVec2>; 2] {
        [self.motion.cursor, self.controls.picked(rules.site()).map(|item| item.corner)]
    }

    fn react(&mut self, event: Event, rules: &Rules, cx: &mut Context) {
        interface::announce(event, rules, cx);
        speech::tell(event, rules, cx);
        if let Event::Bought(item) = event {
            let picker = Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport);
            self.controls.follow_purchase(item, &picker, &mut self.motion);
        }
    }

    fn animate(&mut self, event: Event, play: &mut dyn FnMut(Cue)) {
        sounds::cues(event, self.motion.react(event), play);
    }

    fn after_events(&mut self, rules: &Rules, cx: &mut Context) {
        let was_any_locked = self.motion.pieces().any(|piece| piece.is_locked);
        self.motion.follow(rules.site());
        if !was_any_locked && self.motion.pieces().any(|piece| piece.is_locked) {
            cx.toasts.add(format_args!("Drag out what is underneath"), false);
        }
    }

    fn set_liveliness(&mut self, liveliness: Liveliness) {
        self.motion.liveliness = liveliness;
    }

    fn follow(&mut self, rules: &Rules, is_playing: bool, cx: &Context) {
        let picker = Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport);
        let (size, zoom) = (self.motion.size.at(1.0), self.motion.pan.wanted_zoom());
        self.motion.pan.limit_px = Layout::new(&cx.viewport, size, zoom, Vec2::ZERO).overhang_px();
        self.controls.steer(&picker, &mut self.motion);
        if is_playing {
            self.motion.show_income(rules, |level| self.scene_builder.height_tiles(level));
        }
    }

    fn step(&mut self) {
        self.motion.step();
        self.prize.step(self.motion.liveliness);
    }

    fn is_still(&self) -> bool {
        self.motion.is_still() && self.prize.is_asleep()
    }

    fn is_idle(&self, _: &Rules, _: bool) -> bool {
        self.motion.is_idle() && self.prize.is_asleep()
    }

    fn skip_steps(&mut self, steps: u64, rules: &Rules, is_playing: bool) {
        self.motion.skip_steps(steps, rules, is_playing, |level| self.scene_builder.height_tiles(level));
    }

    fn celebrate(&mut self, confetti: &mut Confetti) {
        let liveliness = self.motion.liveliness;
        self.prize.body.pop(PRIZE_HOP_TILES, liveliness);
        let count = CONFETTI_COUNT * liveliness.effect_scale();
        confetti.throw(&CONFETTI, count, self.prize.body.home.extend(1.0), 1.0);
    }

    fn card_changed(&mut self, card: Option<CardKind>, rules: &Rules) {
        self.shows_grounds = card.map(Command::Open) == Some(OPEN_GROUNDS);
        self.prize = prize(if rules.highest_level() == TOP_LEVEL { TOP_LEVEL } else { FIRST_PRIZE_LEVEL });
    }

    fn hop(&mut self, cell: IVec2, rules: &Rules) {
        let (pair, liveliness) = (rules.site().lowest_pair(), self.motion.liveliness);
        for item in pair.into_iter().flatten().filter(|item| item.corner == cell) {
            self.motion.piece(item.id).into_iter().for_each(|piece| piece.body.hop(liveliness));
        }
    }

    fn zoom(&mut self, at_px: Vec2, factor: f32, cx: &Context) -> bool {
        self.motion.pan.zoom_about(at_px - cx.viewport.free.centre(), factor);
        // Even at a limit, or the rest of a pinch would zoom the browser.
        true
    }

    fn hud(&self, shared: Hud, rules: &Rules, _: &Context) -> Hud {
        interface::hud(shared, rules)
    }

    fn upgrade_button(rules: &Rules) -> Option<&'static str> {
        let buttons = [("expand", rules.expansion_price()), ("upgrade", rules.spawn_upgrade_price())];
        buttons.into_iter().find(|&(_, price)| rules.wallet.covers(price)).map(|(id, _)| id)
    }

    fn win_button(_: &Rules) -> Button {
        grounds_card::SAVE_PICTURE_BUTTON
    }

    fn short_name(level: u8) -> &'static str {
        NAMES[usize::from(level) - 1]
    }

    fn exhibit_words(index: usize) -> (&'static str, String) {
        (NAMES[index], format!("Level {}", index + 1))
    }

    fn own_card(&self, kind: CardKind, rules: &Rules, career: &Career, cx: &Context) -> CardBody {
        match kind {
            CardKind::Picture => CardBody::new(
                "Your estate",
                Place::Aside,
                [Widget::ShareImage, Widget::Text(cx.picture_note())],
            ),
            _ => grounds_card::card(self, rules, career, cx),
        }
    }

    fn pause_button(cx: &Context) -> Option<Button> {
        let on = !cx.store.is_on(MUSIC_OFF_KEY);
        Some(
            Button::with_icon("music", "Music", Icon::Music, Keys::TOGGLE_MUSIC)
                .role(Role::Switch { on })
                .compact(),
        )
    }

    fn unlocked_by(achievement_id: &str) -> Option<&'static str> {
        let mut unlocks = THEMES.into_iter().filter_map(|theme| theme.unlock);
        unlocks.find(|unlock| unlock.achievement_id == achievement_id).map(|unlock| unlock.news)
    }

    fn settings_changed(&mut self, cx: &Context) {
        self.season = themes::stored_season(&cx.store);
    }

    fn springs(&self) -> Springs {
        Body::springs(self.motion.pieces().map(|piece| &piece.body), self.motion.is_asleep())
    }

    fn grid_size(rules: &Rules) -> IVec2 {
        rules.site().size
    }

    fn cell_centre_px(&self, cell: IVec2, rules: &Rules, cx: &Context) -> Vec2 {
        Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport)
            .point_on(cell, &self.motion)
    }

    fn set_board(board: &Value, rules: &mut Recorded<Rules>) -> Answer {
        let items = hook::read_board(board, rules.site().size)?;
        rules.edit().set_board(items.iter().map(|item| (item.level, item.corner)));
        Ok(())
    }
}
