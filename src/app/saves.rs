//! The list of saved games, to load or delete.

use super::art::title_of;
use super::context::Context;
use super::jobs::Pending;
use super::pictures::Preview;
use super::route::Reply;
use super::screen::{Look, Screen, Stimulus};
use super::summary::{clock_face, summary};
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Rect};
use crate::store::saves::{SavedGame, Slot, SlotKind};
use crate::ui::{Canvas, Ink, List, ListMove, Notice, Stance, Theme, Ui};
use crate::words::Phrase;

const PANEL: Rect = Rect::new(8, 32, 631, 455);
const LIST: Rect = Rect::new(18, 42, 421, 405);
const PREVIEW: Rect = Rect::new(432, 42, 621, 231);
const BUTTONS: Rect = Rect::new(18, 414, 621, 445);
const ROWS: usize = 9;

pub struct Saves {
    slots: Pending<Vec<Slot>>,
    list: List,
    preview: Preview,
    is_asking_to_delete: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Load,
    AskToDelete(bool),
    Delete,
    Back,
}

impl Saves {
    pub fn new(context: &mut Context) -> Self {
        let slots = context.work_out(|store| store.slots());
        Self {
            slots,
            list: List::new(0, 1, ROWS),
            preview: Preview::default(),
            is_asking_to_delete: false,
        }
    }

    fn selected(&self) -> Option<&Slot> {
        self.slots.get()?.get(self.list.selected())
    }

    fn delete(&mut self, context: &mut Context) {
        let Pending::Ready(slots) = &mut self.slots else { return };
        match context.store.delete_slot(&slots[self.list.selected()]) {
            Ok(()) => _ = slots.remove(self.list.selected()),
            Err(trouble) => context.report(&trouble),
        }
        self.list.set_count(slots.len());
    }

    fn update_preview(&mut self, context: &mut Context) {
        let picture = self.selected().and_then(|slot| match &slot.save.game {
            SavedGame::Slide(game) => Some(game.picture.clone()),
            SavedGame::Colors(_) => None,
        });
        self.preview.show(picture, PREVIEW.inset(5), context);
    }
}

fn name_of(slot: &Slot) -> Phrase {
    match slot.kind {
        SlotKind::Named => Phrase::Verbatim(slot.save.name.clone()),
        SlotKind::Current => Phrase::CurrentGame,
        SlotKind::Previous => Phrase::PreviousGame,
    }
}

fn draw_slot(canvas: &mut Canvas, slot: &Slot, area: Rect, is_selected: bool) {
    let theme = canvas.theme();
    canvas.fill(area, if is_selected { PaletteIndex::PINK } else { theme.light });
    canvas.fill(area.row(area.height() - 1, 1), theme.face);
    let (upper, lower) = (area.row(4, 16).padded(8, 0), area.row(20, 16).padded(8, 0));
    let subject = match &slot.save.game {
        SavedGame::Colors(_) => Phrase::ColorsName,
        SavedGame::Slide(game) => title_of(&game.picture),
    };
    canvas.label_shortened(upper.column(0, 272), name_of(slot), Ink::left(theme.text));
    canvas.label_shortened(upper.column(280, 84), slot.save.date.as_str(), Ink::right(theme.shade));
    canvas.label_shortened(lower.column(0, 184), subject, Ink::left(theme.shade));
    canvas.label(lower.column(188, 176), summary(&slot.save.game), Ink::right(theme.text));
}

impl Screen for Saves {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Page(Phrase::SavedGames, Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let theme = ui.theme();
        ui.panel(PANEL);
        ui.paper(LIST);
        let slots = self.slots.get().map_or(&[][..], Vec::as_slice);
        ui.list(LIST.inset(2), &self.list, Action::Move, |ui, item, area| {
            draw_slot(ui, &slots[item], area, item == self.list.selected());
            ui.say(name_of(&slots[item]))
        });
        if self.slots.get().is_some_and(Vec::is_empty) {
            ui.paragraph_centered(LIST.inset(40), Phrase::NoSaves, Ink::centered(theme.shade));
        }
        self.preview.draw(ui, PREVIEW);
        let detail = PREVIEW.row(PREVIEW.height() + 4, 16);
        match self.selected().map(|slot| &slot.save.game) {
            Some(SavedGame::Colors(game)) => {
                ui.label(PREVIEW.row(60, 20), Phrase::ColorsName, Ink::centered(theme.face));
                ui.label(
                    PREVIEW.row(90, 30),
                    Phrase::Marks(game.run.total()),
                    Ink::centered(PaletteIndex::PINK).size(2),
                );
            }
            Some(SavedGame::Slide(game)) => {
                let (moves, time) = (game.run.round.moves(), clock_face(game.run.round.elapsed()));
                ui.label(detail, Phrase::MovesInTime { moves, time }, Ink::centered(theme.text));
            }
            None => {}
        }
        ui.paragraph(Rect::new(434, 270, 621, 405), Phrase::SavesExplained, Ink::left(theme.text));

        let stance = Stance::dimmed_unless(self.selected().is_some());
        ui.button_as(stance, BUTTONS.share(0, 3, 8), Phrase::Load, Action::Load).key(Key::Enter);
        ui.button_as(stance, BUTTONS.share(1, 3, 8), Phrase::Delete, Action::AskToDelete(true))
            .key(Key::Delete);
        ui.button(BUTTONS.share(2, 3, 8), Phrase::BackButton, Action::Back);
        match self.selected().filter(|_| self.is_asking_to_delete) {
            Some(slot) => {
                let choices = vec![
                    (Phrase::Delete, Action::Delete),
                    (Phrase::Cancel, Action::AskToDelete(false)),
                ];
                let text = vec![name_of(slot), Phrase::DeleteForGood];
                ui.notice(Notice::new("delete", Phrase::DeleteSave, text, choices));
                ui.status_bar(
                    Phrase::ChooseAnAnswer,
                    [(Key::Esc, Phrase::Cancel, Action::AskToDelete(false))],
                );
            }
            None => ui.status_bar(Phrase::ChooseASave, [(Key::Esc, Phrase::Back, Action::Back)]),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.is_asking_to_delete = false;
        match (action, self.selected()) {
            (Action::Back, _) => context.back(),
            (Action::Move(movement), _) => {
                if self.list.follow(movement) {
                    self.act(Action::Load, context);
                }
            }
            (_, None) => context.tell(Phrase::NoSaves),
            (Action::Load, Some(slot)) => {
                context.reply(Reply::Game(context.store.resume(slot).into()))
            }
            (Action::AskToDelete(is_asking), _) => self.is_asking_to_delete = is_asking,
            (Action::Delete, _) => self.delete(context),
        }
        self.update_preview(context);
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        if self.slots.poll() {
            self.list.set_count(self.slots.get().map_or(0, Vec::len));
        }
        if let (Stimulus::Wheel(notches), false) = (stimulus, self.is_asking_to_delete) {
            self.list.scroll(notches.into());
        }
        self.update_preview(context);
    }
}
