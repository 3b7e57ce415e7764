//! Chooses the part of a picture that goes on the board.

use crate::framework::client::{Reply, Task};
use crate::framework::pictures::{Art, Sprite, decode, reframed};
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::games::slide::Size;
use crate::pc::ega::*;
use crate::pc::{Key, Point, Rect};
use crate::picture::Framing;
use crate::play::slide::start::Setup;
use crate::store::{PictureEntry, Subject, Write};
use crate::ui::{Block, Button, Ink, Theme, Ui};
use crate::words::{Phrase, phrase};
use crate::work::{Fit, Job};

const EASEL: Rect = Rect::new(12, 36, 627, 401);
const FOOT: Rect = Rect::new(0, 412, 639, 461);
/// How far an arrow key moves the square, in pixels.
const STEP: i32 = 12;
/// How much one step zooms, in percent.
const ZOOM_STEP: i16 = 20;

pub struct Crop {
    art: Art,
    reply: Reply<Art>,
    whole: Task<Result<Sprite, Phrase>>,
    accepted: Task<Result<Art, Phrase>>,
    framing: Framing,
    /// While the square is dragged, this is the pointer's offset from the square's middle.
    grip: Option<Point>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Grab,
    Nudge(i32, i32),
    Zoom(i16),
    Turn,
    FitWhole(bool),
    Accept,
    Cancel,
}

impl Crop {
    pub fn new(art: Art, reply: Reply<Art>, context: &mut Context) -> Self {
        let mut crop = Self {
            framing: art.entry.framing,
            art,
            reply,
            whole: Task::default(),
            accepted: Task::default(),
            grip: None,
        };
        crop.fetch_whole(context);
        crop
    }

    fn fetch_whole(&mut self, context: &mut Context) {
        let file = self.art.stored.as_ref().map(|stored| stored.png.to_vec()).unwrap_or_default();
        let job = Job::thumbnail(
            file,
            Fit::Turned(self.framing.turns, EASEL.width() as u32, EASEL.height() as u32),
        );
        self.whole = context.spawn(async move |host| Ok(decode(job, host).await?.color.into()));
    }

    fn picture(&self) -> Rect {
        let Some(Ok(whole)) = self.whole.get() else { return EASEL };
        EASEL.centered(whole.image.width(), whole.image.height())
    }

    fn size(&self) -> (u32, u32) {
        (self.picture().width() as u32, self.picture().height() as u32)
    }

    /// The part of the picture that will be on the board.
    fn chosen(&self) -> Rect {
        let (picture, [left, top, side]) = (
            self.picture(),
            self.framing.square_in(self.size()).map(|length| length.round() as i32),
        );
        if self.framing.is_whole { picture } else { picture.row(top, side).column(left, side) }
    }

    fn center_on(&mut self, middle: Point, zoom: u16) {
        let middle = [middle.x - self.picture().left, middle.y - self.picture().top].map(f64::from);
        self.framing = self.framing.around(middle, zoom, self.size());
    }

    fn draw_easel(&self, ui: &mut Ui<Action>, size: Size) {
        let (picture, chosen) = match self.whole.get() {
            Some(Ok(whole)) => (whole.show(ui, EASEL), self.chosen()),
            Some(Err(cause)) => {
                let text = phrase!("no-preview", cause = cause.clone());
                return ui.paragraph_centered(EASEL, text, Ink::centered(WHITE));
            }
            None => return,
        };
        // A board that is not square shows only the middle of the square.
        let part =
            |tiles: usize| chosen.width() * tiles as i32 / size.width().max(size.height()) as i32;
        let chosen = if self.framing.is_whole {
            chosen
        } else {
            chosen.centered(part(size.width()), part(size.height()))
        };
        // Black lines dim the part that is left out, because the palette has no darker colors.
        for part in picture.around(chosen) {
            for y in (part.top..=part.bottom).filter(|y| y % 3 != 0) {
                ui.fill(Rect { top: y, bottom: y, ..part }, BLACK);
            }
        }
        for ring in 1..=3 {
            ui.outline(chosen.inset(-ring), PINK);
        }
    }

    fn follow(&mut self, pointer: Point) {
        if let Some(grip) = self.grip {
            self.center_on(pointer.shifted(-grip.x, -grip.y), self.framing.zoom());
        }
    }
}

impl Screen for Crop {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("crop-title"), Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        self.draw_easel(ui, Setup::usual(&context.state.last_used).size);

        let name = ui.say(phrase!("crop-title"));
        ui.region(EASEL, name, Action::Grab).with_edges();
        for (key, dx, dy) in
            [(Key::Left, -1, 0), (Key::Up, 0, -1), (Key::Right, 1, 0), (Key::Down, 0, 1)]
        {
            ui.shortcut(key, Action::Nudge(dx * STEP, dy * STEP));
        }
        let is_whole = self.framing.is_whole;
        let shapes = [
            Button::new(phrase!("square"), Action::FitWhole(false)).latched_if(!is_whole),
            Button::new(phrase!("whole-picture"), Action::FitWhole(true)).latched_if(is_whole),
        ];
        let tools = [
            Button::new(phrase!("zoom-out"), Action::Zoom(-ZOOM_STEP)).key(Key::Char('-')),
            Button::new(phrase!("zoom-in"), Action::Zoom(ZOOM_STEP))
                .key(Key::Char('+'))
                .key(Key::Char('=')),
            Button::new(phrase!("turn"), Action::Turn),
        ];
        let accept = Block::buttons([Button::new(phrase!("ok"), Action::Accept)]).width(90);
        let controls = Block::row([Block::buttons(shapes), Block::buttons(tools), accept])
            .gap(16)
            .class("stacks");
        ui.panel(FOOT);
        ui.lay_out(FOOT.padded(10, 9), &controls, LIGHT_GRAY);
        ui.deck(
            "puzzle",
            Block::frame_part(self.picture().inset(-4)),
            Block::column([Block::status(Vec::new()), controls]).on(PINK),
        );
        ui.status_bar(
            phrase!("drag-the-square"),
            [
                (Key::Enter, phrase!("ok"), Action::Accept),
                (Key::Esc, phrase!("cancel"), Action::Cancel),
            ],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.framing) {
            (Action::Grab, framing) => {
                let pointer = context.pointer;
                let middle = self.chosen().center();
                let is_on_square = !framing.is_whole && self.chosen().contains(pointer);
                self.grip = Some(if is_on_square {
                    pointer.shifted(-middle.x, -middle.y)
                } else {
                    Point::default()
                });
                self.follow(pointer);
            }
            (Action::Nudge(dx, dy), framing) => {
                self.center_on(self.chosen().center().shifted(dx, dy), framing.zoom())
            }
            (Action::Zoom(step), framing) => {
                self.center_on(self.chosen().center(), framing.zoom().saturating_add_signed(step))
            }
            (Action::Turn, framing) => {
                self.framing = framing.turned();
                self.fetch_whole(context);
            }
            (Action::FitWhole(is_whole), _) => self.framing.is_whole = is_whole,
            (Action::Accept, framing) => {
                let Some(stored) = self.art.stored.clone() else { return context.back() };
                let entry = PictureEntry { framing, ..self.art.entry.clone() };
                let source = entry.source.clone();
                context.host.post(Write::retried(Subject::Pictures, move |store| {
                    store.revise_picture(&source, |entry| entry.framing = framing)
                }));
                self.accepted =
                    context.spawn(async move |host| reframed(entry, stored, host).await);
            }
            (Action::Cancel, _) => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        match self.accepted.take() {
            Some(Ok(art)) => {
                context.state.art = Some(art.clone());
                context.answer(&self.reply, art);
            }
            Some(Err(cause)) => context.tell(phrase!("no-preview", cause)),
            None => {}
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::PointerMoved => self.follow(context.pointer),
            ScreenEvent::Released | ScreenEvent::PointerLeft | ScreenEvent::Interrupted => {
                self.grip = None
            }
            ScreenEvent::Wheel(notches) => {
                self.act(Action::Zoom(-ZOOM_STEP * notches.clamp(-10, 10)), context)
            }
            _ => {}
        }
    }
}
