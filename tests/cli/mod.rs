//! The binary, run as users run it.

mod animate;
mod batches;
mod book;
mod book_file;
mod build;
mod check;
mod config;
mod convert;
mod diff;
mod fields;
mod hints;
mod info;
mod levels;
mod montage;
mod own_files;
mod panels;
mod prune;
mod puzzles;
mod render;
#[cfg(unix)]
mod roots;
mod safety;
mod sandbox;
mod search;
#[cfg(unix)]
mod unix;
mod usage;
