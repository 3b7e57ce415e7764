//! A picture with a square on it, which the player moves to choose the part that goes on the board.

use crate::framework::client::Task;
use crate::framework::pictures::{Art, Sprite, decode, reframed};
use crate::framework::runtime::{Context, ScreenEvent};
use crate::games::slide::Size;
use crate::pc::ega::*;
use crate::pc::{Key, Point, Rect};
use crate::picture::Framing;
use crate::store::{PictureEntry, Subject, Write};
use crate::ui::{Block, Button, Canvas, Ink, Ui};
use crate::words::{Phrase, phrase};
use crate::work::{Fit, Job};

const EASEL: Rect = Rect::new(20, 42, 419, 413);
const SIDE: Rect = Rect::new(436, 34, 627, 421);
const FOOT: Rect = Rect::new(12, 427, 627, 456);
const ACTION_WIDTH: i32 = 190;
/// How far an arrow key moves the square, in pixels.
const STEP: i32 = 12;
/// How much one step zooms, in percent.
const ZOOM_STEP: i16 = 20;

pub struct Easel {
    pub art: Art,
    whole: Task<Result<Sprite, Phrase>>,
    accepted: Task<Result<Art, Phrase>>,
    framing: Framing,
    /// While the square is dragged, this is the pointer's offset from the square's middle.
    grip: Option<Point>,
}

#[derive(Clone, Copy)]
pub enum Adjustment {
    Grab,
    Nudge(i32, i32),
    Zoom(i16),
    Turn,
    FitWhole(bool),
}

/// What a screen shows around its easel.
pub struct Surroundings<'a, A> {
    /// The board whose tiles are outlined on the picture.
    pub size: Size,
    pub above_tools: Vec<Block<'a, A>>,
    pub below_tools: Vec<Block<'a, A>>,
    pub actions: Vec<Button<'a, A>>,
}

impl Easel {
    pub fn new(art: Art, context: &mut Context) -> Self {
        let mut easel = Self {
            framing: art.entry.framing,
            art,
            whole: Task::default(),
            accepted: Task::default(),
            grip: None,
        };
        easel.fetch_whole(context);
        easel
    }

    fn fetch_whole(&mut self, context: &mut Context) {
        let file = self.art.stored.as_ref().map(|stored| stored.png.to_vec()).unwrap_or_default();
        let job = Job::thumbnail(
            file,
            Fit::Turned(self.framing.turns, EASEL.width() as u32, EASEL.height() as u32),
        );
        self.whole = context.spawn(async move |host| Ok(decode(job, host).await?.common.into()));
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

    pub fn prompt(&self) -> Phrase {
        if self.framing.is_whole {
            phrase!("bands-fill-the-board")
        } else {
            phrase!("drag-the-square")
        }
    }

    /// Lays out the whole screen, apart from its status bar.
    pub fn show<A: Clone + From<Adjustment> + 'static>(
        &self,
        ui: &mut Ui<A>,
        around: Surroundings<A>,
    ) {
        ui.card(self.picture().inset(-8), BLACK);
        self.draw_picture(ui, around.size);
        let name = ui.say(phrase!("crop-title"));
        ui.region(EASEL, name, Adjustment::Grab.into()).with_edges();
        for (key, dx, dy) in
            [(Key::Left, -1, 0), (Key::Up, 0, -1), (Key::Right, 1, 0), (Key::Down, 0, 1)]
        {
            ui.shortcut(key, Adjustment::Nudge(dx * STEP, dy * STEP).into());
        }
        let tools = self.tools(ui.scene.is_compact);
        let side = around.above_tools.into_iter().chain(tools).chain(around.below_tools);
        let side = Block::column(side);
        let actions_width = ACTION_WIDTH * around.actions.len() as i32;
        let actions = Block::buttons(around.actions);
        let side = if ui.scene.is_compact { side } else { side.card() };
        let side_height = ui.height_of(&side, SIDE.width());
        ui.lay_out(SIDE.centered(SIDE.width(), side_height), &side, BLACK);
        ui.lay_out(FOOT.centered(actions_width, FOOT.height()), &actions, BLACK);
        ui.deck(
            "puzzle easel",
            Block::frame_part(self.picture().inset(-8)),
            Block::column([Block::status(Vec::new()), side, actions]),
        );
    }

    fn tools<'a, A: From<Adjustment> + 'static>(&self, is_compact: bool) -> Vec<Block<'a, A>> {
        let button =
            |caption: Phrase, adjustment: Adjustment| Button::new(caption, adjustment.into());
        let zoom_out =
            button(phrase!("zoom-out"), Adjustment::Zoom(-ZOOM_STEP)).key(Key::Char('-'));
        let zoom_in = button(phrase!("zoom-in"), Adjustment::Zoom(ZOOM_STEP))
            .key(Key::Char('+'))
            .key(Key::Char('='));
        let turn = button(phrase!("turn"), Adjustment::Turn);
        let is_whole = self.framing.is_whole;
        let square = button(phrase!("square"), Adjustment::FitWhole(false)).latched_if(!is_whole);
        let whole =
            button(phrase!("whole-picture"), Adjustment::FitWhole(true)).latched_if(is_whole);
        if is_compact {
            vec![Block::buttons([zoom_out, zoom_in, turn]), Block::buttons([square, whole])]
        } else {
            vec![Block::buttons([zoom_out, zoom_in]), turn.into(), square.into(), whole.into()]
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, size: Size) {
        let (picture, square) = match self.whole.get() {
            Some(Ok(whole)) => (whole.show(canvas, EASEL), self.chosen()),
            Some(Err(cause)) => {
                let text = phrase!("no-preview", cause = cause.clone());
                return canvas.paragraph_centered(EASEL, text, Ink::centered(WHITE));
            }
            None => return,
        };
        let board = if self.framing.is_whole { square } else { draw_tiles(canvas, square, size) };
        // Black lines dim the part that is left out, because the palette has no darker colors.
        for part in picture.around(board) {
            for y in (part.top..=part.bottom).filter(|y| y % 2 != 0) {
                canvas.fill(Rect { top: y, bottom: y, ..part }, BLACK);
            }
        }
        for ring in 1..=3 {
            canvas.outline(board.inset(-ring), YELLOW);
        }
    }

    fn follow(&mut self, pointer: Point) {
        if let Some(grip) = self.grip {
            self.center_on(pointer.shifted(-grip.x, -grip.y), self.framing.zoom());
        }
    }

    pub fn adjust(&mut self, adjustment: Adjustment, context: &mut Context) {
        match (adjustment, self.framing) {
            (Adjustment::Grab, framing) => {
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
            (Adjustment::Nudge(dx, dy), framing) => {
                self.center_on(self.chosen().center().shifted(dx, dy), framing.zoom())
            }
            (Adjustment::Zoom(step), framing) => {
                self.center_on(self.chosen().center(), framing.zoom().saturating_add_signed(step))
            }
            (Adjustment::Turn, framing) => {
                self.framing = framing.turned();
                self.fetch_whole(context);
            }
            (Adjustment::FitWhole(is_whole), _) => self.framing.is_whole = is_whole,
        }
    }

    /// Stores the crop, and begins to cut the picture to it.
    pub fn accept(&mut self, context: &mut Context) {
        let (art, framing) = (self.art.clone(), self.framing);
        let Some(stored) = art.stored.clone().filter(|_| framing != art.entry.framing) else {
            self.accepted = context.spawn(async move |_| Ok(art));
            return;
        };
        let entry = PictureEntry { framing, ..art.entry };
        let source = entry.source.clone();
        context.host.post(Write::retried(Subject::Pictures, move |store| {
            store.revise_picture(&source, |entry| entry.framing = framing)
        }));
        self.accepted = context.spawn(async move |host| reframed(entry, stored, host).await);
    }

    pub fn is_cutting(&self) -> bool {
        self.accepted.is_waiting()
    }

    /// The art that [`Self::accept`] asked for, once it is ready.
    pub fn take_accepted(&mut self, context: &mut Context) -> Option<Art> {
        match self.accepted.take()? {
            Ok(art) => {
                context.state.art = Some(art.clone());
                Some(art)
            }
            Err(cause) => {
                context.tell(phrase!("no-preview", cause));
                None
            }
        }
    }

    pub fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::PointerMoved => self.follow(context.pointer),
            ScreenEvent::Released | ScreenEvent::PointerLeft | ScreenEvent::Interrupted => {
                self.grip = None
            }
            ScreenEvent::Wheel(notches) => {
                self.adjust(Adjustment::Zoom(-ZOOM_STEP * notches.clamp(-10, 10)), context)
            }
            _ => {}
        }
    }
}

/// Draws the seams of a board in `square`, and returns the board's place. A board that is not
/// square covers only the middle.
fn draw_tiles(canvas: &mut Canvas, square: Rect, size: Size) -> Rect {
    let (columns, rows) = (size.width() as i32, size.height() as i32);
    let length = |tiles: i32| square.width() * tiles / columns.max(rows);
    let board = square.centered(length(columns), length(rows));
    for column in 1..columns {
        canvas.fill(board.column(length(column), 1), WHITE);
    }
    for row in 1..rows {
        canvas.fill(board.row(length(row), 1), WHITE);
    }
    board
}
