//! The player hides a secret: from the other player at this screen, or for a friend.

use super::game::{ColorsGame, Move};
use super::rules_screen::RulesScreen;
use super::{card, help, start};
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::framework::wording::mode_name;
use crate::games::Challenge;
use crate::games::colors::{Duel, Game, PartialRow, Transcript, Variant};
use crate::pc::Keystroke;
use crate::play::pegboard::board::{PegBoard, Secret};
use crate::play::pegboard::editor::{Edit, Editor, explain};
use crate::play::pegboard::geometry::{Look, PegLayout};
use crate::play::pegboard::page::{self};
use crate::play::pegboard::palette::Palette;
use crate::play::pegboard::parts::{Input, Instructions, Keys, Parts, Summary};
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Block, Button, Canvas, Notice, Theme, Tone, Ui};
use crate::words::phrase;

pub struct Hiding {
    game: Session<ColorsGame>,
    /// The empty board, which has the rules.
    transcript: Transcript,
    current_row: PartialRow,
    editor: Editor,
    /// Whether the hider has lifted the lids, to check the secret.
    is_peeking: bool,
    /// The code of a secret for a friend, once that secret is confirmed.
    code: Option<Challenge>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Peek,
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
            transcript: Transcript::new(rules),
            current_row: PartialRow::empty(rules.pegs()),
            editor: Editor::default(),
            is_peeking: false,
            code: None,
        }
    }

    fn parts(&self, canvas: &Canvas) -> Parts<'_, Action> {
        let duel = self.game.duel;
        let title = duel.map_or(phrase!("your-secret"), |duel| {
            phrase!("player-number", player = duel.hider() + 1)
        });
        let secret = Secret::Entered {
            current_row: self.editor.shown(self.current_row, canvas),
            is_masked: duel.is_some() && !self.is_peeking,
        };
        let palette = Palette {
            is_live: self.code.is_none(),
            ..Palette::editing(self.transcript.rules, self.current_row, Action::Edit)
        };
        let task = duel.map_or(phrase!("hide-for-friend"), |duel| {
            phrase!("hide-from", hider = duel.hider() + 1, finder = duel.finder() + 1)
        });
        let peek =
            Button::new(phrase!("peek"), Action::Peek).play_key('K').latched_if(self.is_peeking);
        let tools = duel
            .map(|_| peek)
            .into_iter()
            .chain([Button::new(phrase!("rules"), Action::Rules).unfocusable()])
            .collect();
        let prompt = match duel {
            _ if self.code.is_some() => phrase!("choose-an-answer"),
            _ if self.current_row.whole().is_some() => phrase!("enter-confirms"),
            Some(duel) => phrase!("look-away", finder = duel.finder() + 1),
            None => phrase!("fill-the-row"),
        };
        Parts {
            board: PegBoard {
                is_editable: true,
                ..PegBoard::new(title.clone(), &self.transcript, secret)
            },
            title,
            remark: duel
                .map(|Duel { scores: [first, second], .. }| phrase!("duel-summary", first, second)),
            input: Input::Colors { palette, copyable_rows: 0 },
            editor: duel.is_none().then_some(&self.editor),
            coach: None,
            summary: duel.map_or(Summary::Rules(self.transcript.rules), |duel| {
                Summary::TwoPlayers { scores: duel.scores, in_turn: duel.hider() }
            }),
            instructions: Some(Instructions::new(phrase!("hide-a-secret"), task)),
            notes: None,
            tools,
            result: self.code.as_ref().map(result),
            prompt,
            price: None,
            keys: Keys {
                help: Action::Help,
                new_game: Action::NewGame,
                exit: Action::Exit,
                extra: None,
            },
        }
    }

    fn confirm(&mut self, context: &mut Context) {
        let Some(round) =
            Game::with_secret(Variant::Custom(self.transcript.rules), self.current_row.start())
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
        Presentation::Page(mode_name(self.game.mode), Theme::NIGHT)
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.game)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        page::show(ui, |canvas| self.parts(canvas));
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Edit(edit) => {
                match (edit, self.editor.apply(edit, self.current_row, &[], context.pointer)) {
                    (_, Err(error)) => context.tell(explain(error)),
                    (Edit::Confirm, Ok(_)) => self.confirm(context),
                    (_, Ok(current_row)) => {
                        // Every color makes the same sound, so that the other player overhears nothing.
                        context.play(sounds::BLIP);
                        self.current_row = current_row;
                    }
                }
            }
            Action::Peek => self.is_peeking = !self.is_peeking,
            Action::Share => {
                if let Some(code) = &self.code {
                    card::of_secret(code).share(context);
                }
            }
            Action::NewGame => context.replace(Start::New(start::of_variant(
                self.game.mode,
                Variant::Custom(self.transcript.rules),
                None,
            ))),
            Action::Rules => context.open(RulesScreen::of(self.game.mode)),
            Action::Help => context.open(help::route(self.transcript.rules)),
            Action::Exit => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        let rules = self.transcript.rules;
        let places = PegLayout::new(Look::Night, rules, rules.guesses()).secret_places();
        self.current_row =
            self.editor.on_event(event, &places, context).unwrap_or(self.current_row);
    }
}

fn result(code: &Challenge) -> Notice<'static, Action> {
    let choices = [
        Button::new(phrase!("share"), Action::Share).key(Keystroke::ctrl('C')).default(),
        Button::new(phrase!("hide-another"), Action::NewGame),
    ];
    Notice::new("code", phrase!("secret-is-hidden"))
        .with(
            Block::text(phrase!("code-is", code = code.to_string()))
                .size(2)
                .tone(Tone::Accent)
                .centered(),
        )
        .text([phrase!("send-this-code")])
        .choices(choices)
}
