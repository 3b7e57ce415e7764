//! The grid of pictures. Sixteen colors must do for all, so the thumbnails share a palette.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::client::{Pick, PlayerFile, Reply, Request, Task};
use crate::app::pictures::{Art, Sprite, thumbnail, title_of};
use crate::app::runtime::{
    Choice, Context, Field, Platform, Presentation, Purpose, Route, Screen, ScreenEvent,
    TextQuestion,
};
use crate::games::slide::Size;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::history::Records;
use crate::store::{Error, PictureEntry, PictureSource, Store, Subject, Write};
use crate::ui::{ButtonState, Canvas, Ink, List, ListMove, Role, Theme, Ui, icons};
use crate::words::phrase;

const GRID: Rect = Rect::new(12, 34, 637, 407);
const FOOT: Rect = Rect::new(0, 412, 639, 461);
const THUMBNAIL_SIDE: u32 = 140;

pub struct PictureGrid {
    reply: Reply<Art>,
    entries: Vec<PictureEntry>,
    listing: Task<Vec<PictureEntry>>,
    list: List,
    /// For the entries in view. One that cannot be read has none.
    thumbnails: BTreeMap<usize, Task<Option<Sprite>>>,
    removal: Task<()>,
    chosen: Task<Art>,
    to_crop: Task<Art>,
    to_rename: Task<Art>,
    new_name: Task<String>,
    records: Task<Records>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Play,
    Browse,
    Photograph,
    Crop,
    Rename,

    Remove,
    Back,
}

impl PictureGrid {
    /// Until the store has listed the others, it holds only the current picture.
    pub fn new(current: PictureEntry, reply: Reply<Art>, context: &mut Context) -> Self {
        Self {
            reply,
            entries: vec![current],
            listing: context.read(|store| store.pictures()),
            list: List::new(1, 4, 2),
            thumbnails: BTreeMap::new(),
            removal: Task::default(),
            chosen: Task::default(),
            to_crop: Task::default(),
            to_rename: Task::default(),
            new_name: Task::default(),
            records: context.read_history(|summary| summary.records.clone()),
        }
    }

    fn selected(&self) -> &PictureEntry {
        &self.entries[self.list.selected()]
    }

    fn open(&self, context: &mut Context) -> Task<Art> {
        context.ask(|reply| Route::OpenPicture(self.selected().clone().into(), reply))
    }

    fn follow_renaming(&mut self, context: &mut Context) {
        if let Some(Art { entry, .. }) = self.to_rename.take() {
            let field = Field::name(phrase!("name-this-picture"), entry.name.clone());
            self.entries[self.list.selected()] = entry;
            self.new_name = context.ask(TextQuestion::any(field));
        }
        if let Some(name) = self.new_name.take() {
            let source = self.selected().source.clone();
            self.change_grid(
                move |store| store.revise_picture(&source, |entry| entry.name.clone_from(&name)),
                context,
            );
        }
    }

    fn change_grid(
        &mut self,
        change: impl Fn(&Store) -> Result<(), Error> + Send + 'static,
        context: &mut Context,
    ) {
        context.host.post(Write::retried(Subject::Pictures, change));
        context.refresh();
        self.listing = context.read(|store| store.pictures());
    }

    fn is_players_own(&self) -> bool {
        !matches!(self.selected().source, PictureSource::BuiltIn(_))
    }

    /// One at a time, so that only one large photograph is ever in memory.
    fn fetch_thumbnail(&mut self, context: &mut Context) {
        self.thumbnails.retain(|item, _| self.list.visible().contains(item));
        if !self.thumbnails.values().any(Task::is_waiting)
            && let Some(item) = self.list.visible().find(|item| !self.thumbnails.contains_key(item))
        {
            let entry = self.entries[item].clone();
            let task = context.spawn(async move |host| {
                Some(thumbnail(entry, THUMBNAIL_SIDE, host).await?.common.into())
            });
            self.thumbnails.insert(item, task);
        }
    }

    fn take_listing(&mut self, entries: Vec<PictureEntry>) {
        let place = entries.iter().position(|entry| entry.source == self.selected().source);
        if entries != self.entries {
            self.list.set_count(entries.len());
            if let Some(place) = place {
                self.list.select(place);
            }
            self.entries = entries;
            self.thumbnails = BTreeMap::new();
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, item: usize, cell: Rect) {
        let theme = canvas.theme();
        let is_selected = item == self.list.selected();
        let place = cell
            .row(10, THUMBNAIL_SIDE as i32)
            .centered(THUMBNAIL_SIDE as i32, THUMBNAIL_SIDE as i32);
        let caption = cell.row(place.height() + 16, 20);
        if is_selected {
            canvas.fill(Rect { bottom: caption.bottom + 2, ..place.inset(-5) }, PINK);
        }
        canvas.fill(
            place.inset(-1),
            if canvas.is_hovered(cell) && !is_selected { theme.light } else { theme.shade },
        );
        canvas.guide.figures.push(place.inset(-5));
        match self.thumbnails.get(&item).and_then(Task::get) {
            Some(Some(thumbnail)) => _ = thumbnail.show(canvas, place),
            Some(None) => _ = canvas.label(place, "?", Ink::centered(BLACK).size(4)),
            None => {}
        }
        let done = self.records.get().map(|records| records.sizes_done(&self.entries[item].source));
        mark_done(canvas, place, done.unwrap_or_default());
        let ink = Ink::centered(if is_selected { theme.text } else { theme.face });
        canvas.label_shortened(caption.padded(3, 0), title_of(&self.entries[item]), ink);
    }
}

/// A tag for each size at which the picture has been put together.
fn mark_done(canvas: &mut Canvas, thumbnail: Rect, sizes: BTreeSet<Size>) {
    let mut room = thumbnail.row(thumbnail.height() - 15, 15);
    for size in sizes.iter().map(Size::to_string) {
        let width = 8 * size.len() as i32 + 18;
        if width > room.width() {
            room = thumbnail.row(room.top - thumbnail.top - 16, 15);
        }
        if !thumbnail.encloses(room) {
            break;
        }
        canvas.fill(room.column(0, width), BLACK);
        canvas.stamp(room.column(2, 12), icons::TICK, PINK);
        canvas.label(room.column(15, width - 15), size, Ink::left(WHITE));
        room.left += width + 1;
    }
}

impl Screen for PictureGrid {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("pictures"), Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        ui.list(GRID, &self.list, Action::Move, |ui, item, cell| {
            self.draw_item(ui, item, cell);
            ui.say(title_of(&self.entries[item]))
        });
        ui.panel(FOOT);
        let row = FOOT.padded(10, 9);
        let own = ButtonState::dimmed_unless(self.is_players_own());
        ui.button(row.column(0, 72), phrase!("play"), Action::Play).key(Key::Enter).main();
        let own_files = row.column(76, 176);
        if ui.is_touch() {
            ui.button(own_files.share(0, 2, 4), phrase!("open-your-own"), Action::Browse).main();
            ui.button(own_files.share(1, 2, 4), phrase!("camera"), Action::Photograph).main();
        } else {
            ui.button(own_files, phrase!("open-your-own"), Action::Browse).main();
        }
        ui.button_as(own, row.column(256, 84), phrase!("crop"), Action::Crop).role(Role::Bar);
        ui.button_as(own, row.column(344, 84), phrase!("rename"), Action::Rename)
            .key(Key::F(2))
            .role(Role::Bar);
        ui.button_as(own, row.column(432, 84), phrase!("remove"), Action::Remove)
            .key(Key::Delete)
            .role(Role::Bar);
        ui.button(row.column(528, 92), phrase!("back-button"), Action::Back).main();
        ui.status_bar(phrase!("choose-a-picture"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(movement) => {
                if self.list.follow(movement) {
                    self.act(Action::Play, context);
                }
            }
            Action::Crop | Action::Rename | Action::Remove if !self.is_players_own() => {
                context.tell(phrase!("only-your-own"))
            }
            Action::Play => self.chosen = self.open(context),
            Action::Crop => self.to_crop = self.open(context),
            // Only a picture that has been opened is in the library, where its name is kept.
            Action::Rename => self.to_rename = self.open(context),
            Action::Browse if context.state.platform == Platform::Desktop => {
                self.chosen = context.ask(|reply| Route::Browser(Purpose::Picture(reply)));
            }
            Action::Browse => context.host.request(Request::Pick(Pick::Picture)),
            Action::Photograph => context.host.request(Request::Pick(Pick::Camera)),
            Action::Remove => {
                let text = vec![title_of(self.selected()), phrase!("remove-explained")];
                self.removal = context.ask(Choice::new(
                    phrase!("remove-picture"),
                    text,
                    vec![(phrase!("remove"), ())],
                ));
            }
            Action::Back => context.back(),
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        self.chosen = context.ask(|reply| Route::OpenPicture(file.into(), reply));
    }

    fn update(&mut self, context: &mut Context) {
        self.follow_renaming(context);
        if self.removal.take().is_some() {
            let source = self.selected().source.clone();
            self.change_grid(move |store| store.remove_picture(&source), context);
        }
        if let Some(entries) = self.listing.take() {
            self.take_listing(entries);
        }
        if let Some(art) = self.chosen.take() {
            context.answer(&self.reply, art);
        } else if let Some(art) = self.to_crop.take() {
            self.chosen = context.ask(|reply| Route::Crop(art, reply));
        } else if !self.listing.is_waiting() {
            self.fetch_thumbnail(context);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.list.scroll(notches.into());
        } else if event == ScreenEvent::Uncovered {
            self.listing = context.read(|store| store.pictures());
        }
    }
}
