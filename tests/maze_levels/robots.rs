//! The maps of ROS and of the Moving AI benchmarks.

use image::{GrayImage, Luma};
use mazeink::{DisplayParams, ErrorKind, Maze, Pos, Reader, Result, Rng, Style};

use super::fuzz::{damaged, rounds};
use crate::common::draw;

const YAML: &str = "image: ./map.png\nresolution: 0.05\norigin: [0.0, 0.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

/// Two rooms with a door of this grey between them, in the middle of ground that was not seen.
fn rooms(door: u8) -> GrayImage {
    GrayImage::from_fn(20, 12, |x, y| match (x, y) {
        (8, 5) => Luma([door]),
        (6 | 7 | 9 | 10, 4..=6) => Luma([254]),
        (5..=11, 3..=7) => Luma([0]),
        _ => Luma([205]),
    })
}

fn open(image: &GrayImage, yaml: impl AsRef<[u8]>, name: &str) -> Result<Maze> {
    let folder = tempfile::tempdir().unwrap();
    image.save(folder.path().join("map.png")).unwrap();
    std::fs::write(folder.path().join("map.yaml"), yaml).unwrap();
    Reader::new().open(folder.path().join(name))
}

#[test]
fn a_ros_map_is_read_by_its_yaml_whichever_file_is_given() {
    let negated = GrayImage::from_fn(20, 12, |x, y| Luma([255 - rooms(254).get_pixel(x, y)[0]]));
    for name in ["map.yaml", "map.png"] {
        for (image, yaml, steps) in [
            (rooms(220), YAML.into(), 6),
            (rooms(205), YAML.into(), 0),
            (rooms(180), YAML.replace("0.196", "0.3 # generous"), 0),
            (negated.clone(), YAML.replace("negate: 0", "negate: true"), 6),
            (rooms(220), YAML.replace("./map.png", "\"/home/robot/map.png\"").replace('\n', "\r\n"), 6),
        ] {
            let maze = open(&image, &yaml, name).unwrap();
            if yaml.contains("generous") {
                assert!(!maze.grid().unwrap().is_wall((5, 8)));
            } else {
                assert_eq!((maze.start(), maze.path().len()), (Pos::new(4, 6), steps), "{name}\n{yaml}");
            }
        }
    }
}

#[test]
fn the_picture_is_cropped_to_what_is_known_and_places_keep_their_numbers() {
    let maze = open(&rooms(205), YAML, "map.yaml").unwrap();
    let params = DisplayParams::new(Style::Thumbnail).cell(4);
    let (image, still) = (draw(&maze, &params), mazeink::render(&maze, &params, None).unwrap());
    assert_eq!(
        (maze.width(), image.dimensions(), still.cell_rect((5, 8))),
        (20, (28, 20), Some((12, 8, 4, 4)))
    );
    assert_eq!(image.get_pixel(13, 9).0, [205, 205, 205, 255]);
}

#[test]
fn a_fault_in_the_yaml_has_its_line() {
    let fault = |from: &str, to: &str| open(&rooms(254), YAML.replace(from, to), "map.yaml").unwrap_err();
    assert_eq!(fault("0.65", "65").position(), Some((5, 1)));
    assert_eq!(fault("negate: 0", "mode: raw").position(), Some((4, 1)));
    assert_eq!(fault("map.png", "gone.pgm").kind(), ErrorKind::Io);
}

#[test]
fn a_damaged_yaml_is_read_or_refused_with_a_hint() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(5));
    rooms(254).save(folder.path().join("map.png")).unwrap();
    for _ in 0..rounds(6000) / 20 {
        let read =
            Reader::new().parse_named(&damaged(YAML.as_bytes(), &mut rng), &folder.path().join("map.yaml"));
        assert!(read.err().is_none_or(|error| !error.hint().is_empty()));
    }
}

#[test]
fn a_moving_ai_map_is_walked_as_its_type_says() {
    let maze: Maze = "type octile\nheight 2\nwidth 2\nmap\n..\n..\n".parse().unwrap();
    assert_eq!(maze.solve().unwrap().cost(), Some(std::f64::consts::SQRT_2));
    assert_eq!(maze.with_directions(mazeink::Directions::Four).unwrap().path().len(), 2);
    let error = "version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n".parse::<Maze>().unwrap_err();
    assert!(error.message().contains("scenario") && error.message().contains("arena.map"), "{error}");
}
