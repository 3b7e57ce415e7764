//! Finds a picture or a backup among the player's folders.

use super::thumbnails::Thumbnails;
use crate::framework::client::{Folder, Location, PlayerFile, Task};
use crate::framework::pictures::{Art, Sprite, Wanted};
use crate::framework::runtime::{
    Context, Presentation, Purpose, Route, Screen, ScreenEvent, refuse_key,
};
use crate::framework::wording::describe_cause;
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke};
use crate::store::names::looks_like_picture;
use crate::ui::{Block, Button, List, ListItem, ListMove, Theme, Tone, Ui, icons};
use crate::words::phrase;
use crate::work::Fit;

/// The columns and rows of the grid of pictures.
const GRID: (usize, usize) = (4, 3);
/// Backups are told apart by their long names, so they are listed in one column.
const NAMES: (usize, usize) = (1, 14);
const THUMBNAIL_WIDTH: i32 = 128;
const THUMBNAIL_HEIGHT: i32 = 92;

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
    /// A file that cannot be read has `None`. Opening that file tells the player why.
    thumbnails: Thumbnails<Option<Sprite>>,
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
            list: List::new(0, 1, 1),
            thumbnails: Thumbnails::new(),
        };
        browser.go_to(context.state.last_folder.clone(), None, context);
        browser
    }

    fn is_grid(&self) -> bool {
        matches!(self.purpose, Purpose::Picture(_))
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
        let (columns, rows) = if self.is_grid() { GRID } else { NAMES };
        self.list = List::new(self.entries().len(), columns, rows);
        self.thumbnails = Thumbnails::new();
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

    fn fetch_thumbnail(&mut self, context: &mut Context) {
        let Some(Folder { files: Ok(files), .. }) = &self.folder else { return };
        self.thumbnails.follow(self.list.visible(), |item| {
            let file = Wanted::File(Some(&files[item]).filter(|file| is_picture(file))?.clone());
            let fit = Fit::Within(THUMBNAIL_WIDTH as u32, THUMBNAIL_HEIGHT as u32);
            Some(
                context.spawn(async move |host| {
                    Some(file.thumbnail(fit, host).await.ok()?.common.into())
                }),
            )
        });
    }

    fn item(&self, item: usize) -> ListItem<'_, Action> {
        let file = &self.entries()[item];
        let name = Block::text(file.name.clone()).one_line();
        let face = if self.is_grid() {
            Block::column([self.picture(item).height(THUMBNAIL_HEIGHT), name.centered()]).gap(2)
        } else {
            let icon = Block::figure(20, 20, |canvas, area| {
                if file.is_folder {
                    canvas.stamp(area, icons::FOLDER, YELLOW);
                }
            });
            Block::row([icon, name])
        };
        ListItem { name: Some(file.name.clone().into()), face }
    }

    fn picture(&self, item: usize) -> Block<'_, Action> {
        let file = &self.entries()[item];
        let sign = |icon, color| {
            Block::figure(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, move |canvas, area| {
                canvas.stamp_enlarged(area, icon, color, 4)
            })
        };
        match self.thumbnails.get(item) {
            Some(Some(thumbnail)) => {
                Block::figure(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, |canvas, area| {
                    let place = thumbnail.show(canvas, area);
                    canvas.edges(place, YELLOW, BROWN);
                })
            }
            None if file.is_folder => sign(icons::FOLDER, YELLOW),
            None if is_picture(file) => sign(icons::PICTURE, DARK_GRAY),
            Some(None) | None => Block::heading("?".to_owned()).tone(Tone::Faint),
        }
    }

    /// The files of the folder, or the reason why there are none to show.
    fn contents(&self) -> Block<'_, Action> {
        match &self.folder {
            Some(Folder { title, files: Err(cause), .. }) => {
                let cause = describe_cause(cause);
                Block::text(phrase!("cannot-open", name = title.as_str(), cause)).centered().grow()
            }
            Some(_) if self.entries().is_empty() => {
                Block::text(phrase!("empty-folder")).centered().grow()
            }
            Some(_) | None => Block::list(self.list, Action::Move, |item| self.item(item)).grow(),
        }
    }
}

fn is_picture(file: &PlayerFile) -> bool {
    !file.is_folder && looks_like_picture(&file.name)
}

impl Screen for Browser {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title = match self.purpose {
            Purpose::Picture(_) => phrase!("open-a-picture"),
            Purpose::Backup(_) => phrase!("import-heading"),
        };
        Presentation::Page(title, Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        // Entering a folder changes what is under the pointer, just as opening a dialog does.
        ui.begin_layer(if self.is_odd { "odd folder" } else { "even folder" });
        let path = self.folder.as_ref().map(|folder| folder.title.clone()).unwrap_or_default();
        let mut body = vec![Block::text(path).tone(Tone::Accent).one_line(), self.contents()];
        let mut up = Button::new(phrase!("folder-up"), Action::Up);
        if !self.is_grid() {
            body.push(Block::text(phrase!("import-explained")).tone(Tone::Faint));
            // In the grid, this key moves the selection.
            up = up.key(Key::Left);
        }
        // Letters jump to names here, so these buttons have none underlined.
        let buttons = vec![
            Button::new(phrase!("open"), Action::Open).default(),
            up,
            Button::new(phrase!("pictures-folder"), Action::Home),
            Button::new(phrase!("dismiss"), Action::Back),
        ];
        ui.page(body, buttons);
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
        self.fetch_thumbnail(context);
    }

    fn on_event(&mut self, event: ScreenEvent, _: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            let rows = if self.is_grid() { 1 } else { 3 };
            self.list.scroll(rows * isize::from(notches));
        }
    }
}
