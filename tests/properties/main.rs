//! Statements that must hold for any input, tried on seeded random ones.

mod book;
mod challenge;

mod coach;
mod colors;
mod history;
mod interruptions;
mod logic;
mod method;
mod parsers;
mod riddles;
mod slide;
#[path = "../support/storage.rs"]
mod storage;
mod teaching;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that a failure can be repeated.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1997), failure_persistence: None, ..Config::default() }
}

/// Pearson's test: chi-squared must lie within four standard deviations of its mean.
#[track_caller]
fn assert_uniform(counts: &[u32]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 =
        counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(
        (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "chi-squared is {chi_squared} for {freedom} degrees"
    );
}
