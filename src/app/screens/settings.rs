//! The settings screen. Each button carries the settings that it would bring about.

use crate::app::client::{HostClient, Pick, PlayerFile, Request, Task};
use crate::app::runtime::{Context, Platform, Presentation, Purpose, Route, Screen};
use crate::app::sounds;
use crate::app::wording::{describe, describe_cause};
use crate::pc::Key;
use crate::session::transfer;
use crate::session::transfer::Imported;
use crate::store::{Error, Settings, WindowSettings, Write};
use crate::ui::{ButtonState, DESKTOP, Theme, Ui};
use crate::words::{Language, Phrase, phrase};

#[derive(Default)]
pub struct SettingsScreen {
    chosen: Task<PlayerFile>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Adopt(Settings),
    Export,
    Import,
    Back,
}

type Row = (Phrase, Vec<(Phrase, Settings)>);

fn rows(now: Settings) -> [Row; 12] {
    let switch = |set: &dyn Fn(bool) -> Settings| {
        vec![(phrase!("on"), set(true)), (phrase!("off"), set(false))]
    };
    let window = |window| Settings { window, ..now };
    let language = |language: Language| {
        (Phrase::Verbatim(language.own_name()), Settings { language: Some(language.code()), ..now })
    };
    let volume = |volume: u8| {
        (Phrase::Verbatim(format!("{volume}%")), Settings { volume, sound: true, ..now })
    };
    let numbers = |name, tile_numbers| (name, Settings { tile_numbers, ..now });
    let arrows = |name, arrows_move_gap| (name, Settings { arrows_move_gap, ..now });
    let scale = |name, whole_scale| (name, window(WindowSettings { whole_scale, ..now.window }));
    let size = |size: Option<(u32, u32)>| {
        let name = size.map_or(phrase!("automatic"), |(width, height)| {
            Phrase::Verbatim(format!("{width}x{height}"))
        });
        (name, window(WindowSettings { size, ..now.window }))
    };
    [
        (phrase!("language-setting"), Language::all().map(language).collect()),
        (
            phrase!("volume"),
            [(phrase!("off"), Settings { sound: false, ..now })]
                .into_iter()
                .chain([20, 40, 60, 80, 100].map(volume))
                .collect(),
        ),
        (phrase!("color-blind-setting"), switch(&|color_blind| Settings { color_blind, ..now })),
        (phrase!("auto-notes"), switch(&|auto_notes| Settings { auto_notes, ..now })),
        (phrase!("reduced-motion"), switch(&|reduced_motion| Settings { reduced_motion, ..now })),
        (phrase!("countdown"), switch(&|countdown| Settings { countdown, ..now })),
        (
            phrase!("tile-numbers"),
            vec![
                numbers(phrase!("automatic"), None),
                numbers(phrase!("on"), Some(true)),
                numbers(phrase!("off"), Some(false)),
            ],
        ),
        (
            phrase!("arrows-move"),
            vec![arrows(phrase!("the-tile"), false), arrows(phrase!("the-gap"), true)],
        ),
        (phrase!("crt"), switch(&|scan_lines| window(WindowSettings { scan_lines, ..now.window }))),
        (
            phrase!("full-screen"),
            switch(&|full_screen| window(WindowSettings { full_screen, ..now.window })),
        ),
        (
            phrase!("window-size"),
            [None, Some((640, 480)), Some((1280, 960)), Some((1920, 1440))].map(size).into(),
        ),
        (
            phrase!("scale"),
            vec![scale(phrase!("fill-window"), false), scale(phrase!("whole-numbers"), true)],
        ),
    ]
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("settings"), Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let panel = DESKTOP.padded(8, 5);
        let now = context.settings();
        ui.panel(panel);
        let room = panel.padded(16, 12);
        // The last two are about a window, which a phone does not have.
        let rows = rows(now).into_iter().take(if ui.is_touch() { 10 } else { 12 });
        for (number, (name, options)) in (0..).zip(rows) {
            let button = |(caption, then): (Phrase, Settings)| {
                // A language that was taken from the system is in force too.
                let is_in_force = then == now
                    || (then.language == Some(context.state.language().code())
                        && Settings { language: now.language, ..then } == now);
                (caption, ButtonState::latched_if(is_in_force), Action::Adopt(then))
            };
            ui.options(room.row(number * 30, 27), name, options.into_iter().map(button).collect());
        }
        let foot = room.row(room.height() - 32, 32);
        ui.button(foot.column(0, 170), phrase!("export-data"), Action::Export);
        ui.button(foot.column(176, 170), phrase!("import-data"), Action::Import);
        ui.button(foot.column(foot.width() - 120, 120), phrase!("back-button"), Action::Back)
            .default()
            .main();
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
            Action::Back => context.back(),
        }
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

fn export(context: &mut Context) {
    let date = context.clock.today;
    context.hand_over(
        move |store| transfer::export(store, date),
        |outcome, context| match outcome {
            Ok(news) => {
                context.inform(phrase!("export-heading"), vec![news, phrase!("export-explained")])
            }
            Err(failure) => context.apologize(vec![failure]),
        },
    );
}

/// It is seen through even if the player leaves the settings.
fn import(PlayerFile { name, location, .. }: PlayerFile, context: &mut Context) {
    context.tell(phrase!("loading"));
    let own_name = name.clone();
    let read_and_merge = async move |host: &HostClient| {
        let file = host.read_backup(location).await.map_err(Error::reading(&name))?;
        host.write(Write::once(move |store| transfer::import(store, &name, &file))).await.outcome()
    };
    context.detach(read_and_merge, move |outcome, context| {
        context.notice = None;
        match outcome {
            Ok(Imported { games, results, pictures, settings, last_used }) => {
                context.remember(|own| *own = last_used);
                context.adopt(context.settings().filled_from(&settings));
                context.inform(
                    phrase!("import-heading"),
                    vec![phrase!("imported", games, results, pictures)],
                );
            }
            Err(Error::Unreadable { name, cause }) if name == own_name => context
                .apologize(vec![phrase!("cannot-import", name, cause = describe_cause(&cause))]),
            Err(error) => {
                context.apologize(vec![describe(&error), phrase!("import-is-unfinished")])
            }
        }
        context.refresh();
    });
}
