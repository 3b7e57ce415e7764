//! Finds a picture or a backup among the player's folders.

use crate::framework::client::{Folder, Location, PlayerFile, Task};
use crate::framework::drawing::Preview;
use crate::framework::pictures::Art;
use crate::framework::runtime::{
    Context, Presentation, Purpose, Route, Screen, ScreenEvent, refuse_key,
};
use crate::framework::wording::describe_cause;
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke, Rect};
use crate::store::names::looks_like_picture;
use crate::ui::{Block, Button, Canvas, Ink, List, ListMove, Theme, Ui, icons};
use crate::words::phrase;

const PANEL: Rect = Rect::new(8, 32, 631, 455);
const PATH: Rect = Rect::new(18, 40, 621, 61);
const LIST: Rect = Rect::new(18, 66, 341, 409);
const PREVIEW: Rect = Rect::new(350, 66, 621, 409);
const BUTTONS: Rect = Rect::new(18, 416, 621, 447);
const ROWS: usize = 17;

pub struct Browser {
    purpose: Purpose,
    /// The folder on show. `None` until the first folder has been listed.
    folder: Option<Folder>,
    /// The folder that is being listed, and the dropped file if that is what is being tried as a
    /// folder.
    listing: Task<(Folder, Option<PlayerFile>)>,
    /// Flips with each folder entered, which changes the layer's name so that the rest of a double
    /// click is ignored.
    is_odd: bool,
    chosen: Task<Art>,
    list: List,
    preview: Preview,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Open,
    Up,
    Home,
    Back,
}

impl Browser {
    pub fn new(purpose: Purpose, context: &mut Context) -> Self {
        let mut browser = Self {
            purpose,
            folder: None,
            listing: Task::default(),
            is_odd: false,
            chosen: Task::default(),
            list: List::new(0, 1, ROWS),
            preview: Preview::default(),
        };
        browser.go_to(context.state.last_folder.clone(), None, context);
        browser
    }

    fn entries(&self) -> &[PlayerFile] {
        self.folder.as_ref().and_then(|folder| folder.files.as_deref().ok()).unwrap_or_default()
    }

    fn selected(&self) -> Option<&PlayerFile> {
        self.entries().get(self.list.selected())
    }

    fn go_to(
        &mut self,
        location: Option<Location>,
        dropped: Option<PlayerFile>,
        context: &mut Context,
    ) {
        self.is_odd = !self.is_odd;
        self.listing = context.spawn(async move |host| (host.list_folder(location).await, dropped));
    }

    /// Shows a folder. After going up, the folder that the player came from is selected.
    fn enter(&mut self, folder: Folder, context: &mut Context) {
        context.state.last_folder = Some(folder.location.clone());
        let came_from = self.folder.replace(folder).map(|before| before.location);
        self.list = List::new(self.entries().len(), 1, ROWS);
        let place =
            self.entries().iter().position(|entry| Some(&entry.location) == came_from.as_ref());
        self.list.select(place.unwrap_or(0));
    }

    fn open(&mut self, file: PlayerFile, context: &mut Context) {
        match &self.purpose {
            Purpose::Picture(_) => {
                self.chosen = context.ask(|reply| Route::OpenPicture(file.into(), reply))
            }
            Purpose::Backup(reply) => context.answer(reply, file),
        }
    }
}

fn draw_entry(canvas: &mut Canvas, entry: &PlayerFile, area: Rect, is_selected: bool) {
    let theme = canvas.theme();
    if is_selected {
        canvas.fill(area, PINK);
    }
    let icon = if entry.is_folder {
        Some(icons::FOLDER)
    } else {
        looks_like_picture(&entry.name).then_some(icons::PICTURE)
    };
    if let Some(icon) = icon {
        canvas.stamp(area.column(2, 20), icon, theme.text);
    }
    let ink = Ink::left(if icon.is_some() { theme.text } else { theme.shade });
    canvas.label_shortened(area.column(26, area.width() - 28), entry.name.as_str(), ink);
}

impl Screen for Browser {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title = match self.purpose {
            Purpose::Picture(_) => phrase!("open-a-picture"),
            Purpose::Backup(_) => phrase!("import-heading"),
        };
        Presentation::Page(title, Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let theme = ui.theme();
        // Entering a folder changes what is under the pointer, just as opening a dialog does.
        ui.begin_layer(if self.is_odd { "odd folder" } else { "even folder" });
        ui.panel(PANEL);
        ui.well(PATH);
        ui.label_shortened(
            PATH.padded(6, 0),
            self.folder.as_ref().map_or("", |folder| &folder.title),
            Ink::left(theme.light),
        );
        ui.paper(LIST);
        ui.list(LIST.inset(2), &self.list, Action::Move, |ui, item, area| {
            draw_entry(ui, &self.entries()[item], area, item == self.list.selected());
            Some(ui.say(self.entries()[item].name.as_str()))
        });
        match self.folder.as_ref().map(|folder| (&folder.title, &folder.files)) {
            Some((name, Err(cause))) => {
                let text =
                    phrase!("cannot-open", name = name.as_str(), cause = describe_cause(cause));
                ui.paragraph_centered(LIST.inset(16), text, Ink::centered(theme.text))
            }
            Some((_, Ok(entries))) if entries.is_empty() => {
                _ = ui.label(LIST, phrase!("empty-folder"), Ink::centered(theme.shade))
            }
            Some(_) | None => {}
        }
        self.preview.draw(ui, PREVIEW);
        if let Purpose::Backup(_) = self.purpose {
            ui.paragraph_centered(
                PREVIEW.inset(16),
                phrase!("import-explained"),
                Ink::centered(theme.face),
            );
        }
        // Letters jump to names here, so these buttons have none underlined.
        let buttons = [
            Button::new(phrase!("open"), Action::Open).key(Key::Enter),
            Button::new(phrase!("folder-up"), Action::Up).key(Key::Left),
            Button::new(phrase!("pictures-folder"), Action::Home),
            Button::new(phrase!("dismiss"), Action::Back),
        ];
        ui.lay_out(BUTTONS, &Block::buttons(buttons), theme.face);
        ui.status_bar(
            phrase!("choose-a-file"),
            [
                (Key::Backspace, phrase!("folder-up"), Action::Up),
                (Key::Esc, phrase!("back"), Action::Back),
            ],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(movement) => {
                if self.list.follow(movement) {
                    self.act(Action::Open, context);
                }
            }
            Action::Open => match self.selected().cloned() {
                Some(entry) if entry.is_folder => self.go_to(Some(entry.location), None, context),
                Some(file) => self.open(file, context),
                None => context.tell(phrase!("empty-folder")),
            },
            Action::Up => match self.folder.as_ref().and_then(|folder| folder.parent.clone()) {
                Some(parent) => self.go_to(Some(parent), None, context),
                None => context.tell(phrase!("top-folder")),
            },
            Action::Home => self.go_to(None, None, context),
            Action::Back => context.back(),
        }
    }

    /// A letter selects the next name that starts with it.
    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        let Some(initial) = stroke.typed().map(|letter| letter.to_lowercase().to_string()) else {
            return;
        };
        let entries = self.entries();
        let after = self.list.selected() + 1;
        let mut order = (after..after + entries.len()).map(|item| item % entries.len());
        match order.find(|&item| entries[item].name.to_lowercase().starts_with(&initial)) {
            Some(item) => self.list.select(item),
            None => refuse_key(stroke, context),
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        self.go_to(Some(file.location.clone()), Some(file), context);
    }

    fn update(&mut self, context: &mut Context) {
        match self.listing.take() {
            Some((Folder { files: Err(_), .. }, Some(dropped))) => self.open(dropped, context),
            Some((folder, _)) => self.enter(folder, context),
            None => {}
        }
        let Purpose::Picture(reply) = &self.purpose else { return };
        if let Some(art) = self.chosen.take() {
            return context.answer(reply, art);
        }
        let file = self.selected().filter(|entry| !entry.is_folder).map(|file| file.clone().into());
        self.preview.show(file, PREVIEW.inset(6), context);
    }

    fn on_event(&mut self, event: ScreenEvent, _: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.list.scroll(3 * isize::from(notches));
        }
    }
}
