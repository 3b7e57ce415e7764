//! Chooses the part of a picture that goes on the board.

use std::sync::Arc;

use crate::app::art::{Art, Sprite};
use crate::app::context::Context;
use crate::app::route::Reply;
use crate::app::screen::{Look, Screen, Stimulus};
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::picture::Framing;
use crate::store::pictures::PictureEntry;
use crate::ui::{Stance, Theme, Ui};
use crate::words::Phrase;

const EASEL: Rect = Rect::new(12, 36, 627, 401);
const FOOT: Rect = Rect::new(0, 412, 639, 461);
/// How far an arrow key moves the square, in thousandths of its travel.
const STEP: i32 = 50;

pub struct Crop {
    art: Art,
    whole: Sprite,
    framing: Framing,
    /// While the square is being dragged, where it was taken hold of, from its middle.
    grip: Option<Point>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Grab,
    Nudge(i32),
    Frame(Framing),
    Accept,
    Cancel,
}

impl Crop {
    pub fn new(art: Art) -> Self {
        let whole = Sprite::of(&art.photo.fitted(EASEL.width() as u32, EASEL.height() as u32));
        Self { framing: art.entry.framing, art, whole, grip: None }
    }

    fn picture(&self) -> Rect {
        EASEL.centered(self.whole.image.width(), self.whole.image.height())
    }

    /// How far the square can move; one of the two is 0.
    fn travel(&self) -> (i32, i32) {
        let (width, height) = (self.picture().width(), self.picture().height());
        ((width - height).max(0), (height - width).max(0))
    }

    /// The part that will be on the board.
    fn chosen(&self) -> Rect {
        let (picture, (across, down)) = (self.picture(), self.travel());
        let Framing::Crop(place) = self.framing else { return picture };
        let offset = |travel: i32| travel * i32::from(place) / i32::from(Framing::FAR_END);
        Rect::sized(
            picture.left + offset(across),
            picture.top + offset(down),
            picture.width() - across,
            picture.height() - down,
        )
    }

    fn set_place(&mut self, place: i32) {
        self.framing = Framing::Crop(place.clamp(0, Framing::FAR_END.into()) as u16);
    }

    fn follow(&mut self, pointer: Point) {
        let (Some(grip), (across, down), middle) =
            (self.grip, self.travel(), self.picture().center())
        else {
            return;
        };
        let off_center =
            if across > 0 { pointer.x - grip.x - middle.x } else { pointer.y - grip.y - middle.y };
        let far_end = i32::from(Framing::FAR_END);
        self.set_place(far_end / 2 + off_center * far_end / (across + down).max(1));
    }
}

impl Screen for Crop {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Page(Phrase::CropTitle, Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let (picture, chosen) = (self.whole.show(ui, EASEL), self.chosen());
        // Black lines dim what is left out: the palette has no darker copy of each color.
        let left_out = [
            Rect { right: chosen.left - 1, ..picture },
            Rect { left: chosen.right + 1, ..picture },
            Rect { bottom: chosen.top - 1, ..picture },
            Rect { top: chosen.bottom + 1, ..picture },
        ];
        for part in left_out {
            for y in (part.top..=part.bottom).filter(|y| y % 3 != 0) {
                ui.fill(Rect { top: y, bottom: y, ..part }, PaletteIndex::BLACK);
            }
        }
        (1..=3).for_each(|ring| ui.outline(chosen.inset(-ring), PaletteIndex::PINK));
        let name = ui.say(Phrase::CropTitle);
        ui.region(EASEL, name, Action::Grab).with_edges();
        for (key, step) in
            [(Key::Left, -STEP), (Key::Up, -STEP), (Key::Right, STEP), (Key::Down, STEP)]
        {
            ui.shortcut(key, Action::Nudge(step));
        }

        ui.panel(FOOT);
        let (row, is_whole) = (FOOT.padded(10, 9), self.framing == Framing::Whole);
        ui.button_as(
            Stance::latched_if(!is_whole),
            row.share(0, 4, 6),
            Phrase::Square,
            Action::Frame(Framing::CENTERED),
        );
        ui.button_as(
            Stance::latched_if(is_whole),
            row.share(1, 4, 6),
            Phrase::WholePicture,
            Action::Frame(Framing::Whole),
        );
        ui.button(row.share(2, 4, 6), Phrase::Ok, Action::Accept);
        ui.button(row.share(3, 4, 6), Phrase::Cancel, Action::Cancel);
        ui.status_bar(
            Phrase::DragTheSquare,
            [(Key::Enter, Phrase::Ok, Action::Accept), (Key::Esc, Phrase::Cancel, Action::Cancel)],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.framing) {
            (Action::Grab, framing) => {
                let (pointer, middle) = (context.pointer, self.chosen().center());
                let is_on_square = framing != Framing::Whole && self.chosen().contains(pointer);
                self.grip = Some(if is_on_square {
                    pointer.shifted(-middle.x, -middle.y)
                } else {
                    Point::default()
                });
                self.follow(pointer);
            }
            (Action::Nudge(step), Framing::Crop(place)) => self.set_place(i32::from(place) + step),
            (Action::Nudge(_), Framing::Whole) => self.framing = Framing::CENTERED,
            (Action::Frame(framing), _) => self.framing = framing,
            (Action::Accept, framing) => {
                let entry = PictureEntry { framing, ..self.art.entry.clone() };
                let outcome = context.store.remember_framing(&entry);
                context.note_write(outcome);
                context.reply(Reply::Picture(Art::new(entry, Arc::clone(&self.art.photo))));
            }
            (Action::Cancel, _) => context.back(),
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        match stimulus {
            Stimulus::PointerMoved => self.follow(context.pointer),
            Stimulus::Released | Stimulus::PointerLeft | Stimulus::Interrupted => self.grip = None,
            Stimulus::Wheel(notches) => self.act(Action::Nudge(STEP * i32::from(notches)), context),
            _ => {}
        }
    }
}
