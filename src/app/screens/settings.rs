//! The settings screen. Each button carries the whole settings that pressing it would adopt.

use crate::app::sharing::{export, import, moving};
use crate::framework::client::{Pick, PlayerFile, Request, Task};
use crate::framework::runtime::{Context, Platform, Presentation, Purpose, Route, Screen};
use crate::framework::sounds;
use crate::pc::Key;
use crate::store::{Settings, WindowSettings};
use crate::ui::{Block, Button, Theme, Ui};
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
    Copy,
    Paste,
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
    let auto_or_switch = |set: &dyn Fn(Option<bool>) -> Settings| {
        vec![
            (phrase!("automatic"), set(None)),
            (phrase!("on"), set(Some(true))),
            (phrase!("off"), set(Some(false))),
        ]
    };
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
        (
            phrase!("reduced-motion"),
            auto_or_switch(&|reduced_motion| Settings { reduced_motion, ..now }),
        ),
        (phrase!("countdown"), switch(&|countdown| Settings { countdown, ..now })),
        (phrase!("tile-numbers"), auto_or_switch(&|tile_numbers| Settings { tile_numbers, ..now })),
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
        Presentation::Page(phrase!("settings"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let now = context.settings();
        let environment = context.state.environment;
        let applies = |(name, _): &Row| match name {
            name if *name == phrase!("full-screen") => environment.has_full_screen,
            name if *name == phrase!("arrows-move") => !environment.is_touch,
            name => {
                !environment.is_compact
                    || ![phrase!("window-size"), phrase!("scale")].contains(name)
            }
        };
        let button = |(caption, then): (Phrase, Settings)| {
            // If the language comes from the system, that language's button is lit as well.
            let is_in_force = then == now
                || (then.language == Some(context.state.language().code())
                    && Settings { language: now.language, ..then } == now);
            Button::new(caption, Action::Adopt(then)).latched_if(is_in_force)
        };
        let choice =
            |(name, options): Row| Block::choice(&name, options.into_iter().map(button)).height(28);
        let choices = Block::column(rows(now).into_iter().filter(applies).map(choice)).gap(3);
        let actions = vec![
            Button::new(phrase!("export-data"), Action::Export),
            Button::new(phrase!("import-data"), Action::Import),
            Button::new(phrase!("copy-data"), Action::Copy),
            Button::new(phrase!("paste-data"), Action::Paste),
        ];
        ui.page(vec![choices], actions);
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
