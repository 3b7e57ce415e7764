//! The two ways of getting a frame into the window, and the choice between them.

use std::sync::Arc;

use winit::window::Window;

use super::WindowError;
use super::cpu::Cpu;
use super::gpu::{self, Gpu};
use super::scaler::Placement;
use crate::pc::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// The GPU if there is a real one, and otherwise the processor.
    Auto,
    Gpu,
    Cpu,
}

pub trait Presenter {
    /// Returns `false` if the frame did not get through, and should be offered again.
    fn present(&mut self, frame: &Frame, placement: Placement) -> Result<bool, WindowError>;

    /// The next frame must be sent whole, even where it has not changed.
    fn expose(&mut self) {}
}

pub fn choose(renderer: Renderer, window: &Arc<Window>) -> Result<Box<dyn Presenter>, WindowError> {
    let gpu = match renderer {
        Renderer::Gpu => Some(Gpu::new(window)?),
        Renderer::Auto if gpu::may_exist() => Gpu::new(window).ok().filter(Gpu::is_hardware),
        Renderer::Auto | Renderer::Cpu => None,
    };
    Ok(match gpu {
        Some(gpu) => Box::new(gpu),
        None => Box::new(Cpu::new(window)?),
    })
}
