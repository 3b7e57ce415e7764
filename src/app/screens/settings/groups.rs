//! The settings in their groups. Each option carries the whole settings that choosing it would adopt.

use super::art;
use crate::pc::Rect;
use crate::store::{Settings, WindowSettings};
use crate::ui::Canvas;
use crate::words::{Language, Phrase, phrase};

/// A setting's name, and its options.
pub type Row = (Phrase, Vec<(Phrase, Settings)>);

pub struct Group {
    pub name: Phrase,
    pub picture: fn(&mut Canvas, Rect),
    pub rows: Vec<Row>,
}

pub fn all(now: Settings) -> [Group; 4] {
    let switch = |set: &dyn Fn(bool) -> Settings| {
        vec![(phrase!("on"), set(true)), (phrase!("off"), set(false))]
    };
    let window = |window| Settings { window, ..now };
    let language = |language: Language| {
        (Phrase::Verbatim(language.own_name()), Settings { language: Some(language.code()), ..now })
    };
    let volume = |volume: u8| {
        (Phrase::Verbatim(format!("{volume}%")), Settings { volume, sound: true, ..now })
    };
    let auto_or_switch = |set: &dyn Fn(Option<bool>) -> Settings| {
        vec![
            (phrase!("automatic"), set(None)),
            (phrase!("on"), set(Some(true))),
            (phrase!("off"), set(Some(false))),
        ]
    };
    let arrows = |name, arrows_move_gap| (name, Settings { arrows_move_gap, ..now });
    let scale = |name, whole_scale| (name, window(WindowSettings { whole_scale, ..now.window }));
    let size = |size: Option<(u32, u32)>| {
        let name = size.map_or(phrase!("automatic"), |(width, height)| {
            Phrase::Verbatim(format!("{width}x{height}"))
        });
        (name, window(WindowSettings { size, ..now.window }))
    };
    let silent = (phrase!("off"), Settings { sound: false, ..now });
    let general = vec![
        (phrase!("language-setting"), Language::all().map(language).collect()),
        (
            phrase!("volume"),
            [silent].into_iter().chain([20, 40, 60, 80, 100].map(volume)).collect(),
        ),
    ];
    let colors = vec![
        (phrase!("color-blind-setting"), switch(&|color_blind| Settings { color_blind, ..now })),
        (phrase!("auto-notes"), switch(&|auto_notes| Settings { auto_notes, ..now })),
    ];
    let puzzle = vec![
        (phrase!("countdown"), switch(&|countdown| Settings { countdown, ..now })),
        (phrase!("tile-numbers"), auto_or_switch(&|tile_numbers| Settings { tile_numbers, ..now })),
        (
            phrase!("arrows-move"),
            vec![arrows(phrase!("the-tile"), false), arrows(phrase!("the-gap"), true)],
        ),
    ];
    let screen = vec![
        (
            phrase!("reduced-motion"),
            auto_or_switch(&|reduced_motion| Settings { reduced_motion, ..now }),
        ),
        (phrase!("crt"), switch(&|scan_lines| window(WindowSettings { scan_lines, ..now.window }))),
        (
            phrase!("full-screen"),
            switch(&|full_screen| window(WindowSettings { full_screen, ..now.window })),
        ),
        (
            phrase!("window-size"),
            [None, Some((640, 480)), Some((1280, 960)), Some((1920, 1440))].map(size).into(),
        ),
        (
            phrase!("scale"),
            vec![scale(phrase!("fill-window"), false), scale(phrase!("whole-numbers"), true)],
        ),
    ];
    [
        Group { name: phrase!("general-settings"), picture: art::lanterns, rows: general },
        Group { name: phrase!("daily-kind", game = "colors"), picture: art::pegs, rows: colors },
        Group { name: phrase!("daily-kind", game = "slide"), picture: art::tiles, rows: puzzle },
        Group { name: phrase!("screen-settings"), picture: art::monitor, rows: screen },
    ]
}
