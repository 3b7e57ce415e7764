//! The grid of pictures. The screen has only sixteen colors, so all thumbnails share one palette.

use std::collections::BTreeMap;

use super::album;
use super::thumbnails::Thumbnails;
use crate::framework::client::{Pick, PlayerFile, Reply, Request, Task};
use crate::framework::pictures::{Art, Sprite, thumbnail, title_of};
use crate::framework::runtime::{
    Choice, Context, Field, Platform, Presentation, Purpose, Route, Screen, ScreenEvent,
    TextQuestion,
};
use crate::games::slide::Size;
use crate::pc::Key;
use crate::pc::ega::*;
use crate::session::history::Records;
use crate::store::{Error, PictureEntry, PictureSource, Store, Subject, Write};
use crate::ui::{Block, Button, List, ListItem, ListMove, Theme, Ui, icons};
use crate::words::phrase;

const COLUMNS: usize = 4;
const THUMBNAIL_SIDE: u32 = 132;

pub struct PictureGrid {
    reply: Reply<Art>,
    entries: Vec<PictureEntry>,
    listing: Task<Vec<PictureEntry>>,
    list: List,
    /// The thumbnails of the entries in view. A picture that cannot be read has `None`.
    thumbnails: Thumbnails<Option<Sprite>>,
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
    /// The grid holds only the `current` picture until the store has listed the others.
    pub fn new(current: PictureEntry, reply: Reply<Art>, context: &mut Context) -> Self {
        Self {
            reply,
            entries: vec![current],
            listing: context.read(|store| store.pictures()),
            list: List::long(1, COLUMNS, 2),
            thumbnails: Thumbnails::new(),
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

    fn fetch_thumbnail(&mut self, context: &mut Context) {
        let wanted = self.list.drawn(context.state.environment.is_compact);
        self.thumbnails.follow(wanted, |item| {
            let entry = self.entries[item].clone();
            Some(context.spawn(async move |host| {
                Some(thumbnail(entry, THUMBNAIL_SIDE, host).await?.common.into())
            }))
        });
    }

    fn take_listing(&mut self, entries: Vec<PictureEntry>) {
        let place = entries.iter().position(|entry| entry.source == self.selected().source);
        if entries != self.entries {
            self.list.set_count(entries.len());
            if let Some(place) = place {
                self.list.select(place);
            }
            self.entries = entries;
            self.thumbnails = Thumbnails::new();
        }
    }

    fn stars_of(&self, entry: &PictureEntry) -> BTreeMap<Size, u8> {
        let stars =
            self.records.get().into_iter().flat_map(|records| records.stars_of(&entry.source));
        stars.filter_map(|(table, stars)| Some((table.name().parse().ok()?, stars))).collect()
    }

    fn item(&self, item: usize) -> ListItem<'_, Action> {
        const SIDE: i32 = THUMBNAIL_SIDE as i32;
        let Some(entry) = self.entries.get(item) else {
            return ListItem { name: None, face: room_for_more(SIDE) };
        };
        let picture = match self.thumbnails.get(item) {
            Some(Some(thumbnail)) => Block::figure(SIDE, SIDE, |canvas, area| {
                let place = thumbnail.show(canvas, area);
                canvas.edges(place, YELLOW, BROWN);
            }),
            Some(None) => {
                Block::heading("?".to_owned()).on(DARK_GRAY).height(SIDE).class("thumbnail")
            }
            None => Block::column([]).on(DARK_GRAY).height(SIDE).class("thumbnail"),
        };
        let face = [
            picture,
            Block::text(title_of(entry)).one_line().centered(),
            album::block(self.stars_of(entry)),
        ];
        ListItem { name: Some(title_of(entry)), face: Block::column(face).gap(2) }
    }
}

/// The cell after the last picture, which invites the player to add one.
fn room_for_more(side: i32) -> Block<'static, Action> {
    let camera = Block::figure(side / 2, side / 2, |canvas, area| {
        canvas.stamp_enlarged(area, icons::CAMERA, YELLOW, 4)
    });
    let face = Block::column([camera, Block::text(phrase!("add-a-photo")).centered()]);
    let button =
        Button::new(phrase!("add-a-photo"), Action::Browse).face(face).card().unfocusable();
    Block::column([Block::from(button).height(side), Block::column([]).height(44)]).gap(2)
}

impl Screen for PictureGrid {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("pictures"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.listing.is_waiting()
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let mut actions = vec![
            Button::new(phrase!("play"), Action::Play).default(),
            Button::new(phrase!("open-your-own"), Action::Browse),
        ];
        actions.extend(ui.is_touch().then(|| Button::new(phrase!("camera"), Action::Photograph)));
        let own = [
            Button::new(phrase!("crop"), Action::Crop),
            Button::new(phrase!("rename"), Action::Rename).key(Key::F(2)),
            Button::new(phrase!("remove"), Action::Remove).key(Key::Delete),
        ];
        let own = own.map(|button| button.dimmed_unless(self.is_players_own()));
        if ui.scene.is_compact {
            for button in own {
                ui.command(button);
            }
        } else {
            actions.extend(own);
        }
        let mut list = self.list;
        if !ui.scene.is_compact && !list.count().is_multiple_of(COLUMNS) {
            list.set_count(list.count() + 1);
        }
        ui.page(
            vec![Block::list(list, Action::Move, |item| self.item(item)).class("gallery")],
            actions,
        );
        let more_stars = album::rest_in_words(self.stars_of(self.selected()));
        ui.status_bar(
            more_stars.unwrap_or(phrase!("choose-a-picture")),
            [(Key::Esc, phrase!("back"), Action::Back)],
        );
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
        } else if let ScreenEvent::Scrolled(in_view) = event {
            self.list.follow_display(in_view);
        } else if event == ScreenEvent::Uncovered {
            self.listing = context.read(|store| store.pictures());
        }
    }
}
