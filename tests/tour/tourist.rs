//! A player who finds buttons by their captions and inspects the screen after every action.

use std::collections::BTreeSet;
use std::{env, fs, io};

use selectcolors::app::Route;
use selectcolors::games::Challenge;
use selectcolors::host::script::{Command, Player};
use selectcolors::store::Memory;
use selectcolors::words::{Language, Phrase, Wording, phrase};

use crate::inspect::faults;
use selectcolors::app::{Event, Request};
use selectcolors::pc::Keystroke;
use selectcolors::pc::Rect;

pub struct Tourist {
    pub player: Player,
    pub language: Language,
    pub faults: BTreeSet<String>,
    pub stops: usize,
}

impl Tourist {
    pub fn new(player: Player, language: Language) -> Self {
        Self { player, language, faults: BTreeSet::new(), stops: 0 }
    }

    pub fn at_the_menu(language: Language) -> Self {
        Self::new(
            Player::start(Memory::default(), Route::Menu, 1, |launch| {
                launch.state.system_language = language
            }),
            language,
        )
    }

    /// Carries out script commands, with `;` between them, and inspects the screen after each.
    pub fn send(&mut self, commands: &str) -> &mut Self {
        for line in commands.split(';') {
            self.player
                .carry_out(Command::parse(line.trim().as_bytes()).unwrap(), &mut io::sink())
                .unwrap();
            self.faults.extend(faults(&mut self.player.app));
            let labels = self.player.app.labels().iter();
            let cut = labels.filter(|label| is_shortened(&label.text));
            self.faults.extend(cut.map(|label| format!("{:?} is cut", label.text)));
        }
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |tourist, key| tourist.send(&format!("key {key}")))
    }

    #[track_caller]
    pub fn click(&mut self, caption: Phrase) -> &mut Self {
        self.click_nth(0, caption)
    }

    /// Of the buttons that have this caption.
    #[track_caller]
    pub fn click_nth(&mut self, number: usize, caption: Phrase) -> &mut Self {
        let name = caption.worded(self.language).replace('&', "");
        let buttons = self.player.app.buttons();
        let middle = buttons
            .iter()
            .filter(|button| button.1 == name)
            .nth(number)
            .unwrap_or_else(|| panic!("no {name} in {buttons:?}"))
            .0
            .center();
        self.send(&format!("click {} {}; leave; wait 400", middle.x, middle.y))
    }

    pub fn wait_for(&mut self, landmark: Phrase) -> &mut Self {
        let wanted = landmark.worded(self.language);
        let has_come = (0..100).any(|_| {
            self.send("wait 1000").player.app.labels().iter().any(|label| label.text == wanted)
        });
        assert!(has_come, "{wanted:?} never came");
        self
    }

    /// Checks that the tour is where it means to be.
    #[track_caller]
    pub fn at(&mut self, landmark: Phrase) -> &mut Self {
        let labels = self.player.app.labels();
        let text_within = |bounds: Option<Rect>| {
            let lines =
                labels.iter().filter(|label| bounds.is_none_or(|bounds| label.bounds == bounds));
            lines.map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
        };
        let text = text_within(None);
        let wanted = landmark.worded(self.language).replace('&', "");
        // In the whole text, a label beside a dialog may come between two lines of that dialog.
        let is_in_a_paragraph =
            || labels.iter().any(|label| text_within(Some(label.bounds)).contains(&wanted));
        assert!(text.contains(&wanted) || is_in_a_paragraph(), "{wanted:?} is not in: {text}");
        self.stops += 1;
        if let Some(folder) = env::var_os("TOUR_DIR") {
            let name = format!("{}-{:02}.png", self.language.code(), self.stops);
            fs::write(std::path::Path::new(&folder).join(name), self.player.app.frame().to_png())
                .unwrap();
        }
        self
    }

    /// Checks too that the screen is a calm one.
    #[track_caller]
    pub fn at_calm(&mut self, landmark: Phrase) -> &mut Self {
        const MOST_CONTROLS: usize = 16;
        let cells = [
            phrase!("tile", tile = ""),
            phrase!("riddle-number", number = ""),
            phrase!("gap"),
            phrase!("place", place = ""),
            phrase!("note-cell", place = "", color = ""),
            phrase!("row-number", row = ""),
        ]
        .map(|name| name.worded(self.language).trim().to_owned());
        // A row of the list of solves is a cell too. Its name is a word, and then the solve's number.
        let solve =
            phrase!("solve-name", number = "#", time = "", struck = false).worded(self.language);
        let word = solve.split('#').next().unwrap();
        let is_solve = |name: &str| {
            name.strip_prefix(word).is_some_and(|rest| rest.starts_with(char::is_numeric))
        };
        let mut controls = self.player.app.buttons();
        controls.retain(|(_, name)| !is_solve(name));
        controls.retain(|(area, name)| {
            area.top > 25 && area.bottom < 462 && !cells.iter().any(|cell| name.starts_with(cell))
        });
        if controls.len() > MOST_CONTROLS {
            self.faults.insert(format!("too many controls: {controls:?}"));
        }
        self.at(landmark)
    }

    /// No underlined letter may take one of a game's keys, unless its button is for that.
    fn keeps_play_keys(&mut self, play_keys: &[(char, Option<Phrase>)]) -> &mut Self {
        let buttons = self.player.app.buttons();
        for (key, area) in self.player.app.mnemonics() {
            let name = &buttons.iter().find(|button| button.0 == area).unwrap().1;
            let mut purposes = play_keys
                .iter()
                .filter(|(letter, _)| letter.to_string() == key.to_string())
                .peekable();
            let is_for = |(_, purpose): &(char, Option<Phrase>)| {
                purpose
                    .as_ref()
                    .is_some_and(|purpose| purpose.worded(self.language).replace('&', "") == *name)
            };
            if purposes.peek().is_some() && !purposes.any(is_for) {
                self.faults.insert(format!("{name:?} takes the play key {key}"));
            }
        }
        self
    }

    #[track_caller]
    pub fn in_colors(&mut self, landmark: Phrase) -> &mut Self {
        let keys: Vec<_> = "DXGVLTW"
            .chars()
            .map(|key| (key, None))
            .chain([('E', Some(phrase!("exit")))])
            .collect();
        self.at_calm(landmark).keeps_play_keys(&keys)
    }

    #[track_caller]
    pub fn in_slide(&mut self, landmark: Phrase) -> &mut Self {
        let keys = [
            ('R', phrase!("reset")),
            ('R', phrase!("retry")),
            ('S', phrase!("save")),
            ('S', phrase!("save-answer")),
            ('U', phrase!("undo")),
            ('Y', phrase!("redo")),
            ('N', phrase!("numbers")),
            ('I', phrase!("pictures-button")),
        ];
        self.at_calm(landmark).keeps_play_keys(&keys.map(|(key, purpose)| (key, Some(purpose))))
    }

    /// The deal on screen, read from its code.
    pub fn deal(&mut self) -> Challenge {
        let in_text = |text: &str| text.rsplit(' ').next()?.parse().ok();
        let mut title_bar = self.player.app.labels().iter().filter(|label| label.area.top < 26);
        // Only the two original screens have their code in the title bar.
        title_bar.find_map(|label| in_text(&label.text)).unwrap_or_else(|| {
            let requests = self.player.app.handle(Event::Key(Keystroke::ctrl('C')));
            let shared =
                |request| if let Request::Share(text) = request { in_text(&text) } else { None };
            requests.into_iter().find_map(shared).expect("a code to copy")
        })
    }

    pub fn guess_the_secret(&mut self) -> &mut Self {
        let Challenge::Colors(game) = self.deal() else { panic!("not the color game") };
        self.keys(&game.secret().to_string())
    }
}

/// Whether it has lost its middle.
fn is_shortened(text: &str) -> bool {
    text.split_once("...").is_some_and(|(_, tail)| !tail.is_empty())
}
