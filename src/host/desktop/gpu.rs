//! Presents through `pixels`, which scales on the GPU.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use winit::window::Window;

use super::error::WindowError;
use super::presenter::Presenter;
use crate::pc::scaler::{Placement, Scaler};
use crate::pc::{Frame, HEIGHT, WIDTH};

const MOST_RETRIES: u8 = 20;

pub struct Gpu {
    pixels: Pixels<'static>,
    is_lost: Arc<AtomicBool>,
    placement: Option<Placement>,
    /// How many frames in a row have failed to reach the window.
    failures: u8,
    /// A scaler and its buffer, used when the picture has scan lines or a border on all sides. The
    /// whole-number mode of `pixels` is no use there: it loses an edge column in odd-sized windows.
    bordered: Option<(Scaler, Vec<u32>)>,
}

/// Whether a GPU is worth looking for. Loading a software driver only to reject it would cost a
/// tenth of a second and 100 MiB, and on Linux a real GPU always has a device file.
pub fn may_exist() -> bool {
    let is_there = |path: &str| std::path::Path::new(path).exists();
    let has_render_node =
        || (128..136).any(|number| is_there(&format!("/dev/dri/renderD{number}")));
    !cfg!(target_os = "linux")
        || has_render_node()
        || is_there("/dev/nvidiactl")
        || is_there("/dev/dxg")
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Result<Self, pixels::Error> {
        let size = window.inner_size();
        let surface =
            SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            ..Default::default()
        };
        let mut pixels = PixelsBuilder::new(WIDTH as u32, HEIGHT as u32, surface)
            .request_adapter_options(options)
            .build()?;
        // Vsync would delay input, and under Wayland it would block a hidden window forever. It is
        // turned off here because the builder's own switch falls back to vsync.
        pixels.enable_vsync(false);
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        pixels.device().set_device_lost_callback(move |_, _| flag.store(true, Relaxed));
        Ok(Self { pixels, is_lost, placement: None, failures: 0, bordered: None })
    }

    pub fn is_hardware(&self) -> bool {
        self.pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu
    }
}

impl Presenter for Gpu {
    fn present(&mut self, frame: &Frame, placement: Placement) -> Result<bool, WindowError> {
        if self.is_lost.load(Relaxed) {
            return Err(WindowError::DeviceLost);
        }
        if self.placement.replace(placement) != Some(placement) {
            let (width, height) = placement.window_size();
            // A picture that is already scaled must be copied dot for dot.
            self.pixels.set_scaling_mode(if placement.is_plain_fill() {
                ScalingMode::Fill
            } else {
                ScalingMode::PixelPerfect
            });
            self.pixels.resize_surface(width.get(), height.get()).map_err(pixels::Error::from)?;
            let (width, height) = if placement.is_plain_fill() {
                (WIDTH as u32, HEIGHT as u32)
            } else {
                (width.get(), height.get())
            };
            self.pixels.resize_buffer(width, height).map_err(pixels::Error::from)?;
            self.bordered = (!placement.is_plain_fill())
                .then(|| (Scaler::new(placement), vec![0; (width * height) as usize]));
        }
        match &mut self.bordered {
            None => frame.write_rgba(self.pixels.frame_mut()),
            Some((scaler, buffer)) => {
                let rows = scaler.draw(frame, buffer);
                let width = placement.window_size().0.get() as usize;
                let changed = self
                    .pixels
                    .frame_mut()
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(&*buffer)
                    .take(rows.end * width);
                for (target, pixel) in changed.skip(rows.start * width) {
                    *target = (pixel << 8 | 0xFF).to_be_bytes();
                }
            }
        }
        // An error usually means that the window was resized during the frame, so the frame is
        // retried. The retries are limited, so that a hidden window does not keep the process
        // awake.
        self.failures =
            if self.pixels.render().is_ok() { 0 } else { self.failures.saturating_add(1) };
        Ok(self.failures == 0 || self.failures > MOST_RETRIES)
    }
}
