//! My games, which lists every unfinished game and named save, and takes a friend's code.

use crate::app::game_list::GameList;
use crate::app::sharing::Link;
use crate::framework::client::Task;
use crate::framework::drawing::{Preview, chips, empty};
use crate::framework::runtime::{
    Choice, Context, Field, Presentation, Screen, ScreenEvent, TextQuestion,
};
use crate::framework::wording::{date_of, game_name};
use crate::framework::{Description, Position};
use crate::games::colors::Transcript;
use crate::pc::{Key, Keystroke, Rect};
use crate::session::saves::{self, Deleted, SavedGame, catalog};
use crate::session::start::Start;
use crate::ui::{Block, Button, List, ListItem, ListMove, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};

const PREVIEW_SIDE: i32 = 180;
const ROWS: usize = 9;

pub struct MyGames {
    game_list: GameList,
    /// What is drawn beside the selected game.
    position: Option<Position>,
    /// The saves are `None` until the store has listed them.
    games: Option<Vec<SavedGame>>,
    listing: Task<Listing>,
    /// How many saves are not listed, because they need a newer version of the game.
    too_new: usize,
    /// The deletions that Undo can take back, the latest last.
    undoable: Vec<Task<Option<Deleted>>>,
    list: List,
    preview: Preview,
    deletion: Task<()>,
    entered: Task<Link>,
}

struct Listing {
    games: Vec<SavedGame>,
    too_new: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Load,
    Delete,
    Undo,
    EnterCode,
    Back,
}

impl MyGames {
    pub fn new(game_list: GameList, context: &mut Context) -> Self {
        Self {
            game_list,
            position: None,
            games: None,
            listing: list_games(context),
            too_new: 0,
            undoable: Vec::new(),
            list: List::new(0, 1, ROWS),
            preview: Preview::at_night(),
            deletion: Task::default(),
            entered: Task::default(),
        }
    }

    fn selected(&self) -> Option<&SavedGame> {
        self.games.as_ref()?.get(self.list.selected())
    }

    fn position_block(&self) -> Option<Block<'_, Action>> {
        Some(match self.position.as_ref()? {
            Position::Rows(transcript) => last_rows(transcript),
            Position::Tiles(board, _) => {
                Block::figure(PREVIEW_SIDE, PREVIEW_SIDE, |canvas, area| {
                    self.preview.draw_board(canvas, area, board)
                })
            }
        })
    }
}

fn list_games(context: &mut Context) -> Task<Listing> {
    context.read_data(|data| Listing {
        games: saves::to_show(data),
        too_new: catalog::too_new(data).len(),
    })
}

fn name_of(saved: &SavedGame) -> Phrase {
    match saved.name.as_deref() {
        Some("") => phrase!("imported-game"),
        Some(name) => Phrase::Verbatim(name.to_owned()),
        None => game_name(&*saved.game),
    }
}

fn item(saved: &SavedGame, games: GameList) -> ListItem<'static, Action> {
    let Description { subject, progress } = games.of(&saved.game).describe(&saved.game);
    let line = |left: Block<'static, _>, right: Block<'static, _>| {
        Block::row([left.one_line(), right.one_line().right()])
    };
    let lines = [
        line(
            Block::text(name_of(saved)),
            Block::text(date_of(saved.date)).tone(Tone::Faint).width(84),
        ),
        line(Block::text(subject).tone(Tone::Faint), Block::text(progress).width(184)),
    ];
    ListItem { name: Some(name_of(saved)), face: Block::column(lines).gap(2).class("lines") }
}

fn last_rows(Transcript { rules, rows }: &Transcript) -> Block<'static, Action> {
    const SHOWN: usize = 5;
    let last = rows.iter().enumerate().skip(rows.len().saturating_sub(SHOWN));
    Block::column(last.map(|(number, row)| {
        Block::row([chips::guess(
            number,
            row,
            *rules,
            PREVIEW_SIDE / (rules.pegs() as i32 + 3) - 2,
        )])
        .centered()
    }))
}

impl Screen for MyGames {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("my-games"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.listing.is_waiting() || self.undoable.last().is_some_and(Task::is_waiting)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let enter_code = Button::new(phrase!("enter-code"), Action::EnterCode);
        let undo = Button::new(phrase!("undo-delete"), Action::Undo).key(Keystroke::ctrl('Z'));
        let undo = Some(undo).filter(|_| !self.undoable.is_empty());
        if let (Some(games), Some(_)) = (&self.games, self.selected()) {
            let list =
                Block::list(self.list, Action::Move, |number| item(&games[number], self.game_list));
            let preview = Block::column(self.position_block()).width(PREVIEW_SIDE).class("preview");
            let actions = [
                Button::new(phrase!("load"), Action::Load).default(),
                Button::new(phrase!("delete"), Action::Delete).key(Key::Delete),
                enter_code,
            ];
            let actions = actions.into_iter().chain(undo).collect();
            ui.page(vec![Block::row([list, preview]).gap(12).grow().class("split")], actions);
        } else {
            let text = if self.games.is_some() { phrase!("no-saves") } else { phrase!("loading") };
            ui.page(
                vec![empty::block(text)],
                [enter_code.default()].into_iter().chain(undo).collect(),
            );
        }
        let prompt = match self.too_new {
            0 => phrase!("saves-explained"),
            count => phrase!("saves-are-too-new", count),
        };
        ui.status_bar(prompt, [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.selected()) {
            (Action::Back, _) => context.back(),
            (Action::EnterCode, _) => {
                let field = Field::code(phrase!("type-the-code"));
                let games = self.game_list;
                let parse = Box::new(move |text: &str| Link::in_text(text, games));
                self.entered = context.ask(TextQuestion { field, parse });
            }
            (Action::Move(movement), _) => {
                if self.list.follow(movement) {
                    self.act(Action::Load, context);
                }
            }
            (Action::Undo, _) => {
                if let Some(deleted) = self
                    .undoable
                    .pop_if(|task| !task.is_waiting())
                    .and_then(|mut task| task.take()?)
                {
                    context.tell(phrase!("deletion-is-undone"));
                    context.restore(deleted);
                    self.listing = list_games(context);
                }
            }
            (Action::Load | Action::Delete, None) => {}
            (Action::Load, Some(saved)) => context.play_instead(Start::Saved(saved.clone())),
            (Action::Delete, Some(saved)) => {
                let text = vec![name_of(saved), phrase!("delete-explained")];
                self.deletion = context.ask(Choice::new(
                    phrase!("delete-save"),
                    text,
                    vec![(phrase!("delete"), ())],
                ));
            }
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if let Some(start) = Link::follow_text(text, self.game_list, context) {
            context.play_instead(start);
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(Listing { games, too_new }) = self.listing.take() {
            self.too_new = too_new;
            self.list.set_count(games.len());
            self.games = Some(games);
        }
        if let (Some(()), Some(games)) = (self.deletion.take(), &mut self.games) {
            self.undoable.push(context.delete(games.remove(self.list.selected())));
            context.tell(phrase!("deleted"));
            self.list.set_count(games.len());
        }
        if let Some(start) = self.entered.take().and_then(|link| link.follow(context)) {
            context.play_instead(start);
        }
        self.position =
            self.selected().and_then(|saved| self.game_list.of(&saved.game).position(&saved.game));
        let picture = match &self.position {
            Some(Position::Tiles(_, picture)) => Some(picture.clone().into()),
            _ => None,
        };
        self.preview.show(picture, Rect::sized(0, 0, PREVIEW_SIDE, PREVIEW_SIDE).inset(3), context);
    }

    fn on_event(&mut self, event: ScreenEvent, _: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.list.scroll(notches.into());
        }
    }
}
