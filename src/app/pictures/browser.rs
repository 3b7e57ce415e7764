//! Finds a picture among the player's folders.

use std::path::PathBuf;

use super::Preview;
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::route::Route;
use crate::app::screen::{Look, Screen, Stimulus, refuse_key};
use crate::app::troubles::describe;
use crate::pc::keyboard::{Key, Keystroke};
use crate::pc::{PaletteIndex, Rect};
use crate::store::folders::{Entry, parent_of, pictures_folder};
use crate::ui::{Canvas, Ink, List, ListMove, Theme, Ui, icons};
use crate::words::Phrase;

const PANEL: Rect = Rect::new(8, 32, 631, 455);
const PATH: Rect = Rect::new(18, 40, 621, 61);
const LIST: Rect = Rect::new(18, 66, 341, 409);
const PREVIEW: Rect = Rect::new(350, 66, 621, 409);
const BUTTONS: Rect = Rect::new(18, 416, 621, 447);
const ROWS: usize = 17;

pub struct Browser {
    folder: PathBuf,
    listing: Pending<Result<Vec<Entry>, Phrase>>,
    /// The folder that the player has come up from, to be selected once it is listed.
    came_from: Option<PathBuf>,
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
    pub fn new(folder: PathBuf, context: &mut Context) -> Self {
        context.last_folder = Some(folder.clone());
        let listed = folder.clone();
        let listing = context.work_out(move |store| {
            store.list_folder(&listed).map_err(|trouble| describe(&trouble))
        });
        Self {
            folder,
            listing,
            came_from: None,
            list: List::new(0, 1, ROWS),
            preview: Preview::default(),
        }
    }

    fn entries(&self) -> &[Entry] {
        self.listing.get().and_then(|listing| listing.as_deref().ok()).unwrap_or_default()
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries().get(self.list.selected())
    }

    fn update(&mut self, context: &mut Context) {
        if self.listing.poll() {
            self.list.set_count(self.entries().len());
            let came_from = self
                .entries()
                .iter()
                .position(|entry| Some(&entry.path) == self.came_from.as_ref());
            self.list.select(came_from.unwrap_or(0));
        }
        let file =
            self.selected().filter(|entry| !entry.is_folder).map(|entry| entry.path.clone().into());
        self.preview.show(file, PREVIEW.inset(6), context);
    }
}

fn draw_entry(canvas: &mut Canvas, entry: &Entry, area: Rect, is_selected: bool) {
    let theme = canvas.theme();
    if is_selected {
        canvas.fill(area, PaletteIndex::PINK);
    }
    let icon = if entry.is_folder {
        Some(icons::FOLDER)
    } else {
        entry.looks_like_picture().then_some(icons::PICTURE)
    };
    if let Some(icon) = icon {
        canvas.stamp(area.column(2, 20), icon, theme.text);
    }
    let ink = Ink::left(if icon.is_some() { theme.text } else { theme.shade });
    canvas.label_shortened(area.column(26, area.width() - 28), entry.name(), ink);
}

impl Screen for Browser {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Page(Phrase::OpenAPicture, Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let theme = ui.theme();
        // Entering a folder changes what is under the pointer, just as opening a dialog does.
        ui.begin_layer(if self.folder.components().count().is_multiple_of(2) {
            "even depth"
        } else {
            "odd depth"
        });
        ui.panel(PANEL);
        ui.well(PATH);
        ui.label_shortened(
            PATH.padded(6, 0),
            self.folder.display().to_string(),
            Ink::left(theme.light),
        );
        ui.paper(LIST);
        ui.list(LIST.inset(2), &self.list, Action::Move, |ui, item, area| {
            draw_entry(ui, &self.entries()[item], area, item == self.list.selected());
            ui.say(self.entries()[item].name())
        });
        match self.listing.get() {
            Some(Err(trouble)) => {
                ui.paragraph_centered(LIST.inset(16), trouble, Ink::centered(theme.text))
            }
            Some(Ok(entries)) if entries.is_empty() => {
                _ = ui.label(LIST, Phrase::EmptyFolder, Ink::centered(theme.shade))
            }
            _ => {}
        }
        self.preview.draw(ui, PREVIEW);
        // Letters jump to names here, so these buttons have none underlined.
        ui.button(BUTTONS.share(0, 4, 8), Phrase::Open, Action::Open).key(Key::Enter);
        ui.button(BUTTONS.share(1, 4, 8), Phrase::FolderUp, Action::Up).key(Key::Left);
        ui.button(BUTTONS.share(2, 4, 8), Phrase::PicturesFolder, Action::Home);
        ui.button(BUTTONS.share(3, 4, 8), Phrase::Dismiss, Action::Back);
        ui.status_bar(
            Phrase::ChooseAFile,
            [
                (Key::Backspace, Phrase::FolderUp, Action::Up),
                (Key::Esc, Phrase::Back, Action::Back),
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
                Some(Entry { path, is_folder: true }) => *self = Self::new(path, context),
                Some(Entry { path, .. }) => context.open(Route::OpenPicture(path.into())),
                None => context.tell(Phrase::EmptyFolder),
            },
            Action::Up => match parent_of(&self.folder) {
                Some(parent) => {
                    *self =
                        Self { came_from: Some(self.folder.clone()), ..Self::new(parent, context) }
                }
                None => context.tell(Phrase::TopFolder),
            },
            Action::Home => *self = Self::new(pictures_folder(), context),
            Action::Back => context.back(),
        }
        self.update(context);
    }

    /// A letter selects the next name that starts with it.
    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        let Some(initial) = stroke.typed().map(|letter| letter.to_lowercase().to_string()) else {
            return;
        };
        let (entries, after) = (self.entries(), self.list.selected() + 1);
        let mut order = (after..after + entries.len()).map(|item| item % entries.len());
        match order.find(|&item| entries[item].name().to_lowercase().starts_with(&initial)) {
            Some(item) => self.list.select(item),
            None => refuse_key(stroke, context),
        }
        self.update(context);
    }

    fn drop_file(&mut self, path: PathBuf, context: &mut Context) {
        if context.store.list_folder(&path).is_ok() {
            *self = Self::new(path, context);
        } else {
            context.open(Route::OpenPicture(path.into()));
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        match stimulus {
            Stimulus::Wheel(notches) => self.list.scroll(3 * isize::from(notches)),
            Stimulus::Uncovered(Some(reply)) => return context.reply(reply),
            _ => {}
        }
        self.update(context);
    }
}
