//! My games, which lists every unfinished game and named save, and takes a friend's code.

use crate::app::game_list::GameList;
use crate::app::lists::{self, SavedGames, Subject, Thumbnails, suggestions};
use crate::app::sharing::Link;
use crate::framework::client::Task;
use crate::framework::drawing::{Preview, chips, pegs};
use crate::framework::runtime::{
    Choice, Context, Field, Presentation, Screen, ScreenEvent, TextQuestion,
};
use crate::framework::wording::date_of;
use crate::framework::{Description, Position};
use crate::games::colors::Transcript;
use crate::pc::{Key, Keystroke, Rect};
use crate::session::GameName;
use crate::session::saves::{Deleted, SavedGame};
use crate::session::start::Start;
use crate::ui::{Block, Button, Canvas, List, ListItem, ListMove, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};

const PREVIEW_SIDE: i32 = 172;
/// The width of the card around the preview.
const CARD_SIDE: i32 = PREVIEW_SIDE + 16;

pub struct MyGames {
    game_list: GameList,
    /// What is drawn beside the selected game.
    position: Option<Position>,
    games: SavedGames,
    /// The deletions that Undo can take back, the latest last.
    undoable: Vec<Task<Option<Deleted>>>,
    list: List,
    preview: Preview,
    thumbnails: Thumbnails,
    deletion: Task<()>,
    entered: Task<Link>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Load,
    Delete,
    Undo,
    EnterCode,
    Play(GameName),
    Back,
}

impl MyGames {
    pub fn new(game_list: GameList, context: &mut Context) -> Self {
        let mut games = SavedGames::default();
        games.refresh(context);
        Self {
            game_list,
            position: None,
            games,
            undoable: Vec::new(),
            list: List::long(0, 1, lists::ROWS),
            preview: Preview::at_night(),
            thumbnails: Thumbnails::default(),
            deletion: Task::default(),
            entered: Task::default(),
        }
    }

    fn selected(&self) -> Option<&SavedGame> {
        self.games.get(self.list.selected())
    }

    fn position_block(&self) -> Block<'_, Action> {
        match &self.position {
            Some(Position::Rows(transcript)) => last_rows(transcript),
            Some(Position::Tiles(board, _)) => {
                Block::figure(PREVIEW_SIDE, PREVIEW_SIDE, |canvas, area| {
                    self.preview.draw_board(canvas, area, board)
                })
            }
            None => Block::figure(PREVIEW_SIDE, PREVIEW_SIDE, lists::plain_tiles),
        }
    }

    fn item(&self, number: usize) -> ListItem<'_, Action> {
        let Some(saved) = self.games.get(number) else {
            let face = Block::row([self.thumbnails.block(number), Block::space()]);
            return ListItem { name: None, face: face.class("entry unread") };
        };
        let Description { subject, progress } =
            self.game_list.of(&saved.game).describe(&saved.game);
        let lines = [
            Block::row([
                Block::text(name_of(saved, self.game_list)).tone(Tone::Accent).one_line(),
                Block::text(date_of(saved.date)).tone(Tone::Faint).one_line().right().width(84),
            ]),
            Block::text(subject).tone(Tone::Faint).one_line(),
            Block::text(progress).one_line(),
        ];
        let face = Block::row([self.thumbnails.block(number), Block::column(lines).gap(0)]);
        ListItem { name: Some(name_of(saved, self.game_list)), face: face.gap(8).class("entry") }
    }

    /// The list beside the selected game. The room that a short list leaves is for suggestions.
    fn body(&self) -> Vec<Block<'_, Action>> {
        let list = lists::block(self.list, Action::Move, |number| self.item(number));
        let split = |list, beside: Vec<_>| {
            let preview = Block::column(beside).gap(10).card().width(CARD_SIDE).class("preview");
            Block::row([list, preview]).gap(8)
        };
        if self.list.count() <= lists::FEW {
            let room = CARD_SIDE - self.list.count() as i32 * lists::ROW_HEIGHT;
            let rest =
                Block::column((room > 0).then(|| lanterns(350, room.min(84) - 12, 7))).grow();
            let top = split(Block::column([list, rest]).gap(0), vec![self.position_block()])
                .height(CARD_SIDE)
                .class("few");
            return vec![
                top,
                suggestions::block(self.game_list, phrase!("more-to-play"), Action::Play),
            ];
        }
        let words = self.selected().map(|selected| {
            let Description { subject, progress } =
                self.game_list.of(&selected.game).describe(&selected.game);
            [
                Block::text(name_of(selected, self.game_list)).tone(Tone::Accent).one_line(),
                Block::text(subject).tone(Tone::Faint).one_line(),
                Block::text(progress),
            ]
        });
        let words = Block::column(words.into_iter().flatten().map(Block::centered));
        let beside = vec![lanterns(PREVIEW_SIDE, 60, 3), self.position_block(), words.frame_only()];
        vec![split(list, beside).grow().class("split")]
    }
}

fn name_of(saved: &SavedGame, games: GameList) -> Phrase {
    match saved.name.as_deref() {
        Some("") => phrase!("imported-game"),
        Some(name) => Phrase::Verbatim(name.to_owned()),
        None => games.of(&saved.game).name_of(&saved.game),
    }
}

/// The last guesses with their counts, and rows of holes if there are too few.
fn last_rows(Transcript { rules, rows }: &Transcript) -> Block<'static, Action> {
    const SHOWN: usize = 5;
    let places = rules.pegs() + 1 + usize::from(rules.tells_misplaced());
    let side = (PREVIEW_SIDE / places as i32 - 2).min(PREVIEW_SIDE / SHOWN as i32 - 2);
    let line = |number: usize| {
        let Some(row) = rows.get(number) else {
            return Block::row((0..rules.pegs()).map(|_| Block::chip(chips::hole(), side)));
        };
        let guess = row.guess.iter().map(|&color| Block::chip(lists::peg(color), side));
        Block::row(guess.chain([chips::counts(row.feedback, *rules, side)]))
            .spoken(pegs::row_in_words(number, row, *rules))
    };
    let first = rows.len().saturating_sub(SHOWN);
    Block::column((first..first + SHOWN).map(|number| line(number).gap(2).class("chips")))
        .gap(2)
        .class("position")
}

fn lanterns(width: i32, height: i32, count: usize) -> Block<'static, Action> {
    let draw = move |canvas: &mut Canvas, area: Rect| {
        (0..count).for_each(|number| canvas.lantern(area.share(number, count, 0), number, true));
    };
    Block::figure(width, height, draw).frame_only()
}

impl Screen for MyGames {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("my-games"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        let is_reading = self.list.count() > 0 && self.selected().is_none();
        self.games.is_listing() || is_reading || self.undoable.last().is_some_and(Task::is_waiting)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let enter_code = Button::new(phrase!("enter-code"), Action::EnterCode);
        let undo = Button::new(phrase!("undo-delete"), Action::Undo).key(Keystroke::ctrl('Z'));
        let undo = Some(undo).filter(|_| !self.undoable.is_empty());
        if self.list.count() > 0 {
            let actions = [
                Button::new(phrase!("load"), Action::Load).default(),
                Button::new(phrase!("delete"), Action::Delete).key(Key::Delete),
                enter_code,
            ];
            let actions = actions.into_iter().chain(undo).collect();
            ui.page(self.body(), actions);
        } else {
            let body = match self.games.count() {
                Some(_) => suggestions::festive(self.game_list, phrase!("no-saves"), Action::Play),
                None => Block::text(phrase!("loading")).tone(Tone::Faint).centered().grow(),
            };
            ui.page(vec![body], [enter_code.default()].into_iter().chain(undo).collect());
        }
        let prompt = match self.games.too_new {
            0 => phrase!("saves-explained"),
            count => phrase!("saves-are-too-new", count),
        };
        ui.status_bar(prompt, [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.selected()) {
            (Action::Back, _) => context.back(),
            (Action::Play(game), _) => context.play_instead(Start::Card(game)),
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
                    self.games.refresh(context);
                }
            }
            (Action::Load | Action::Delete, None) => {}
            (Action::Load, Some(saved)) => context.play_instead(Start::Saved(saved.clone())),
            (Action::Delete, Some(saved)) => {
                let text = vec![name_of(saved, self.game_list), phrase!("delete-explained")];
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
        self.games.update();
        if self.deletion.take().is_some()
            && let Some(saved) = self.games.remove(self.list.selected())
        {
            self.undoable.push(context.delete(saved));
            context.tell(phrase!("deleted"));
        }
        self.list.set_count(self.games.count().unwrap_or(0));
        let in_view = self.list.drawn(context.state.environment.is_compact);
        self.games.read(in_view, self.list.selected(), context);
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
        let subject_of = |number: usize| {
            let game = &self.games.get(number)?.game;
            Some(match self.game_list.of(game).position(game)? {
                Position::Rows(transcript) => Subject::Rows(transcript),
                Position::Tiles(board, picture) => Subject::Picture(picture, Some(board)),
            })
        };
        self.thumbnails.follow(self.list, subject_of, context);
    }

    fn on_event(&mut self, event: ScreenEvent, _: &mut Context) {
        match event {
            ScreenEvent::Wheel(notches) => self.list.scroll(notches.into()),
            ScreenEvent::Scrolled(in_view) => self.list.follow_display(in_view),
            _ => {}
        }
    }
}
