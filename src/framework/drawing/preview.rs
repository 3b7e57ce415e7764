//! A look at one picture beside a list, fetched in the background.

use crate::framework::client::Task;
use crate::framework::pictures::{Sprite, Wanted};
use crate::framework::runtime::Context;
use crate::games::slide::Board;
use crate::pc::Rect;
use crate::ui::{Canvas, Ink};
use crate::words::{Phrase, phrase};
use crate::work::Fit;

#[derive(Default)]
pub struct Preview {
    /// Whether the picture must share its palette with the lantern night around it.
    is_at_night: bool,
    shown: Option<Wanted>,
    sprite: Task<Result<Sprite, Phrase>>,
}

impl Preview {
    pub fn at_night() -> Self {
        Self { is_at_night: true, ..Self::default() }
    }

    /// Keeps the preview on this picture, at a size to fit `area`.
    pub fn show(&mut self, wanted: Option<Wanted>, area: Rect, context: &mut Context) {
        if self.shown == wanted {
            return;
        }
        let is_at_night = self.is_at_night;
        *self = Self { is_at_night, shown: wanted.clone(), sprite: Task::default() };
        let (Some(wanted), width, height) = (wanted, area.width() as u32, area.height() as u32)
        else {
            return;
        };
        let fit = match &wanted {
            Wanted::Stored(entry) => Fit::Square(entry.framing, width.min(height)),
            // A file has no crop yet, so the preview shows the whole picture.
            Wanted::File(_) => Fit::Within(width, height),
        };
        self.sprite = context.spawn(async move |host| {
            let small = wanted.thumbnail(fit, host).await?;
            Ok(if is_at_night { small.common } else { small.color }.into())
        });
    }

    /// The picture, once it has been fetched.
    pub fn sprite(&self) -> Option<&Sprite> {
        self.sprite.get()?.as_ref().ok()
    }

    /// The picture cut into tiles, as they lie on a board.
    pub fn draw_board(&self, canvas: &mut Canvas, area: Rect, board: &Board) {
        let Some(Ok(sprite)) = self.sprite.get() else { return self.draw(canvas, area) };
        let (width, height) = (board.size().width() as i32, board.size().height() as i32);
        let whole = area.centered(sprite.image.width(), sprite.image.height());
        let side = whole.width() / width.max(height);
        let used = whole.centered(side * width, side * height);
        let cell = |number: i32| {
            used.row(number / width * side, side - 1).column(number % width * side, side - 1)
        };
        canvas.well(area);
        for (number, &tile) in (0..).zip(board.tiles()).filter(|&(_, &tile)| tile != 0) {
            sprite.show_part(canvas, whole, cell(i32::from(tile) - 1), cell(number));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.well(area);
        let ink = Ink::centered(canvas.theme().face);
        match self.sprite.get() {
            None if self.shown.is_none() || canvas.scene.is_compact => {}
            None => _ = canvas.label(area, phrase!("loading"), ink),
            Some(Ok(sprite)) => _ = sprite.show(canvas, area),
            Some(Err(cause)) => canvas.paragraph_centered(
                area.inset(8),
                phrase!("no-preview", cause = cause.clone()),
                ink,
            ),
        }
    }
}
