//! What a control asks of its screen.
//!
//! Each screen has an action type of its own, and the compiler checks that its controls give only
//! those. Below that check the type is erased, as in [`AnyAction`] and the other `Any` types of
//! `ui`. Otherwise all the drawing and layout would be compiled, and downloaded, once per screen.

use std::any::Any;
use std::rc::Rc;

/// An action of any screen.
#[derive(Clone, Debug)]
pub struct AnyAction(Rc<dyn Any>);

impl AnyAction {
    pub(super) fn new<A: 'static>(action: A) -> Self {
        Self(Rc::new(action))
    }

    pub(super) fn typed<A: Clone + 'static>(&self) -> A {
        self.0.downcast_ref::<A>().expect("controls are made only with their own type").clone()
    }
}
