//! Speed: one shuffle of number tiles after another, against a stopwatch.

pub mod chart;
mod controller;
mod game;
mod kind;
mod screen;
mod screens;
pub mod splits;
pub mod start;
mod times;
mod view;

pub use kind::Speed;

pub use super::slide::art::speed as picture;
