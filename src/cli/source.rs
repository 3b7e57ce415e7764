//! A file of lines named on the command line, where `-` is standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;

pub struct Source<'a>(pub &'a Path);

impl Source<'_> {
    pub fn open(&self) -> Result<Box<dyn Read>, Failure> {
        if self.is_standard_input() {
            return Ok(Box::new(io::stdin()));
        }
        match File::open(self.0) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) => Err(Failure::Other(format!("cannot read {}: {error}", self.0.display()))),
        }
    }

    pub fn fault(&self, line: usize, cause: impl Display) -> Failure {
        let name = if self.is_standard_input() { Path::new("standard input") } else { self.0 };
        Failure::Other(format!("{}, line {line}: {cause}", name.display()))
    }

    fn is_standard_input(&self) -> bool {
        self.0 == Path::new("-")
    }
}
