//! Presents through `softbuffer`, scaling on the processor only the rows that have changed.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::error::WindowError;
use super::presenter::Presenter;
use crate::pc::Frame;
use crate::pc::scaler::{Placement, Scaler};

pub struct Cpu {
    surface: Surface<Arc<Window>, Arc<Window>>,
    scaler: Option<Scaler>,
    is_exposed: bool,
}

impl Cpu {
    pub fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(Arc::clone(window))?, Arc::clone(window))?;
        Ok(Self { surface, scaler: None, is_exposed: true })
    }
}

impl Presenter for Cpu {
    fn present(&mut self, frame: &Frame, placement: Placement) -> Result<bool, WindowError> {
        let (width, height) = placement.window_size();
        if self.scaler.take_if(|scaler| scaler.placement() != placement).is_some()
            || self.scaler.is_none()
        {
            self.surface.resize(width, height)?;
        }
        let scaler = self.scaler.get_or_insert_with(|| Scaler::new(placement));
        let mut buffer = self.surface.buffer_mut()?;
        // Only a buffer whose age is 1 still holds the last frame.
        if buffer.age() != 1 {
            scaler.forget();
        }
        let rows = scaler.draw(frame, &mut buffer);
        if std::mem::take(&mut self.is_exposed) {
            buffer.present()?;
        } else if let Some(height) = NonZeroU32::new(rows.len() as u32) {
            buffer.present_with_damage(&[softbuffer::Rect {
                x: 0,
                y: rows.start as u32,
                width,
                height,
            }])?;
        }
        Ok(true)
    }

    fn expose(&mut self) {
        self.is_exposed = true;
    }
}
