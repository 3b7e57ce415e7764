//! The grid of pictures. Sixteen colors must do for all, so only the selected one is in color.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::app::art::{Sprite, title_of};
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::route::{Reply, Route};
use crate::app::screen::{Look, Screen, Stimulus};
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Rect};
use crate::picture::Dithered;
use crate::store::folders::pictures_folder;
use crate::store::pictures::{PictureEntry, Source};
use crate::ui::{Canvas, Ink, List, ListMove, Notice, Stance, Theme, Ui};
use crate::words::Phrase;

const GRID: Rect = Rect::new(12, 34, 637, 407);
const FOOT: Rect = Rect::new(0, 412, 639, 461);
const THUMBNAIL_SIDE: u32 = 140;

pub struct Grid {
    entries: Vec<PictureEntry>,
    list: List,
    /// For the entries in view. One that cannot be read has none.
    thumbnails: BTreeMap<usize, Pending<Option<Thumbnail>>>,
    is_asking_to_remove: bool,
    /// The picture being opened is for cropping, not for playing.
    is_opening_to_crop: bool,
}

struct Thumbnail {
    gray: Sprite,
    color: Sprite,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Play,
    Browse,
    Crop,
    AskToRemove(bool),
    Remove,
    Back,
}

impl Grid {
    pub fn new(current: &PictureEntry, context: &mut Context) -> Self {
        let entries = context.store.pictures();
        let mut list = List::new(entries.len(), 4, 2);
        list.select(entries.iter().position(|entry| entry.source == current.source).unwrap_or(0));
        let mut grid = Self {
            entries,
            list,
            thumbnails: BTreeMap::new(),
            is_asking_to_remove: false,
            is_opening_to_crop: false,
        };
        grid.fetch_thumbnails(context);
        grid
    }

    fn selected(&self) -> &PictureEntry {
        &self.entries[self.list.selected()]
    }

    fn is_players_own(&self) -> bool {
        !matches!(self.selected().source, Source::BuiltIn(_))
    }

    fn fetch_thumbnails(&mut self, context: &mut Context) {
        self.thumbnails.retain(|item, _| self.list.visible().contains(item));
        for item in self.list.visible() {
            let fetch = || {
                let entry = self.entries[item].clone();
                context.work_out(move |store| {
                    let small =
                        store.read_photo(&entry.source).ok()?.framed(entry.framing, THUMBNAIL_SIDE);
                    Some(Thumbnail {
                        gray: Dithered::gray(&small).into(),
                        color: Sprite::of(&small),
                    })
                })
            };
            self.thumbnails.entry(item).or_insert_with(fetch).poll();
        }
    }

    fn reload(&mut self, context: &Context) {
        let entries = context.store.pictures();
        if entries != self.entries {
            self.list.set_count(entries.len());
            self.entries = entries;
            self.thumbnails.clear();
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, item: usize, cell: Rect) {
        let (theme, is_selected) = (canvas.theme(), item == self.list.selected());
        let place = cell
            .row(10, THUMBNAIL_SIDE as i32)
            .centered(THUMBNAIL_SIDE as i32, THUMBNAIL_SIDE as i32);
        let caption = cell.row(place.height() + 16, 20);
        if is_selected {
            canvas.fill(Rect { bottom: caption.bottom + 2, ..place.inset(-5) }, PaletteIndex::PINK);
        }
        canvas.fill(
            place.inset(-1),
            if canvas.is_hovered(cell) && !is_selected { theme.light } else { theme.shade },
        );
        match self.thumbnails.get(&item).and_then(Pending::get) {
            Some(Some(thumbnail)) if is_selected => _ = thumbnail.color.show(canvas, place),
            Some(Some(thumbnail)) => _ = thumbnail.gray.put(canvas, place),
            Some(None) => _ = canvas.label(place, "?", Ink::centered(PaletteIndex::BLACK).size(4)),
            None => {}
        }
        let ink = Ink::centered(if is_selected { theme.text } else { theme.face });
        canvas.label_shortened(caption.padded(3, 0), title_of(&self.entries[item]), ink);
    }
}

impl Screen for Grid {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Page(Phrase::Pictures, Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        ui.list(GRID, &self.list, Action::Move, |ui, item, cell| {
            self.draw_item(ui, item, cell);
            ui.say(title_of(&self.entries[item]))
        });
        ui.panel(FOOT);
        let (row, own) = (FOOT.padded(10, 9), Stance::dimmed_unless(self.is_players_own()));
        ui.button(row.column(0, 104), Phrase::Play, Action::Play).key(Key::Enter);
        ui.button(row.column(110, 180), Phrase::OpenYourOwn, Action::Browse);
        ui.button_as(own, row.column(296, 104), Phrase::Crop, Action::Crop);
        ui.button_as(own, row.column(406, 104), Phrase::Remove, Action::AskToRemove(true))
            .key(Key::Delete);
        ui.button(row.column(516, 104), Phrase::BackButton, Action::Back);
        if self.is_asking_to_remove {
            let choices = vec![
                (Phrase::Remove, Action::Remove),
                (Phrase::Cancel, Action::AskToRemove(false)),
            ];
            let text = vec![title_of(self.selected()), Phrase::RemoveExplained];
            ui.notice(Notice::new("remove", Phrase::RemovePicture, text, choices));
            ui.status_bar(
                Phrase::ChooseAnAnswer,
                [(Key::Esc, Phrase::Cancel, Action::AskToRemove(false))],
            );
        } else {
            ui.status_bar(Phrase::ChooseAPicture, [(Key::Esc, Phrase::Back, Action::Back)]);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.is_asking_to_remove = false;
        match action {
            Action::Move(movement) => {
                if self.list.follow(movement) {
                    self.act(Action::Play, context);
                }
            }
            Action::Crop | Action::AskToRemove(_) if !self.is_players_own() => {
                context.tell(Phrase::OnlyYourOwn)
            }
            Action::Play | Action::Crop => {
                self.is_opening_to_crop = matches!(action, Action::Crop);
                context.open(Route::OpenPicture(self.selected().clone()));
            }
            Action::Browse => context
                .open(Route::Browser(context.last_folder.clone().unwrap_or_else(pictures_folder))),
            Action::AskToRemove(is_asking) => self.is_asking_to_remove = is_asking,
            Action::Remove => match context.store.remove_picture(&self.selected().source) {
                Ok(()) => self.reload(context),
                Err(trouble) => context.report(&trouble),
            },
            Action::Back => context.back(),
        }
        self.fetch_thumbnails(context);
    }

    fn drop_file(&mut self, path: PathBuf, context: &mut Context) {
        context.open(Route::OpenPicture(path.into()));
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        match stimulus {
            Stimulus::Wheel(notches) if !self.is_asking_to_remove => {
                self.list.scroll(notches.into())
            }
            Stimulus::Uncovered(reply) => {
                match (reply, std::mem::take(&mut self.is_opening_to_crop)) {
                    (Some(Reply::Picture(art)), true) => context.open(Route::Crop(art)),
                    (Some(reply), _) => return context.reply(reply),
                    (None, _) => self.reload(context),
                }
            }
            _ => {}
        }
        self.fetch_thumbnails(context);
    }
}
