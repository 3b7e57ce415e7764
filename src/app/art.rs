//! Pictures made ready to draw.

use std::sync::Arc;

use crate::games::slide::Size;
use crate::pc::bgi::{Image, PutMode};
use crate::pc::{PaletteIndex, Rect};
use crate::picture::{self, Colors, Dithered, Photo, SIDE};
use crate::store::pictures::{PictureEntry, Source};
use crate::store::{Store, Trouble};
use crate::ui::Canvas;
use crate::words::Phrase;

pub const PREVIEW_SIDE: u32 = 180;

/// A 16-color image, with the palette that it needs.
#[derive(Clone)]
pub struct Sprite {
    pub image: Image,
    colors: Colors,
}

impl From<Dithered> for Sprite {
    fn from(Dithered { width, indices, colors }: Dithered) -> Self {
        let index_at = |x: i32, y: i32| PaletteIndex::new(indices[y as usize * width + x as usize]);
        Self {
            image: Image::from_fn(width as i32, (indices.len() / width) as i32, |at| {
                index_at(at.x, at.y)
            }),
            colors,
        }
    }
}

impl Sprite {
    pub fn of(photo: &Photo) -> Self {
        Dithered::adaptive(photo).into()
    }

    /// Draws it in the middle of `area`, in the palette that is set, and returns where.
    pub fn put(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let place = area.centered(self.image.width(), self.image.height());
        canvas.bgi.put_image(place.top_left(), &self.image, PutMode::Copy);
        place
    }

    /// Sets its palette and draws it. Only one sprite on screen can be in its own colors.
    pub fn show(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        canvas.set_palette(&self.colors.0);
        self.put(canvas, area)
    }
}

/// All that Picture Slide needs of a picture.
#[derive(Clone)]
pub struct Art {
    pub entry: PictureEntry,
    pub photo: Arc<Photo>,
    pub board: Arc<Sprite>,
    /// In the board's colors.
    pub preview: Arc<Sprite>,
    sizes_with_alike_tiles: Vec<Size>,
}

impl Art {
    pub fn new(entry: PictureEntry, photo: Arc<Photo>) -> Self {
        let square = photo.framed(entry.framing, SIDE);
        let board = Sprite::of(&square);
        let preview =
            Dithered::with_colors(&photo.framed(entry.framing, PREVIEW_SIDE), board.colors).into();
        let sizes_with_alike_tiles = Size::ALL
            .into_iter()
            .filter(|size| picture::has_alike_tiles(&square, size.side()))
            .collect();
        Self {
            entry,
            photo,
            board: Arc::new(board),
            preview: Arc::new(preview),
            sizes_with_alike_tiles,
        }
    }

    /// Reads a picture, and puts it in the grid if it is new. `go_on` is told the progress,
    /// and stops the work by returning `false`.
    pub fn open(
        mut entry: PictureEntry,
        store: &Store,
        go_on: impl Fn(f32) -> bool,
    ) -> Result<Option<Self>, Trouble> {
        let photo = store.read_photo(&entry.source)?;
        if !go_on(0.7) {
            return Ok(None);
        }
        // If the disk refuses the copy, it refuses the first save too, and that is reported.
        let _ = store.keep_picture(&mut entry, &photo);
        Ok(go_on(0.8).then(|| Self::new(entry, Arc::new(photo))))
    }

    /// A built-in picture needs no disk and no new palette, so it is ready at once.
    pub fn if_built_in(entry: &PictureEntry) -> Option<Self> {
        let Source::BuiltIn(picture) = entry.source else { return None };
        Some(Self::new(entry.clone(), Arc::new(picture.photo())))
    }

    pub fn has_alike_tiles(&self, size: Size) -> bool {
        self.sizes_with_alike_tiles.contains(&size)
    }
}

/// What a picture is called on screen.
pub fn title_of(entry: &PictureEntry) -> Phrase {
    match entry.source {
        Source::BuiltIn(picture) => Phrase::BuiltInPicture(picture.index()),
        Source::Kept(_) | Source::File(_) => Phrase::Verbatim(entry.name.clone()),
    }
}
