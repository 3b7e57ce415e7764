//! What every screen may see and ask for.

use std::collections::VecDeque;
use std::time::Duration;

use super::route::Route;
use super::{Launch, Request};
use crate::games::dealer::Dealer;
use crate::pc::clock::Clock;
use crate::pc::speaker::{Tone, Tune};
use crate::store::Store;
use crate::words::{Language, Phrase};

pub enum Navigation {
    Open(Route),
    Replace(Route),
    Back,
}

pub struct Context {
    pub clock: Clock,
    pub store: Store,
    pub language: Language,
    pub is_muted: bool,
    pub is_full_screen: bool,
    /// Shown in the status bar until the next key or click.
    pub notice: Option<Phrase>,
    entropy: Dealer,
    navigation: VecDeque<Navigation>,
    requests: Vec<Request>,
}

impl Context {
    pub fn new(launch: &Launch) -> Self {
        Self {
            clock: Clock::new(launch.today),
            store: launch.store.clone(),
            language: Language::default(),
            is_muted: launch.is_muted,
            is_full_screen: launch.is_full_screen,
            notice: None,
            entropy: Dealer::new(launch.entropy),
            navigation: VecDeque::new(),
            requests: Vec::new(),
        }
    }

    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    /// A dealer whose deals nobody knows.
    pub fn fresh_dealer(&mut self) -> Dealer {
        Dealer::new(self.entropy.next_dice().seed())
    }

    pub fn tell(&mut self, notice: Phrase) {
        self.notice = Some(notice);
    }

    pub fn play(&mut self, tones: impl Into<Vec<Tone>>) {
        if !self.is_muted {
            self.request(Request::Play(Tune { tones: tones.into(), volume: 0.6 }));
        }
    }

    /// Opens a screen on top of this one.
    pub fn open(&mut self, route: Route) {
        self.navigation.push_back(Navigation::Open(route));
    }

    /// Opens a screen in place of this one.
    pub fn replace(&mut self, route: Route) {
        self.navigation.push_back(Navigation::Replace(route));
    }

    /// Returns to where the player came from.
    pub fn back(&mut self) {
        self.navigation.push_back(Navigation::Back);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn next_navigation(&mut self) -> Option<Navigation> {
        self.navigation.pop_front()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
