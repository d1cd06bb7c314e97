//! The integration tests. They are one program, so that the library is linked once.

mod animation;
mod books;
mod carving;
mod cli;
mod common;
mod drawing;
mod extremes;
mod golden;
mod grid;
mod job;
mod jpeg;
mod maze_conversion;
mod maze_files;
mod maze_images;
mod maze_levels;
mod outputs;
mod puzzles;
mod recorded_frames;
mod recorded_levels;
mod released;
mod search_pictures;
mod seeds;
mod shapes;
mod solvers;
mod text;
