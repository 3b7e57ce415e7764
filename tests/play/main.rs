//! Plays the real binary through input scripts, as a program at the other end of a pipe would.

mod backup;
mod coach;
mod color_modes;
mod colors;
mod command_line;
mod custom;
mod dailies;
mod data;
mod driver;
mod input;
mod kept_games;
mod modes;
mod notations;
mod old_data;
mod pictures;
mod records;
mod saves;
mod screens;
mod settings;
mod sharing;
mod slide;
mod solvers;
mod storage;
mod ways;
