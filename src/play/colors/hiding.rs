//! The player hides a secret: from the other player at this screen, or for a friend.

use super::game::{ColorsGame, Move};
use super::rules_screen::RulesScreen;
use super::{card, help, score, start};
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::games::Challenge;
use crate::games::colors::{Duel, Game, PartialRow, Rules, Transcript, Variant};
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke};
use crate::play::pegboard::board::CORNER;
use crate::play::pegboard::board::{PegBoard, PegLayout, Secret};
use crate::play::pegboard::deck;
use crate::play::pegboard::editor::{self, Edit, Editor, explain};
use crate::play::pegboard::page::{EXIT_KEY, PAGE};
use crate::play::pegboard::palette::Palette;
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Block, Button, Ink, Notice, Ui};
use crate::words::phrase;

pub struct Hiding {
    game: Session<ColorsGame>,
    rules: Rules,
    current_row: PartialRow,
    editor: Editor,
    /// The code of a secret for a friend, once that secret is confirmed.
    code: Option<Challenge>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Share,
    NewGame,
    Rules,
    Help,
    Exit,
}

impl Hiding {
    pub fn new(game: Session<ColorsGame>) -> Self {
        let rules = game.run.round.rules();
        Self {
            game,
            rules,
            current_row: PartialRow::empty(rules.pegs()),
            editor: Editor::default(),
            code: None,
        }
    }

    fn confirm(&mut self, context: &mut Context) {
        let Some(round) = Game::with_secret(Variant::Custom(self.rules), self.current_row.start())
        else {
            return context.tell(phrase!("no-color-repeats"));
        };
        if self.game.duel.is_some() {
            self.game.send(Move::Hide(round));
            context.replace(Route::Game(self.game.snapshot()));
        } else {
            self.code = Some(Challenge::Colors(round));
        }
    }
}

impl Screen for Hiding {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.game)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let duel = self.game.duel;
        let layout = PegLayout::new(self.rules);
        let transcript = Transcript::new(self.rules);
        let title = duel.map_or(phrase!("your-secret"), |duel| {
            phrase!("player-number", player = duel.hider() + 1)
        });
        let secret = Secret::Entered {
            current_row: self.editor.shown(self.current_row, ui),
            is_masked: duel.is_some(),
        };
        let board =
            PegBoard { is_editable: true, ..PegBoard::new(title.clone(), &transcript, secret) };
        let palette = Palette::editing(self.rules, self.current_row, Action::Edit);
        board.draw(ui);
        palette.draw(ui);
        editor::controls(ui, &layout, &layout.secret_places(), 0, Action::Edit);
        if let Some(duel) = duel {
            score::standings(ui, duel.scores, duel.hider());
        } else {
            score::recite(ui, self.rules);
        }
        let task = duel.map_or(phrase!("hide-for-friend"), |duel| {
            phrase!("hide-from", hider = duel.hider() + 1, finder = duel.finder() + 1)
        });
        let room = ui.window(CORNER, phrase!("hide-a-secret"));
        ui.paragraph_centered(room, &task, Ink::left(BLACK));
        ui.command(Button::new(phrase!("rules"), Action::Rules));
        if ui.scene.is_compact {
            ui.compact_title(
                title,
                duel.map(|Duel { scores: [first, second], .. }| {
                    phrase!("duel-summary", first, second)
                }),
            );
            let side = [Block::status(vec![Block::text(task)])]
                .into_iter()
                .chain(palette.blocks(Vec::new(), duel.is_some()));
            deck::show(ui, &board, None, side.collect());
        }
        if let Some(code) = &self.code {
            let choices = vec![
                (phrase!("share"), Action::Share),
                (phrase!("hide-another"), Action::NewGame),
                (phrase!("exit"), Action::Exit),
            ];
            let notice = Notice::new("code", phrase!("secret-is-hidden"))
                .headline(phrase!("code-is", code = code.to_string()));
            ui.notice(notice.text([phrase!("send-this-code")]).answers(choices));
            ui.shortcut(Keystroke::ctrl('C'), Action::Share);
        } else if duel.is_none() {
            self.editor.draw_hand(ui);
        }
        ui.shortcut(Key::Esc, Action::Exit);
        let prompt = match duel {
            _ if self.code.is_some() => phrase!("choose-an-answer"),
            _ if self.current_row.whole().is_some() => phrase!("enter-confirms"),
            Some(duel) => phrase!("look-away", finder = duel.finder() + 1),
            None => phrase!("fill-the-row"),
        };
        ui.status_bar(
            prompt,
            [
                (Key::F(1), phrase!("help"), Action::Help),
                (Key::F(8), phrase!("new-game"), Action::NewGame),
                (Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit),
            ],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Edit(edit) => {
                match (edit, self.editor.apply(edit, self.current_row, &[], context.pointer)) {
                    (_, Err(error)) => context.tell(explain(error)),
                    (Edit::Confirm, Ok(_)) => self.confirm(context),
                    (_, Ok(current_row)) => {
                        // The same for every color, so that nothing is overheard.
                        context.play(sounds::BLIP);
                        self.current_row = current_row;
                    }
                }
            }
            Action::Share => {
                if let Some(code) = &self.code {
                    card::of_secret(code).share(context);
                }
            }
            Action::NewGame => context.replace(Start::New(start::of_variant(
                self.game.mode,
                Variant::Custom(self.rules),
                None,
            ))),
            Action::Rules => context.open(RulesScreen::of(self.game.mode)),
            Action::Help => context.open(help::route(self.rules)),
            Action::Exit => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.current_row = self
            .editor
            .on_event(event, &PegLayout::new(self.rules).secret_places(), context)
            .unwrap_or(self.current_row);
    }
}
