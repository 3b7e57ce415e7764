//! The player's settings, in a file of `name = value` lines that they may edit.
//!
//! Saving changes only the lines of the settings that changed. Comments and unreadable lines are
//! kept. The file is always written as UTF-8 with plain line feeds.

use std::fmt::Write;

use super::error::Cause;
use super::{BadLine, Error, Store, WriteMode, text};

pub const SETTINGS_KEY: &str = "settings.txt";
const MOST_BYTES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A code such as `vi`; `None` follows the system.
    pub language: Option<&'static str>,
    pub sound: bool,
    /// The volume in percent.
    pub volume: u8,
    pub color_blind: bool,
    /// Whether the notes automatically cross off what a count of 0 rules out.
    pub auto_notes: bool,
    /// Whether animations are skipped. `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub countdown: bool,
    /// Whether tiles show their numbers. `None` shows the numbers only when tiles look alike.
    pub tile_numbers: Option<bool>,
    /// The arrows steer the gap rather than a tile.
    pub arrows_move_gap: bool,
    /// In a speed session, pointing at a tile moves it.
    pub pointing_moves: bool,
    /// In a speed session, the tiles are colored by the stages that Teach me teaches.
    pub colors_by_rows: bool,
    pub window: WindowSettings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSettings {
    pub full_screen: bool,
    /// The window was maximized when it was last closed. `size` is then the size it is restored to.
    pub maximized: bool,
    /// The window's size in pixels. `None` picks a size that suits the desktop.
    pub size: Option<(u32, u32)>,
    /// Scale only by whole numbers, rather than fill the window.
    pub whole_scale: bool,
    /// Whether the window draws scan lines, as on a picture tube. The frame itself is unchanged.
    pub scan_lines: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            volume: 60,
            color_blind: false,
            auto_notes: false,
            reduced_motion: None,
            countdown: true,
            tile_numbers: None,
            arrows_move_gap: false,
            pointing_moves: false,
            colors_by_rows: false,
            window: WindowSettings::default(),
        }
    }
}

/// How one setting is written and read.
struct Field {
    name: &'static str,
    values: &'static str,
    write: fn(&Settings) -> String,
    read: fn(&mut Settings, &str) -> Option<()>,
}

/// A field whose values are words. The first word for a value is the one that is written.
macro_rules! choice {
    ($name:literal, $values:literal, $($place:ident).+, $words:expr) => {
        Field {
            name: $name,
            values: $values,
            write: |settings| $words.iter().find(|word| word.1 == settings.$($place).+).map_or("", |word| word.0).to_owned(),
            read: |settings, value| $words.iter().find(|word| word.0 == value).map(|word| settings.$($place).+ = word.1),
        }
    };
}

const SWITCH: [(&str, bool); 8] = [
    ("on", true),
    ("off", false),
    ("yes", true),
    ("no", false),
    ("true", true),
    ("false", false),
    ("1", true),
    ("0", false),
];
const LANGUAGES: &str = concat!("auto | ", env!("LANGUAGE_CODES"));
const AUTO_OR_SWITCH: [(&str, Option<bool>); 9] = [
    ("auto", None),
    ("on", Some(true)),
    ("off", Some(false)),
    ("yes", Some(true)),
    ("no", Some(false)),
    ("true", Some(true)),
    ("false", Some(false)),
    ("1", Some(true)),
    ("0", Some(false)),
];

/// Marks a file in which `reduced_motion = off` is the player's choice. Older releases wrote `off`
/// as the default, so in a file without this line it is read as `auto`.
const HEADING: &str = "# Selectcolors settings, format 2";

const FIELDS: [Field; 16] = [
    Field {
        name: "language",
        values: LANGUAGES,
        write: |settings| settings.language.unwrap_or("auto").to_owned(),
        read: |settings, value| {
            let code = LANGUAGES.split(" | ").find(|&code| code == value)?;
            settings.language = Some(code).filter(|&code| code != "auto");
            Some(())
        },
    },
    choice!("sound", "on | off", sound, SWITCH),
    Field {
        name: "volume",
        values: "0..100",
        write: |settings| settings.volume.to_string(),
        read: |settings, value| {
            value
                .trim_end_matches(['%', ' '])
                .parse()
                .ok()
                .filter(|&volume| volume <= 100)
                .map(|volume| settings.volume = volume)
        },
    },
    choice!("color_blind", "on | off", color_blind, SWITCH),
    choice!("auto_notes", "on | off", auto_notes, SWITCH),
    choice!("reduced_motion", "auto | on | off", reduced_motion, AUTO_OR_SWITCH),
    choice!("countdown", "on | off", countdown, SWITCH),
    choice!("tile_numbers", "auto | on | off", tile_numbers, AUTO_OR_SWITCH),
    choice!("arrows_move", "tile | gap", arrows_move_gap, [("tile", false), ("gap", true)]),
    choice!("pointing_moves", "on | off", pointing_moves, SWITCH),
    choice!("colors_by_rows", "on | off", colors_by_rows, SWITCH),
    choice!("crt", "on | off", window.scan_lines, SWITCH),
    choice!("full_screen", "on | off", window.full_screen, SWITCH),
    choice!("maximized", "on | off", window.maximized, SWITCH),
    Field {
        name: "window_size",
        values: "auto | 320x240..8192x8192",
        write: |settings| {
            settings
                .window
                .size
                .map_or("auto".to_owned(), |(width, height)| format!("{width}x{height}"))
        },
        read: |settings, value| read_size(value).map(|size| settings.window.size = size),
    },
    choice!("scale", "fill | whole", window.whole_scale, [("fill", false), ("whole", true)]),
];

impl WindowSettings {
    /// Whether a window of this size is worth opening again.
    pub fn is_sensible((width, height): (u32, u32)) -> bool {
        (320..=8192).contains(&width) && (240..=8192).contains(&height)
    }
}

fn read_size(value: &str) -> Option<Option<(u32, u32)>> {
    if value == "auto" {
        return Some(None);
    }
    let (width, height) = value.split_once('x')?;
    let size = (width.trim().parse().ok()?, height.trim().parse().ok()?);
    WindowSettings::is_sensible(size).then_some(Some(size))
}

/// The field that a line names, if any, and its value; `None` for a blank line or a comment.
fn split(line: &str) -> Option<(Option<&'static Field>, String)> {
    let content = line.split(['#', ';']).next().unwrap_or_default().trim().to_lowercase();
    let (name, value) = content.split_once(['=', ':']).unwrap_or((&content, ""));
    let field = FIELDS.iter().find(|field| field.name == name.trim().replace(['-', ' '], "_"));
    (!content.is_empty())
        .then(|| (field, value.trim().trim_matches(['"', '\'', '\u{201C}', '\u{201D}']).to_owned()))
}

impl Settings {
    /// Reads the settings file from an export.
    pub fn from_bytes(file: &[u8]) -> Result<Self, Cause> {
        Cause::limit(file.len() as u64, MOST_BYTES).map(|()| Self::parse(&text::decode(file)).0)
    }

    /// A line that is not understood leaves its setting at the default.
    pub fn parse(text: &str) -> (Self, Vec<BadLine>) {
        let mut settings = Self::default();
        let mut bad_lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if let Some((field, value)) = split(line)
                && field.and_then(|field| (field.read)(&mut settings, &value)).is_none()
            {
                bad_lines.push(BadLine {
                    number,
                    text: line.trim().chars().take(50).collect(),
                    expected: field.map(|field| field.values),
                });
            }
        }
        if !text.contains(HEADING) {
            settings.reduced_motion.take_if(|is_on| !*is_on);
        }
        (settings, bad_lines)
    }

    /// These settings, with each value that is still the default taken from `other`. The window's
    /// size and mode are never taken, because they suit only one computer.
    #[must_use]
    pub fn filled_from(mut self, other: &Self) -> Self {
        let window = self.window;
        for field in &FIELDS {
            if (field.write)(&self) == (field.write)(&Self::default()) {
                (field.read)(&mut self, &(field.write)(other));
            }
        }
        Self { window: WindowSettings { scan_lines: self.window.scan_lines, ..window }, ..self }
    }

    /// `text` with the settings that differ from `before` brought up to date.
    fn written_into(&self, text: &str, before: &Self) -> String {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        for field in FIELDS.iter().filter(|field| (field.write)(self) != (field.write)(before)) {
            let is_its_line = |line: &&mut String| {
                split(line)
                    .and_then(|(named, _)| named)
                    .is_some_and(|named| named.name == field.name)
            };
            let setting = format!("{} = {}", field.name, (field.write)(self));
            match lines.iter_mut().rfind(is_its_line) {
                Some(line) => {
                    *line = line.find(['#', ';']).map_or(setting.clone(), |comment| {
                        format!("{setting:23} {}", &line[comment..])
                    })
                }
                None => lines.push(setting),
            }
        }
        if self.reduced_motion == Some(false)
            && before.reduced_motion != Some(false)
            && !text.contains(HEADING)
        {
            lines.insert(0, HEADING.to_owned());
        }
        lines.join("\n") + "\n"
    }
}

/// The text of a new settings file: each default, with a comment that lists the allowed values.
fn template() -> String {
    FIELDS.iter().fold(format!("{HEADING}\n"), |mut text, field| {
        let setting = format!("{} = {}", field.name, (field.write)(&Settings::default()));
        let _ = writeln!(text, "{setting:23} # {}", field.values);
        text
    })
}

impl Store<'_> {
    pub fn settings(&self) -> Settings {
        let text = self.or_report(self.settings_text());
        let (settings, bad_lines) = Settings::parse(&text);
        for line in bad_lines.into_iter().take(20) {
            self.warn(Error::BadSetting { name: SETTINGS_KEY.to_owned(), line });
        }
        settings
    }

    /// Writes only the settings that differ between `before` and `after`. So options given for this
    /// run only are not saved, and another window's changes are not overwritten.
    pub fn change_settings(&self, before: &Settings, after: &Settings) -> Result<(), Error> {
        self.write(
            SETTINGS_KEY,
            after.written_into(&self.settings_text()?, before).as_bytes(),
            WriteMode::Synced,
        )
    }

    pub fn settings_text(&self) -> Result<String, Error> {
        Ok(self.read(SETTINGS_KEY, MOST_BYTES)?.map_or_else(template, |file| text::decode(&file)))
    }
}
