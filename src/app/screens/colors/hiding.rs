//! The player hides a secret: from the other player at this screen, or for a friend.

use super::board::CORNER;
use super::board::{PegBoard, PegLayout, Secret};
use super::editor::{self, Edit, Editor, explain};
use super::page::{EXIT_KEY, PAGE};
use super::palette::Palette;
use super::{deck, score};
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::sharing::ShareCard;
use crate::app::sounds;
use crate::games::Challenge;
use crate::games::colors::{Draft, Duel, Game, Rules, Stage, Transcript};
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke};
use crate::session::ColorsMode;
use crate::session::game::{AnyGame, ColorsGame};
use crate::session::start::{Setup, Start};
use crate::ui::{Block, Button, Ink, Notice, Ui};
use crate::words::phrase;

pub struct Hiding {
    rules: Rules,
    /// The game of two that it is for, if it is for one.
    game: Option<ColorsGame>,
    draft: Draft,
    editor: Editor,
    /// Of a secret for a friend, once it is confirmed.
    code: Option<Challenge>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Share,
    Another,
    NewGame,
    Rules,
    Help,
    Exit,
}

impl Hiding {
    pub fn for_duel(game: ColorsGame) -> Self {
        let rules = game.run.round.rules();
        Self { game: Some(game), ..Self::for_friend(rules) }
    }

    pub fn for_friend(rules: Rules) -> Self {
        Self {
            rules,
            game: None,
            draft: Draft::empty(rules.pegs()),
            editor: Editor::default(),
            code: None,
        }
    }

    fn duel(&self) -> Option<Duel> {
        self.game.as_ref()?.duel
    }

    fn mode(&self) -> ColorsMode {
        if self.game.is_some() { ColorsMode::TwoPlayers } else { ColorsMode::SendSecret }
    }

    fn confirm(&mut self, context: &mut Context) {
        let Some(round) = Game::with_secret(Stage::Custom(self.rules), self.draft.start()) else {
            return context.tell(phrase!("no-color-repeats"));
        };
        match &mut self.game {
            Some(game) => {
                game.hide(round);
                context.replace(Route::Game(game.clone().into()));
            }
            None => self.code = Some(Challenge::Colors(round)),
        }
    }
}

impl Screen for Hiding {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn game(&self) -> Option<AnyGame> {
        self.game.clone().map(AnyGame::from)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let duel = self.duel();
        let layout = PegLayout::new(self.rules);
        let transcript = Transcript::new(self.rules);
        let title = duel.map_or(phrase!("your-secret"), |duel| {
            phrase!("player-number", player = duel.hider() + 1)
        });
        let secret =
            Secret::Entered { draft: self.editor.shown(self.draft, ui), is_masked: duel.is_some() };
        let board =
            PegBoard { is_editable: true, ..PegBoard::new(title.clone(), &transcript, secret) };
        let palette = Palette::editing(self.rules, self.draft, Action::Edit);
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
                (phrase!("hide-another"), Action::Another),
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
            _ if self.draft.whole().is_some() => phrase!("enter-confirms"),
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
                match (edit, self.editor.apply(edit, self.draft, &[], context.pointer)) {
                    (_, Err(error)) => context.tell(explain(error)),
                    (Edit::Confirm, Ok(_)) => self.confirm(context),
                    (_, Ok(draft)) => {
                        // The same for every color, so that nothing is overheard.
                        context.play(sounds::BLIP);
                        self.draft = draft;
                    }
                }
            }
            Action::Share => {
                if let Some(code) = &self.code {
                    ShareCard::of_secret(code).share(context);
                }
            }
            Action::Another => *self = Self::for_friend(self.rules),
            Action::NewGame => context.replace(Start::New(
                Setup::colors(
                    self.mode(),
                    Stage::Custom(self.rules),
                    context.state.last_used.device,
                ),
                None,
            )),
            Action::Rules => context.open(Route::Rules(self.mode())),
            Action::Help => context.open(Route::ColorsHelp(self.rules)),
            Action::Exit => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.draft = self
            .editor
            .on_event(event, &PegLayout::new(self.rules).secret_places(), context)
            .unwrap_or(self.draft);
    }
}
