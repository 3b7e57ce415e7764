//! A screen's controls, which give that screen's own type of action.

use std::marker::PhantomData;
use std::ops::Deref;

use super::controls::{AnyControls, Command, KeyResponse};
use crate::pc::{Keystroke, Point};

/// Controls whose actions are all of type `A`. [`AnyControls`] describes each method.
pub struct Controls<A> {
    pub(super) any: AnyControls,
    action: PhantomData<A>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { any: AnyControls::default(), action: PhantomData }
    }
}

impl<A: Clone + 'static> Controls<A> {
    pub fn numbered_from(first_number: usize) -> Self {
        Self { any: AnyControls::numbered_from(first_number), action: PhantomData }
    }

    pub fn commands(&self) -> (Vec<Command>, Vec<A>) {
        self.any
            .commands()
            .into_iter()
            .map(|(command, action)| (command, action.typed::<A>()))
            .unzip()
    }

    pub fn activate(&self, number: usize, name: &str) -> Option<A> {
        Some(self.any.activate(number, name)?.typed())
    }

    pub fn click(&mut self, point: Point) -> Option<A> {
        Some(self.any.click(point)?.typed())
    }

    pub fn press(&mut self, stroke: Keystroke) -> KeyResponse<A> {
        match self.any.press(stroke) {
            KeyResponse::Act(action) => KeyResponse::Act(action.typed()),
            KeyResponse::FocusMoved => KeyResponse::FocusMoved,
            KeyResponse::Unused => KeyResponse::Unused,
        }
    }
}

impl<A> Deref for Controls<A> {
    type Target = AnyControls;

    fn deref(&self) -> &AnyControls {
        &self.any
    }
}
