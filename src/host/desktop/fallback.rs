//! Switches to drawing with the processor when the GPU fails.

use super::error::WindowError;
use super::guard::unless_panicking;
use super::presenter::Presenter;
use crate::host::native::console::complain;
use crate::pc::Frame;
use crate::pc::scaler::Placement;

type Spare = Box<dyn FnOnce() -> Result<Box<dyn Presenter>, WindowError>>;

/// Presents through one presenter until it fails, and through the spare from then on.
pub struct Fallback {
    current: Option<Box<dyn Presenter>>,
    spare: Option<Spare>,
}

impl Fallback {
    pub fn new(first: Box<dyn Presenter>, spare: Spare) -> Self {
        Self { current: Some(first), spare: Some(spare) }
    }
}

impl Presenter for Fallback {
    fn present(&mut self, frame: &Frame, placement: Placement) -> Result<bool, WindowError> {
        let outcome = unless_panicking(|| Some(self.current.as_mut()?.present(frame, placement)));
        let outcome = outcome.flatten().unwrap_or(Err(WindowError::DeviceLost));
        let Some(spare) = self.spare.take_if(|_| outcome.is_err()) else { return outcome };
        complain("the GPU has failed; drawing with the processor");
        // A window can have only one surface, so the broken presenter is dropped first. Dropping it
        // may panic again.
        unless_panicking(|| self.current = None);
        self.current.insert(spare()?).present(frame, placement)
    }

    fn expose(&mut self) {
        for current in self.current.iter_mut() {
            current.expose();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Fake(fn() -> Result<bool, WindowError>);

    impl Presenter for Fake {
        fn present(&mut self, _: &Frame, _: Placement) -> Result<bool, WindowError> {
            self.0()
        }
    }

    #[test]
    fn after_a_panic_or_a_lost_device_the_spare_shows_that_frame_and_the_next() {
        for broken in [Fake(|| panic!("a driver's fault")), Fake(|| Err(WindowError::DeviceLost))] {
            let mut presenter =
                Fallback::new(Box::new(broken), Box::new(|| Ok(Box::new(Fake(|| Ok(true))))));
            for _ in 0..2 {
                assert!(
                    presenter
                        .present(&Frame::default(), Placement::new(640, 480, false).unwrap())
                        .unwrap()
                );
            }
        }
    }
}
