//! A look at one picture beside a list, fetched in the background.

use crate::app::art::Sprite;
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::troubles::describe;
use crate::pc::Rect;
use crate::store::pictures::{PictureEntry, Source};
use crate::ui::{Canvas, Ink};
use crate::words::Phrase;

#[derive(Default)]
pub struct Preview(Option<(PictureEntry, Pending<Result<Sprite, Phrase>>)>);

impl Preview {
    /// Keeps the preview on this picture, at a size to fit `area`.
    pub fn show(&mut self, wanted: Option<PictureEntry>, area: Rect, context: &mut Context) {
        if self.0.as_ref().map(|(shown, _)| shown) != wanted.as_ref() {
            let (width, height) = (area.width() as u32, area.height() as u32);
            self.0 = wanted.map(|entry| {
                let PictureEntry { source, framing, .. } = entry.clone();
                let sprite = context.work_out(move |store| {
                    let photo = store.read_photo(&source).map_err(|trouble| describe(&trouble))?;
                    // A file has not been cropped yet, so all of it is of interest.
                    let is_file = matches!(source, Source::File(_));
                    Ok(Sprite::of(&if is_file {
                        photo.fitted(width, height)
                    } else {
                        photo.framed(framing, width.min(height))
                    }))
                });
                (entry, sprite)
            });
        }
        if let Some((_, sprite)) = &mut self.0 {
            sprite.poll();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.well(area);
        let ink = Ink::centered(canvas.theme().face);
        match self.0.as_ref().map(|(_, sprite)| sprite.get()) {
            None => {}
            Some(None) => _ = canvas.label(area, Phrase::Loading, ink),
            Some(Some(Ok(sprite))) => _ = sprite.show(canvas, area),
            Some(Some(Err(Phrase::CannotOpen { cause, .. }))) => {
                canvas.paragraph_centered(area.inset(8), Phrase::NoPreview(cause.clone()), ink);
            }
            Some(Some(Err(other))) => canvas.paragraph_centered(area.inset(8), other, ink),
        }
    }
}
