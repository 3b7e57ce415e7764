//! Lets the player choose the rules of one mode. Each mode remembers its own.

use std::ops::RangeInclusive;

use super::mode::ColorsMode;
use super::{choices, start};
use crate::framework::runtime::Route;
use crate::framework::runtime::{Context, Presentation, Screen};
use crate::games::colors::{Level, RuleOptions, Rules};
use crate::pc::Key;
use crate::session::start::Start;
use crate::ui::{Block, Button, ButtonState, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};

pub struct RulesScreen {
    mode: ColorsMode,
}

impl RulesScreen {
    pub fn of(mode: ColorsMode) -> Route {
        Route::to(move |_| Self { mode })
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    PlayLevel(Level),
    Try(RuleOptions),
    Play,
    Back,
}

type Row = (Phrase, Vec<(Phrase, RuleOptions)>);

fn rows(now: RuleOptions) -> [Row; 7] {
    let numbers = |range: RangeInclusive<u8>, with: &dyn Fn(u8) -> RuleOptions| {
        range.map(|number| (Phrase::Verbatim(number.to_string()), with(number))).collect()
    };
    let either =
        |no, yes, with: &dyn Fn(bool) -> RuleOptions| vec![(no, with(false)), (yes, with(true))];
    [
        (
            phrase!("preset"),
            vec![
                (phrase!("classic"), RuleOptions::CLASSIC),
                (phrase!("mastermind"), RuleOptions::MASTERMIND),
            ],
        ),
        (
            phrase!("color-count"),
            numbers(RuleOptions::COLORS, &|colors| RuleOptions { colors, ..now }),
        ),
        (phrase!("peg-count"), numbers(RuleOptions::PEGS, &|pegs| RuleOptions { pegs, ..now })),
        (
            phrase!("guess-count"),
            numbers(RuleOptions::GUESSES, &|guesses| RuleOptions { guesses, ..now }),
        ),
        (
            phrase!("repeats"),
            either(phrase!("not-allowed"), phrase!("allowed"), &|repeats| RuleOptions {
                repeats,
                ..now
            }),
        ),
        (
            phrase!("feedback-rule"),
            either(phrase!("exact-only"), phrase!("also-misplaced"), &|misplaced| RuleOptions {
                misplaced,
                ..now
            }),
        ),
        (
            phrase!("row-rule"),
            either(phrase!("last-pick-submits"), phrase!("edit-and-confirm"), &|confirm| {
                RuleOptions { confirm, ..now }
            }),
        ),
    ]
}

impl Screen for RulesScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("rules"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let rules = choices::rules(&context.state.last_used, self.mode);
        let mut body = Vec::new();
        if self.mode == ColorsMode::Custom {
            let level = |level: Level| {
                Button::new(phrase!("level", level = level.number()), Action::PlayLevel(level))
            };
            body.push(Block::text(phrase!("one-level-alone")).tone(Tone::Accent));
            body.push(Block::buttons(Level::ALL.map(level)));
            body.push(Block::text(phrase!("or-other-rules")).tone(Tone::Accent).height(26));
        }
        for (name, options) in rows(rules.options()) {
            let button = |(caption, options): (Phrase, RuleOptions)| {
                let state = Rules::new(options).map_or(ButtonState::Dimmed, |_| {
                    ButtonState::latched_if(options == rules.options())
                });
                Button::new(caption, Action::Try(options)).state(state)
            };
            body.push(Block::choice(&name, options.into_iter().map(button)));
        }
        body.push(
            Block::text(phrase!("secret-count", count = rules.secret_count()))
                .tone(Tone::Faint)
                .centered(),
        );
        ui.page(body, vec![Button::new(phrase!("play"), Action::Play).default()]);
        ui.status_bar(phrase!("choose-an-answer"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let last = &context.state.last_used;
        match action {
            Action::PlayLevel(level) => {
                context.play_instead(Start::New(start::of_variant(
                    ColorsMode::Practice,
                    level.into(),
                    None,
                )));
            }
            Action::Try(options) => match Rules::new(options) {
                Some(rules) => {
                    context.remember(|last| choices::choose_rules(last, self.mode, rules))
                }
                None => context.tell(phrase!("too-few-colors")),
            },
            Action::Play => context.play_instead(Start::New(start::of_mode(self.mode, last))),
            Action::Back => context.back(),
        }
    }
}
