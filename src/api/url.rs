//! The page's URL parameters.

use crate::app::{App, AppOptions, Preset, parse_seconds, parse_seed};
use crate::date;
use crate::game::site_text::{parse_share_address, parse_title};
use crate::game::{Branding, Entry, LaunchOptions};
use crate::games::GAMES;

const MAX_BEAT: u64 = 999_999_999;
const DAILY_MODE: &str = "daily";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    WebGpu,
    WebGl2,
}

pub struct PageOptions {
    pub app: AppOptions,
    pub backend: Option<Backend>,
    pub test_hook: bool,
    /// One for each value that was bad, and so fell back to its default.
    pub warnings: Vec<String>,
}

fn one_of<T: Copy>(choices: &[(&str, T)]) -> impl Fn(&str) -> Result<T, String> {
    move |text| {
        let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        let chosen = choices.iter().find(|(name, _)| *name == text);
        chosen.map(|&(_, value)| value).ok_or_else(|| format!("it must be one of: {}", names()))
    }
}

fn parse_beat(text: &str) -> Result<u64, String> {
    let score = text.parse().ok().filter(|score| (1..=MAX_BEAT).contains(score));
    score.ok_or_else(|| format!("it must be a whole number from 1 to {MAX_BEAT}"))
}

struct Reader<Get> {
    get: Get,
    warnings: Vec<String>,
}

impl<Get: Fn(&str) -> Option<String>> Reader<Get> {
    fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let text = (self.get)(name)?;
        let shown: String = text.chars().take(40).collect();
        parse(&text)
            .map_err(|why| self.warnings.push(format!("Squishbox ignored {name}={shown:?}: {why}.")))
            .ok()
    }

    fn flag(&mut self, name: &str) -> bool {
        self.read(name, one_of(&[("1", true), ("0", false)])) == Some(true)
    }
}

/// A list of ids with commas or spaces between them, from among those that `wider` offers.
fn parse_games(text: &str, wider: &Branding) -> Result<Vec<&'static Entry>, String> {
    text.replace(", ", ",").split([',', ' ']).map(|id| wider.find(id)).collect()
}

/// The interface keeps its words for good, and a page reads its name once.
fn rename(game: &Entry, title: String) -> (&'static str, &'static str) {
    (game.id, title.leak())
}

impl PageOptions {
    /// `built` gives the values that the page was built with, by the names of their parameters.
    pub fn read(built: impl Fn(&str) -> Option<String>, get: impl Fn(&str) -> Option<String>) -> Self {
        let mut reader = Reader { get, warnings: Vec::new() };
        let built_game = built("game").and_then(|id| Entry::find(&id).ok()).unwrap_or(&GAMES[0]);
        let mut branding = Branding {
            renamed: built("title").map(|title| rename(built_game, title)),
            share_address: reader.read("share", parse_share_address).or_else(|| built("share")),
            ..Branding::default()
        };
        branding.only_games =
            built("games").and_then(|ids| parse_games(&ids, &branding).ok()).unwrap_or_default();
        if let Some(games) = reader.read("games", |ids| parse_games(ids, &branding)) {
            branding.only_games = games;
        }
        let default_game = if branding.offers(built_game) { built_game } else { branding.only_games[0] };
        let test_hook = reader.flag("test");
        let clock = |text: &str| match test_hook {
            true => one_of(&[("manual", true), ("real", false)])(text),
            false => Err("it needs test=1".into()),
        };
        let named_game = reader.read("game", |id| branding.find(id));
        // Unless the game that is named has modes, these are a challenge link's, and even a bad value leads to
        // the game that makes those.
        let challenger = GAMES.iter().find(|game| !game.listing.modes.is_empty() && branding.offers(game));
        let challenger = challenger.unwrap_or(default_game);
        let challenger = named_game.filter(|game| !game.modes().is_empty()).unwrap_or(challenger);
        let is_challenge = ["mode", "day", "beat"].iter().any(|name| (reader.get)(name).is_some());
        let modes: Vec<_> = challenger.modes().iter().map(|&mode| (mode, mode)).collect();
        let mode = reader.read("mode", one_of(&modes));
        let day = |text: &str| match mode {
            Some(DAILY_MODE) => date::parse_iso(text),
            _ => Err(format!("it needs mode={DAILY_MODE}")),
        };
        let game = named_game.unwrap_or(if is_challenge { challenger } else { default_game });
        if let Some(title) = reader.read("title", parse_title) {
            (branding.renamed, branding.is_name_in_address) = (Some(rename(game, title)), true);
        }
        let app = AppOptions {
            game,
            branding,
            launch: LaunchOptions {
                seed: reader.read("seed", parse_seed),
                game_id: challenger.id,
                mode,
                day: reader.read("day", day),
                beat: reader.read("beat", parse_beat),
                shows_device_stats: reader.flag("stats"),
            },
            replay: None,
            save: None,
            resume: None,
            demo: reader.flag("demo"),
            frozen_seconds: reader.read("t", parse_seconds),
            manual_clock: reader.read("clock", clock) == Some(true),
            quality: reader.read("quality", one_of(&Preset::NAMED)).unwrap_or(Preset::Auto),
            muted: reader.flag("mute"),
        };
        let backend =
            reader.read("renderer", one_of(&[("webgpu", Backend::WebGpu), ("webgl2", Backend::WebGl2)]));
        Self { app, backend, test_hook, warnings: reader.warnings }
    }
}

/// The parameters that say what is on screen. `None` is for one that the address must not have.
pub type ScreenParameters = [(&'static str, Option<String>); 5];

impl App {
    pub fn screen_parameters(&self) -> ScreenParameters {
        let Self { entry, cx, .. } = self;
        let shell = self.shell().filter(|_| !entry.modes().is_empty());
        let (mode, day) = shell.map_or((None, None), |shell| (shell.rules().mode(), shell.day()));
        let beat = cx.challenge(entry.listing, mode, day);
        // A game whose mode is a setting keeps its plain address for the default.
        let is_default =
            entry.mode_setting.is_some_and(|(setting, modes)| mode == Some(modes[setting.default as usize]));
        let mode = mode.filter(|_| !is_default || beat.is_some());
        // With no date, a bookmark goes on opening each new day's puzzle.
        let day = day.filter(|&day| day != cx.today() || beat.is_some());
        [
            ("game", Some(entry.id.into())),
            ("mode", mode.map(Into::into)),
            ("day", day.map(date::iso)),
            ("beat", beat.map(|beat| beat.to_string())),
            // It names whichever game the address opens.
            (
                "title",
                cx.branding
                    .own_title(entry.listing)
                    .filter(|_| cx.branding.is_name_in_address)
                    .map(Into::into),
            ),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> PageOptions {
        let pairs: Vec<_> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
        PageOptions::read(
            |_| None,
            |name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()),
        )
    }

    #[test]
    fn good_values_are_read_without_a_warning() {
        let page =
            read("game=jelly&seed=-1&demo=1&t=5.5&test=1&clock=manual&renderer=webgl2&quality=low&mute=1");
        assert_eq!(page.warnings, [""; 0]);
        assert_eq!((page.app.launch.seed, page.app.frozen_seconds), (Some(u64::MAX), Some(5.5)));
        assert_eq!((page.backend, page.app.quality), (Some(Backend::WebGl2), Preset::Low));
        assert!(page.test_hook && page.app.demo && page.app.manual_clock && page.app.muted);
    }

    #[test]
    fn a_challenge_link_opens_clay_and_junk_in_it_is_dropped() {
        let AppOptions { game, launch, .. } = read("mode=daily&beat=6420").app;
        assert_eq!((game.id, launch.mode, launch.beat), ("clay", Some("daily"), Some(6420)));
        for junk in
            ["beat=<b>", "beat=-5", "beat=0", "beat=1e9", "beat=1000000000", "mode=hard", "day=2026-12-25"]
        {
            let PageOptions { app, warnings, .. } = read(junk);
            assert_eq!(
                (app.game.id, app.launch.mode, app.launch.beat, warnings.len()),
                ("clay", None, None, 1),
                "{junk}"
            );
        }
    }

    #[test]
    fn each_bad_value_falls_back_with_one_warning_that_names_it() {
        for bad in [
            "game=x",
            "seed=1.5",
            "seed=",
            "t=NaN",
            "t=inf",
            "demo=yes",
            "stats=on",
            "renderer=gl",
            "quality=4k",
            "clock=manual",
            "games=clay,chess",
            "games=",
            "title= ",
            "title=A name that goes on for more than forty letters",
            "share=javascript:alert(1)",
            "share=https://",
            "share=https://example.com/ and more words",
        ] {
            let PageOptions { app, backend, warnings, .. } = read(bad);
            assert_eq!(warnings.len(), 1, "{bad}");
            assert!(warnings[0].contains(&bad[..=bad.find('=').unwrap()]), "{warnings:?}");
            assert_eq!(
                (app.game.id, app.launch.seed, app.frozen_seconds, backend),
                ("jelly", None, None, None)
            );
            assert!(!app.demo && !app.manual_clock && app.quality == Preset::Auto);
        }
    }
}
