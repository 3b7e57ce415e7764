//! Plays the real binary through input scripts, as a program at the other end of a pipe would.

mod coach;
mod colors;
mod command_line;
mod driver;
mod input;
mod pictures;
mod saves;
mod screens;
mod slide;
mod solvers;
