//! The smallest game that is saved and recorded: take one stick or two, until the pile is gone.
//!
//! A real game takes its words from `assets/text` with `phrase!`. This one has them in place, so
//! that it is whole in one file.

use selectcolors::framework::runtime::{AnyScreen, Context, Presentation, Screen, boxed};
use selectcolors::framework::{Description, GameScreens};
use selectcolors::pc::Key;
use selectcolors::session::last_used::LastUsed;
use selectcolors::session::{
    AnyGame, Deal, Game, GameFields, GameKind, GameName, Happening, Identity, LiveGame, Mode,
    NewGame, Playable, RoundResult, Session, StoredGame, Table,
};
use selectcolors::store::Cause;
use selectcolors::ui::{Block, Button, Theme, Ui};
use selectcolors::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

pub const NAME: GameName = "sticks";
const MODE: Mode = Mode::new(NAME, "sticks");
const PILE: u32 = 5;

/// The state of one game. It holds the moves, and the position follows from those.
#[derive(Clone)]
struct SticksGame {
    identity: Identity,
    takes: Vec<u32>,
}

impl SticksGame {
    fn new(identity: Identity) -> Self {
        Self { identity, takes: Vec::new() }
    }

    fn left(&self) -> u32 {
        PILE - self.takes.iter().sum::<u32>()
    }

    fn left_in_words(&self) -> Phrase {
        format!("{} left", self.left()).into()
    }
}

/// The player may not take that many sticks.
struct WrongCount;

impl Playable for SticksGame {
    type Move = u32;
    type Refusal = WrongCount;

    fn apply(&mut self, count: u32) -> Result<Vec<Happening>, WrongCount> {
        if !(1..=2).contains(&count) || count > self.left() {
            return Err(WrongCount);
        }
        self.takes.push(count);
        Ok(Happening::of_move(self.is_round_over()))
    }
}

/// The game's own part of a save.
#[derive(Serialize, Deserialize)]
struct SticksFields {
    takes: Vec<u32>,
}

impl Game for SticksGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn mode(&self) -> Mode {
        MODE
    }

    fn is_unfinished(&self) -> bool {
        !self.takes.is_empty() && !self.is_round_over()
    }

    fn is_round_over(&self) -> bool {
        self.left() == 0
    }

    fn moves(&self) -> String {
        let words: Vec<_> = [PILE].iter().chain(&self.takes).map(u32::to_string).collect();
        words.join(" ")
    }

    /// The history counts each name once, so every game gives its own id as the name.
    fn deal(&self) -> Option<Deal> {
        Some(Deal {
            name: self.identity.id.to_string(),
            code: format!("{NAME}-{PILE}"),
            table: Table::new(NAME),
            daily: None,
        })
    }

    fn result(&self) -> Option<RoundResult> {
        let deal = self.deal().filter(|_| self.is_round_over())?;
        Some(RoundResult::new(MODE, deal, self.moves(), self.blockers()))
    }

    fn save(&self) -> GameFields {
        GameFields::of(&SticksFields { takes: self.takes.clone() })
    }
}

/// The kind of game, which goes into the list of games.
pub struct Sticks;

impl GameKind for Sticks {
    fn name(&self) -> GameName {
        NAME
    }

    fn modes(&self) -> Vec<Mode> {
        vec![MODE]
    }

    fn usual_game(&self, _: &LastUsed) -> NewGame {
        NewGame::new(MODE, |dealing| SticksGame::new(dealing.identity))
    }

    /// The moves are made again, so no file can give a position that the rules do not allow.
    fn read_save(&self, mut stored: StoredGame) -> Result<AnyGame, Cause> {
        let SticksFields { takes } = stored.fields()?;
        let mut game = SticksGame::new(stored.identity);
        for count in takes {
            game.apply(count).map_err(|WrongCount| Cause::damaged("takes"))?;
        }
        Ok(game.into())
    }
}

impl GameScreens for Sticks {
    fn title(&self) -> Phrase {
        words("Sticks")
    }

    fn screen(&self, game: AnyGame, _: &mut Context) -> Box<dyn AnyScreen> {
        boxed(SticksScreen { game: Session::open(game) })
    }

    fn describe(&self, game: &AnyGame) -> Description {
        let game: &SticksGame = game.known_as();
        Description { subject: self.title(), progress: game.left_in_words() }
    }
}

/// The screen reads the game through its session, and sends moves to that session.
struct SticksScreen {
    game: Session<SticksGame>,
}

#[derive(Clone)]
enum Action {
    Take(u32),
    Back,
}

impl Screen for SticksScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(Sticks.title(), Theme::NIGHT)
    }

    /// The shell stores whatever happens in this session.
    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.game)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let buttons = vec![
            Button::new(words("Take one"), Action::Take(1)),
            Button::new(words("Take two"), Action::Take(2)),
        ];
        ui.page(vec![Block::text(self.game.left_in_words()).centered()], buttons);
        ui.status_bar(words("Take every stick."), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Take(count) => {
                if let Err(WrongCount) = self.game.apply(count) {
                    context.tell(words("There are not that many."));
                }
            }
            Action::Back => context.back(),
        }
    }
}

fn words(text: &str) -> Phrase {
    Phrase::Verbatim(text.to_owned())
}
