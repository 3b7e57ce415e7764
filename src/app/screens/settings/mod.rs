//! The settings screen, with a card for each group of settings.

mod art;
mod groups;

use crate::app::sharing::{export, import, moving};
use crate::framework::client::{Pick, PlayerFile, Request, Task};
use crate::framework::runtime::{Context, Platform, Presentation, Purpose, Route, Screen};
use crate::framework::sounds;
use crate::pc::Key;
use crate::pc::ega::BLUE;
use crate::store::Settings;
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};
use groups::{Group, Row};

#[derive(Default)]
pub struct SettingsScreen {
    chosen: Task<PlayerFile>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Adopt(Settings),
    Export,
    Import,
    Copy,
    Paste,
    Back,
}

/// A setting's name and options. Only the option in force is bright, and it is pressed in.
fn choice((name, options): Row, context: &Context) -> Block<'static, Action> {
    let now = context.settings();
    let is_crowded = options.len() > 3;
    let button = |(caption, then): (Phrase, Settings)| {
        // If the language comes from the system, that language's button is lit as well.
        let is_in_force = then == now
            || (then.language == Some(context.state.language().code())
                && Settings { language: now.language, ..then } == now);
        let letters = context.say(caption.clone()).chars().count().max(4) as i32;
        // Many rows have an "On" button, so each button's name includes the name of its row.
        let button = Button::new(caption.clone(), Action::Adopt(then))
            .named(phrase!("named-value", name = name.clone(), value = caption.clone()))
            .face(Block::text(caption).one_line().centered())
            .painted(BLUE)
            .latched_if(is_in_force);
        Block::from(button).weight(if is_crowded { letters + 2 } else { 1 })
    };
    let buttons = Block::row(options.into_iter().map(button)).gap(3).class("buttons");
    Block::row([Block::text(name).width(170), buttons]).height(24).class("choice")
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("settings"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let environment = context.state.environment;
        let applies = |(name, _): &Row| match name {
            name if *name == phrase!("full-screen") => environment.has_full_screen,
            name if *name == phrase!("arrows-move") => !environment.is_touch,
            name => {
                !environment.is_compact
                    || ![phrase!("window-size"), phrase!("scale")].contains(name)
            }
        };
        let card = |Group { name, picture, rows }| {
            let emblem = Block::column([
                Block::figure(art::WIDTH, art::HEIGHT, picture),
                Block::text(name).tone(Tone::Accent).centered(),
            ]);
            let choices = rows.into_iter().filter(applies).map(|row| choice(row, context));
            Block::row([emblem.gap(1).width(80).class("badge"), Block::column(choices).gap(2)])
                .gap(10)
                .card()
                .grow()
                .class("group")
        };
        let cards = Block::column(groups::all(context.settings()).map(card)).gap(5).grow();
        let actions = vec![
            Button::new(phrase!("export-data"), Action::Export),
            Button::new(phrase!("import-data"), Action::Import),
            Button::new(phrase!("copy-data"), Action::Copy),
            Button::new(phrase!("paste-data"), Action::Paste),
        ];
        ui.page_of_cards(vec![cards], actions);
        ui.shortcut(Key::Enter, Action::Back);
        ui.status_bar(phrase!("settings-footnote"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Adopt(settings) => {
                context.adopt(settings);
                context.play(sounds::BLIP);
            }
            Action::Export => export(context),
            Action::Import if context.state.platform == Platform::Browser => {
                context.host.request(Request::Pick(Pick::Backup))
            }
            Action::Import => {
                self.chosen = context.ask(|reply| Route::Browser(Purpose::Backup(reply)))
            }
            Action::Copy => moving::copy(context),
            Action::Paste => context.host.request(Request::Paste),
            Action::Back => context.back(),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        moving::paste(text, context);
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        import(file, context);
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(file) = self.chosen.take() {
            import(file, context);
        }
    }
}
